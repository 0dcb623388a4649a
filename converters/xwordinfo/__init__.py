"""XWord Info JSON, which Phil saves as .xw."""

from gridpress.converters.common.json_signature import JsonSignature

NAMESPACE = "xwordinfo"
TITLE = "XWord Info JSON"
SIGNATURE = JsonSignature(
    TITLE,
    r'"(?:across|down)"\s*:\s*\[\s*["\]]|"gridnums"|"acrossmap"',
    ({"size", "grid", "clues"},),
)
BLOCK_SIGN = "."
TEXTS = {
    "title": "title",
    "author": "author",
    "editor": "editor",
    "copyright": "copyright",
    "publisher": "publisher",
    "notepad": "preamble",
    "jnotes": "explanation",
}
"""Each key that holds HTML, and the puzzle's field for it. `jnotes` often gives the theme away."""
