"""Oracles for loads, stores, atomics, addresses and cache hints."""
