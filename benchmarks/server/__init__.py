"""The server under load. Everything stays on loopback, and stops by itself."""
