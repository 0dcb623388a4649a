"""The library: one SQLite file of an archive's answers and clues, and what can be asked of it."""
