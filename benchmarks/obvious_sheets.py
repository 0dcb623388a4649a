"""The obvious way to print: a table grid and CSS columns, in one process, with no fitting."""

import html
import sys
from pathlib import Path

import puz
import weasyprint

STYLE = """
@page { size: A4; margin: 13mm } body { font: 8.5pt sans-serif } p { margin: 0 }
table { border-collapse: collapse } .clues { columns: 4 } .block { background: black }
td { width: 7.5mm; height: 7.5mm; padding: 0; border: .5pt solid; font-size: 6pt;
     vertical-align: top }"""


def page(puzzle: puz.Puzzle) -> str:
    numbering = puzzle.clue_numbering()
    labels = {clue["cell"]: clue["num"] for clue in (*numbering.across, *numbering.down)}
    cells = [
        "<tr>" * (index % puzzle.width == 0)
        + ('<td class="block">' if letter == "." else f"<td>{labels.get(index, '')}")
        for index, letter in enumerate(puzzle.solution)
    ]
    clues = [
        f"<h3>{name}</h3>" + "".join(f"<p><b>{c['num']}</b> {html.escape(c['clue'])}" for c in each)
        for name, each in (("Across", numbering.across), ("Down", numbering.down))
    ]
    return (
        f"<style>{STYLE}</style><h2>{html.escape(puzzle.title)}</h2>"
        f'<table>{"".join(cells)}</table><div class="clues">{"".join(clues)}</div>'
    )


if __name__ == "__main__":
    for path in Path(sys.argv[1]).rglob("*.puz"):
        weasyprint.HTML(string=page(puz.read(str(path)))).write_pdf(f"{path.stem}.pdf")
