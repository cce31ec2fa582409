"""Oracles for matrix products and the moves of their fragments."""
