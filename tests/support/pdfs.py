"""Reads a PDF back by its own text and boxes, with no help from the layout's code."""

import io
import re
import unicodedata
from collections import Counter
from itertools import combinations

import pdfplumber

from gridpress.model.kinds.acrostic import Acrostic
from tests.support.puzzles import write

MM = 72 / 25.4


def bare(text):
    """Without spaces, and with one form of dash and of quote, as print chooses its own."""
    text = re.sub(r"[\s\xad\u200b-\u200f]", "", unicodedata.normalize("NFKC", text))
    return re.sub("['‘’‚‹›“”„«»]", '"', re.sub("[–—]", "-", text))


def _shown_clues(puzzle):
    markers = Acrostic(puzzle).markers if puzzle.kind == "acrostic" else ()
    return [clue for ref, clue in puzzle.each_clue() if ref not in markers]


class Printed:
    def __init__(self, data):
        self.pdf = pdfplumber.open(io.BytesIO(data))
        self.pages = self.pdf.pages
        self.chars = [char for page in self.pages for char in page.chars if char["text"].strip()]
        self.texts = ["".join(char["text"] for char in page.chars) for page in self.pages]
        self.text = "".join(bare(char["text"]) for char in self.chars)
        self._owners = [char for char in self.chars for _ in bare(char["text"])]

    def has(self, text):
        return bare(text) in self.text

    def char_at(self, text):
        """The first character of `text`, with its size and its box."""
        return self._owners[self.text.index(bare(text))]

    def grid(self, page=0):
        """The left, top, right and bottom of the upright strokes, which only grids have."""
        each = self.pages[page]
        strokes = [
            shape
            for shape in each.lines + each.curves + each.rects
            if shape["stroke"] and shape["height"]
        ]
        ends = ((min, "x0"), (min, "top"), (max, "x1"), (max, "bottom"))
        return [pick(shape[side] for shape in strokes) for pick, side in ends] if strokes else None

    def faults(self, puzzle=None, margin=8 * MM, least=8):
        found = [
            f"not embedded: {name}"
            for name in {c["fontname"] for c in self.chars}
            if "+" not in name
        ]
        for number, page in enumerate(self.pages):
            found += _placing_faults(
                page, margin, self.grid(number) if puzzle and not number else None, least
            )
        for clue in _shown_clues(puzzle) if puzzle else ():
            # Two apostrophes, or several hyphens, may print as one mark.
            words = re.sub(r"<[^>]*>|&\w+;|''|--+", "\0", clue.text).split("\0")
            found += [f"missing: {each}" for each in words if not self._holds(each)]
            if len(words[0]) > 20 and words[0].isascii() and self.has(words[0]):
                found += self._clue_faults(words[0], least)
        return found

    def _clue_faults(self, text, least):
        char, grid = self.char_at(text), self.grid()
        is_on_grid = (
            grid
            and char["page_number"] == 1
            and grid[0] < char["x0"] < grid[2]
            and grid[1] < char["top"] < grid[3]
        )
        return [f"on the grid: {text}"] * bool(is_on_grid) + [f"too small: {text}"] * (
            char["size"] < least - 0.01
        )

    def _holds(self, text):
        """Scripts that are shaped or reordered do not come back in the order typed."""
        if all(char < "\u0590" or "\u2000" < char < "\u2100" for char in text):
            return self.has(text) or (len(text) > 400 and Counter(bare(text)) <= Counter(self.text))
        return any(char in self.text for char in bare(text) + "☐")


def printed(puzzle, **options):
    return Printed(write(puzzle, "pdf", **options)[0])


def pages_with(printed, text):
    return [number for number, each in enumerate(printed.texts, 1) if text in each]


def _placing_faults(page, margin, grid, least):
    found, chars = [], [char for char in page.chars if char["text"].strip()]
    for char in chars:
        slack = char["size"] * 0.3
        if not (margin - slack < char["x0"] <= char["x1"] < page.width - margin + slack) or not (
            margin - slack < char["top"] <= char["bottom"] < page.height - margin + slack
        ):
            found.append(f"outside the margins: {char['text']}")
    if grid:
        left, top, right, bottom = grid
        for char in chars:
            x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
            is_in_grid = left < x < right and top < y < bottom
            # Superscripts are smaller by design.
            if not is_in_grid and char["size"] < 0.7 * least:
                found.append(f"too small: {char['text']}")
    words = page.extract_words(use_text_flow=True, extra_attrs=["size"])
    # Accents are meant to lie over their letters.
    words = [
        word for word in words if word["text"] and not any(map(unicodedata.combining, word["text"]))
    ]
    for a, b in combinations(words, 2):
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        if (
            down > 0.45 * min(a["size"], b["size"])
            and min(a["x1"], b["x1"]) - max(a["x0"], b["x0"]) > 1.5
        ):
            found.append(f"overlap: {a['text']} and {b['text']}")
    return found
