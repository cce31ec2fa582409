"""Asks ptxas where forms assemble."""
