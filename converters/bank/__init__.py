"""Clue banks and word lists."""
