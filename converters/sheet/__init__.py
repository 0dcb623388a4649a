"""Clue sheets: CSV, TSV and xlsx, with each answer placed or only numbered."""
