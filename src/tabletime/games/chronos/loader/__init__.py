"""Variant files, and the built-in ones. See docs/chronos-variants.md."""
