"""Tables in memory: who sits where, the match in play, and what falls due."""
