"""Clues copied from a PDF or a web page, from which the grid is worked out."""
