"""Holds what an entry declares against what the grammar knows of the instructions that it emits."""
