"""Tables and their move logs, in SQLite or PostgreSQL."""
