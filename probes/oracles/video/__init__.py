"""The video instructions: integer arithmetic on words, on their parts, and on packed lanes."""
