"""Makes puzzles from words."""
