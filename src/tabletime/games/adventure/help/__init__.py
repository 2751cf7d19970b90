"""Help for a team that is stuck. It is free, and lets out no more than was asked for."""
