"""The `tabletime` command."""
