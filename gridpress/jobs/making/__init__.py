"""The jobs that make puzzles and banks from words."""
