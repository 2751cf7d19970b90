"""States a rule once, as a circuit that gives both clauses and a test of many worlds at once."""
