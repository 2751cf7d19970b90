"""Kronologic: work out where six characters went, one question at a time."""
