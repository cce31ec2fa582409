"""Holds the public API that the ledger doesn't cover against that of a release. Each module takes two checkouts."""
