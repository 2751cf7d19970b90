"""What follows from the clues: exactly, by SAT, and in likelihood, by sampling worlds."""
