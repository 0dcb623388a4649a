"""Writes a bank as compact JSON: `["ANSWER", clue or [clues]]` for each answer."""

import msgspec

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.model.bank import USUAL_SCORE, Bank
from gridpress.model.codes import Code
from gridpress.model.notes import Notes


def write(bank: Bank, notes: Notes) -> bytes:
    if any(score != USUAL_SCORE for score in bank.scores.values()):
        notes.loss(Code.SCORES, "a JSON bank has no place for scores; left out")
    entries = []
    for answer in sorted(bank.scores):
        clues = [
            text if enumeration.isdigit() else with_enumeration(text, enumeration)
            for text, enumeration in bank.clues.get(answer, [])
        ]
        entries.append(msgspec.json.encode([answer, clues[0] if len(clues) == 1 else clues]))
    return b"[\n%b\n]\n" % b",\n".join(entries)
