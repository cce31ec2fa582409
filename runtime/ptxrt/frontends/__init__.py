"""One adapter for each Python kernel language, and the rules that they share."""
