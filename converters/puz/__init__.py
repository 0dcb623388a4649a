"""Across Lite: the binary .puz, on puzpy, and its text form."""

NAMESPACE = "puz"
FIRST_LETTER_HINT = "_first_letter"
MAGIC = b"ACROSS&DOWN\0"
TEXT_SIGNATURE = r"(?i)\A\s*<ACROSS PUZZLE"
