"""Barriers, mbarriers and fences."""
