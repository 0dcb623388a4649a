"""Writes a bank as compact JSON: `["ANSWER", clue or [clues]]`, and then any unusual score."""

import msgspec

from gridpress.converters.bank.stored import PictureClue
from gridpress.converters.common.clue_text import with_enumeration
from gridpress.model.bank import USUAL_SCORE, Bank, Clued


def write(bank: Bank) -> bytes:
    entries = []
    for answer, score in sorted(bank.scores.items()):
        clues = list(map(_stored, bank.clues.get(answer, [])))
        entry: list[object] = [answer, clues[0] if len(clues) == 1 else clues]
        if score != USUAL_SCORE:
            entry.append(score)
        entries.append(msgspec.json.encode(entry))
    return b"[\n%b\n]\n" % b",\n".join(entries)


def _stored(clue: Clued) -> str | PictureClue:
    text = (
        clue.text if clue.enumeration.isdigit() else with_enumeration(clue.text, clue.enumeration)
    )
    if clue.picture is None:
        return text
    source, width, height = clue.picture
    return PictureClue(text=text, width=width, height=height, picture=source)
