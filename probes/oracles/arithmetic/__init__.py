"""Oracles for arithmetic, comparisons and conversions: forms that are functions of their registers."""
