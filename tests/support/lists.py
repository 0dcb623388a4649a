"""Reading word lists, and saving them as Word does."""

import io

import docx

from gridpress.converters.bank import reader
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.model.bank import Bank, Use
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet


def read(data, use=Use.CROSSWORD, columns=()):
    """In text, ~ stands for a line break."""
    data = data.replace("~", "\n").encode() if isinstance(data, str) else data
    file = InputFile(data, options=OptionSet(ColumnOptions(columns=columns)))
    reader.read(file, bank := Bank(use=use), notes := Notes())
    return bank, list(notes)


def listed(bank):
    return "~".join(
        "=".join([bank.written(answer), *(clue.text for clue in bank.clues.get(answer, []))])
        for answer in bank.scores
    )


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def in_word(lines=(), rows=()):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    table = document.add_table(0, max(map(len, rows), default=1))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=False):
            cell.text = text
    return saved(document)
