"""Finds forms in a generated library and describes them. It reads the library's tables, never the catalog."""
