"""Clues as running text, which takes less room than a line or more for each."""

from itertools import groupby

from gridpress.model.text import escape, join
from gridpress.renderers.pdf.content.blocks import TIE, Block, Sheet
from gridpress.renderers.pdf.content.sheets import CLUE


def with_clues_run_in(sheet: Sheet) -> Sheet:
    text: list[Block] = []
    for is_clue, blocks in groupby(sheet.text, key=_is_numbered_clue):
        if is_clue:
            clues = (f"<b>{escape(each.label)}</b>{TIE}{each.text}" for each in blocks)
            text.append(Block(CLUE._replace(splits=True), join(f"{TIE * 3} ", *clues)))
        else:
            text += blocks
    return sheet._replace(text=text, columns=1)


def _is_numbered_clue(block: Block) -> bool:
    return block.role.name == CLUE.name and bool(block.label) and not block.picture
