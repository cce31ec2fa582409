"""Reads the inline asm that people write, matches it against the grammar, and says it again as calls."""
