"""What cards say, whose turn it is, and who has won. No solver runs here, nor in a replay."""
