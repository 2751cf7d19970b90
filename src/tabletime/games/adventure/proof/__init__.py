"""Proves that an adventure can always be finished. docs/adventure-proof.md gives the argument."""
