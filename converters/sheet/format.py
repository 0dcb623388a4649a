"""Declares clue sheets: CSV and TSV, and workbooks and Word documents for reading."""

from functools import partial
from typing import Annotated

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import Option, Options, OptionSet, Section
from gridpress.model.puzzle import Puzzle

_OFFICE_PARTS = {"xl/workbook.xml", "word/document.xml", "word/document2.xml"}


class ColumnOptions(Options, frozen=True):
    section = Section.READING

    columns: Annotated[
        tuple[str, ...],
        Option("A clue sheet's columns in order, such as number,direction,answer,-,clue.", "NAMES"),
    ] = ()


def _is_sheet(file: InputFile) -> bool:
    from gridpress.converters.sheet.columns import has_header

    if file.options.of(ColumnOptions).columns and file.suffix.lower() in ("", ".txt"):
        return True
    return has_header(file.text)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.sheet.reader import read

    return read(file, notes, columns=file.options.of(ColumnOptions).columns)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet, *, separator: str = ",") -> bytes:
    from gridpress.converters.sheet.writer import write

    return write(puzzle, notes, separator=separator)


CSV = Format(
    name="csv",
    title="a clue sheet",
    suffixes=(".csv",),
    read_only_suffixes=(".xlsx", ".docx"),
    recognises=_is_sheet,
    recognises_zip=lambda archive: not _OFFICE_PARTS.isdisjoint(archive.namelist()),
    read=_read,
    read_options=(ColumnOptions,),
    write=_write,
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset({
        F.BARS, F.PARTIAL_SOLUTION, F.REBUS, F.FREE_PATHS, F.LIST_TITLES, F.ANNOTATIONS, F.HINTS,
        F.EXPLANATION, F.POSTSCRIPT, F.EDITOR, F.PUBLISHER, F.DATE, F.LANGUAGE, F.URL, F.ID,
    }),
    handles=frozenset({F.UNPLACED}),
)  # fmt: skip
FORMATS = (CSV, CSV.spelling("tsv", (".tsv",), partial(_write, separator="\t")))
