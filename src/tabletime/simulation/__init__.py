"""Plays many matches of any game between bots, and sums them up."""
