"""A small acrostic, codeword and arrowword, as other programs write them."""

import json

from tests.support.puzzles import ipuz_text, read


def apz_text(**changes):
    """NO TIME, made of TIN and EMO."""
    parts = {
        "solution": "NO TI-ME",
        "source": "A stopped clock",
        "quote": "No time!",
        "gridkey": "3 4 1\n6 5 2",
        "answers": "TIN\nEMO",
        "clues": "Can metal\nGloomy rock",
    }
    body = "\n".join(f"<{k}>\n{v}\n</{k}>" for k, v in (parts | changes).items() if v is not None)
    metadata = "<metadata><title>Tick</title><apzversion>1.0</apzversion></metadata>"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<puzzle>\n{metadata}\n{body}\n</puzzle>\n'


def jpz_text(body, width, height, cells, rest):
    grid = f'<grid width="{width}" height="{height}">{"".join(cells)}</grid>'
    puzzle = f"<rectangular-puzzle><{body}>{grid}{rest}</{body}></rectangular-puzzle>"
    return f"<crossword-compiler>{puzzle}</crossword-compiler>"


def _two_part_acrostic():
    """The same, with the initials and each answer in cells of their own, under the quotation."""
    letters, signs = dict(enumerate("NOTIME", 1)), {"#": "block", "_": "void"}
    rows = ["_12#3_", "_4-56_", "______", "__36__", "______", "A341__", "B652__"]

    def cell(x, y, sign):
        if sign.isdigit():
            return f'<cell x="{x}" y="{y}" solution="{letters[int(sign)]}" number="{sign}"/>'
        rest = f'type="{signs[sign]}"' if sign in signs else f'type="clue" solution="{sign}"'
        return f'<cell x="{x}" y="{y}" {rest}/>'

    cells = [cell(x, y, sign) for y, row in enumerate(rows, 1) for x, sign in enumerate(row, 1)]
    quotation = [(2, 1), (3, 1), (5, 1), (2, 2), (4, 2), (5, 2)]
    rest = f"""
        <word id="1" x="2-4" y="6"/><word id="2" x="2-4" y="7"/><word id="3" x="3-4" y="4"/>
        <word id="4">{"".join(f'<cells x="{x}" y="{y}"/>' for x, y in quotation)}</word>
        <clues><title>Clues</title>
        <clue word="1" number="A">Can metal</clue><clue word="2" number="B">Gloomy rock</clue>
        <clue word="3" number="">[ATTRIBUTION]</clue><clue word="4" number="">[QUOTE]</clue>
        </clues>"""
    return jpz_text("acrostic", 6, 7, cells, rest)


ACROSTIC_JPZ = _two_part_acrostic()

# TOT, TAN, TEN and NUN, with the E given.
CODEWORD_IPUZ = ipuz_text(
    kind=["http://ipuz.org/crossword#1", "http://crosswordnexus.com/ipuz/coded#1"],
    puzzle=[[1, 2, 1], [3, "#", {"cell": 4, "value": "E"}], [5, 6, 5]],
    solution=[list("TOT"), list("A#E"), list("NUN")],
    clues={},
)

ARROW_ROWS = ["#TE#", "SUM#", "#BU#"]


def arrowword_ipuz(base=1, **changes):
    """SUM across, and TUB down, with bent arrows from the corner; EMU down from the right."""

    def clue(text, location, *cells):
        pairs = [[column + base, row + base] for row, column in (location, *cells)]
        return {"clue": text, "location": pairs[0], "cells": pairs[1:]}

    document = {
        "kind": ["http://ipuz.org/crossword/arrowword#1"],
        "clueplacement": "blocks",
        "dimensions": {"width": 4, "height": 3},
        "puzzle": [[sign if sign == "#" else 0 for sign in row] for row in ARROW_ROWS],
        "solution": list(map(list, ARROW_ROWS)),
        "clues": {
            "Across": [
                clue("Total", (0, 0), (1, 0), (1, 1), (1, 2)),
                clue("Start of a bus", (2, 0), (2, 1), (2, 2)),
            ],
            "Down": [
                clue("Bath", (0, 0), (0, 1), (1, 1), (2, 1)),
                clue("Flightless bird", (0, 3), (0, 2), (1, 2), (2, 2)),
            ],
        },
    }
    return json.dumps(json.loads(ipuz_text()) | document | changes)


ACROSTIC = read(apz_text())[0]
TWO_PART_ACROSTIC = read(ACROSTIC_JPZ)[0]
CODEWORD = read(CODEWORD_IPUZ)[0]
ARROWWORD = read(arrowword_ipuz())[0]
