"""Chronos, by Gottardo Zancani. See docs/chronos.md."""
