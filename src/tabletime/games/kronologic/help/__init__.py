"""Help during play, drawn only from what the player knows, and the review afterwards."""
