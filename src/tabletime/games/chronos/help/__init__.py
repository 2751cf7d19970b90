"""The coach during a match, and the review after it."""
