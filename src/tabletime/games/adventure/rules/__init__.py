"""The rules of play. Numbers such as A11 are those of docs/adventure-rules.md."""
