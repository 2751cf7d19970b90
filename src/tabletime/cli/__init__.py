"""The `tabletime` command, one module per command group."""
