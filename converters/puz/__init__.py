"""Across Lite: the binary .puz, on puzpy, and its text form."""

NAMESPACE = "puz"
MAGIC = b"ACROSS&DOWN\0"
TEXT_SIGNATURE = r"(?i)\A\s*<ACROSS PUZZLE"
