"""The starter bank: everyday English answers with clues, as a CSV file for each length."""

import csv
from functools import cache
from pathlib import Path

from gridpress.model.bank import Bank, Clued, normalise_answer

FOLDER = Path(__file__).with_name("starter_bank")
PLAIN_FORM = 70
"""The least score of an answer that is neither inflected nor a grammar word."""


@cache
def starter_rows() -> list[list[str]]:
    """Each is an answer as it is written, its score and its clues."""
    files = (path.read_text("utf-8").splitlines()[1:] for path in sorted(FOLDER.glob("*.csv")))
    return [row for lines in files for row in csv.reader(lines)]


def starter_bank() -> Bank:
    bank = Bank("en")
    for written, score, *clues in starter_rows():
        answer, enumeration = normalise_answer(written, "en")
        bank.add(answer, int(score), [Clued(text, enumeration) for text in clues if text])
        if not written.isalpha():
            bank.spellings[answer] = written.upper()
    return bank
