"""JPZ and Crossword Compiler XML."""

from gridpress.model.grid import Side
from gridpress.model.kinds import Kind

NAMESPACE = "jpz"
BARS = {
    "top-bar": Side.ABOVE,
    "right-bar": Side.RIGHT,
    "bottom-bar": Side.BELOW,
    "left-bar": Side.LEFT,
}
BODIES = {"crossword": Kind.CROSSWORD, "acrostic": Kind.ACROSTIC, "coded": Kind.CODEWORD}
"""The element that holds each kind. An arrowword is a <crossword> with clues in its cells."""
FLAGS = ("realwords", "autofill")
"""Empty elements of <metadata> that the Nexus solver takes as settings."""
METADATA = {
    "title": "title",
    "creator": "author",
    "editor": "editor",
    "publisher": "publisher",
    "copyright": "copyright",
}
"""Each element of <metadata> that holds text, and the puzzle's field for it."""
