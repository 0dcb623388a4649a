"""Writes a bank as compact JSON: `["ANSWER", clue or [clues]]`, and then any unusual score."""

import msgspec

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.model.bank import USUAL_SCORE, Bank


def write(bank: Bank) -> bytes:
    entries = []
    for answer, score in sorted(bank.scores.items()):
        clues = [
            text if enumeration.isdigit() else with_enumeration(text, enumeration)
            for text, enumeration in bank.clues.get(answer, [])
        ]
        entry: list[object] = [answer, clues[0] if len(clues) == 1 else clues]
        if score != USUAL_SCORE:
            entry.append(score)
        entries.append(msgspec.json.encode(entry))
    return b"[\n%b\n]\n" % b",\n".join(entries)
