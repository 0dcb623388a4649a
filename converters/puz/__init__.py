"""Across Lite: the binary .puz, on puzpy, and its text form."""
