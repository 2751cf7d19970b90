"""The rules. Numbers such as C8 are those of docs/chronos.md."""
