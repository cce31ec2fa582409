"""Copies, reductions by copy, and tensor maps."""
