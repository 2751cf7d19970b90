"""How a player can judge a position from their view alone."""
