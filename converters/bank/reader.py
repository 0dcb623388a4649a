"""Reads a clue sheet with no positions, a word list, a scored list, or a compact JSON bank."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from gridpress.converters.bank import layout, plain_list
from gridpress.converters.common.clue_text import split_enumeration_for
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.columns import Role, Roles, named_roles
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.converters.sheet.table import Row, clean, read_tables
from gridpress.model.bank import USUAL_SCORE, Bank, Clued, Use, capitals_in, normalise_answer
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import Where
from gridpress.model.text import tidy

_CLEAN_LINE = re.compile(r"^([A-Z]{2,200});(\d{1,6})$", re.MULTILINE)
_TAG = re.compile(r"\[[^\]]*\]|true|false", re.IGNORECASE)


class _Line(NamedTuple):
    place: Where
    answer: str
    clues: list[str]
    score: int | None = None


def read(file: InputFile, bank: Bank, notes: Notes) -> None:
    """Adds the file's answers to `bank`."""
    text = "" if file.is_zip else file.read_text(notes).strip()
    scored = _CLEAN_LINE.findall(text)
    if scored and len(scored) == text.count("\n") + 1:
        for answer, score in scored:
            bank.scores[answer] = max(int(score), bank.scores.get(answer, 0))
        return
    lines = list(
        _json_lines(text) if re.match(r"\[\s*[\[\]]", text) else _sheet_lines(file, bank, notes)
    )
    has_clues = 2 * sum(1 for line in lines if line.clues) > len(lines)
    has_scores = 2 * sum(1 for line in lines if line.score is not None) > len(lines)
    added = sum(_add(line, bank, notes, has_clues, has_scores) for line in lines)
    if not added:
        raise PuzzleError("found no answers; give a word a line, or answer and clue columns")


def _add(line: _Line, bank: Bank, notes: Notes, needs_clue: bool, needs_score: bool) -> bool:
    try:
        answer, enumeration = normalise_answer(
            line.answer, bank.language, allows_clusters=bank.use is not Use.CROSSWORD
        )
        if len(answer) > MAX_SIDE:
            raise ValueError("its answer is longer than any grid")
        if needs_clue and not line.clues and bank.use is Use.CROSSWORD:
            raise ValueError("it has no clue")
        if needs_score and line.score is None and not needs_clue:
            raise ValueError("it has no score")
    except ValueError as reason:
        notes.loss(Code.DROPPED_ROW, f"a row was left out, as {reason}", line.place)
        return False
    clues = (split_enumeration_for(tidy(text), len(answer)) for text in line.clues)
    score = USUAL_SCORE if line.score is None else line.score
    bank.add(answer, score, [Clued(text, own or enumeration) for text, own in clues])
    if line.answer.upper() != answer:
        bank.spellings.setdefault(answer, capitals_in(line.answer, bank.language))
    return True


def _json_lines(text: str) -> Iterator[_Line]:
    try:
        entries = msgspec.json.decode(text, type=list[tuple[str, str | list[str]]])
    except msgspec.MsgspecError as error:
        raise PuzzleError(f'not a list of ["ANSWER", clue or [clues]]: {error}') from None
    for number, (answer, clues) in enumerate(entries, 1):
        listed = [clues] if isinstance(clues, str) else clues
        yield _Line(f"entry {number}", answer, [each for each in listed if each.strip()])


def _sheet_lines(file: InputFile, bank: Bank, notes: Notes) -> Iterator[_Line]:
    columns = file.options.of(ColumnOptions).columns
    tables = [
        table._replace(rows=[row for row in table.rows if not layout.is_comment(row)])
        for table in read_tables(file, notes)
    ]
    if tables and tables[0].separator:
        tables = [max(tables, key=layout.likelihood)]
    for table in tables:
        table = table if columns else layout.without_margin(table)
        start, roles = layout.find_header(table)
        rows, title = table.rows[start:], ""
        if start > 1 and len(above := layout.filled(table.rows[0])) == 1:
            title = above[0]
        elif not start and not columns:
            title, rows = plain_list.take_title(rows, notes)
            rows = plain_list.tidied(rows)
        bank.title = bank.title if bank.scores else bank.title or tidy(title)
        roles = named_roles(columns) if columns else roles
        may_have_clues = bank.use is not Use.WORDSEARCH
        if not roles and plain_list.is_all_words(rows, may_have_clues=may_have_clues):
            yield from (_Line(row.place, each, []) for row in rows for each in layout.filled(row))
        else:
            roles = roles or layout.guess_columns(rows)
            yield from (_line(row, roles, table.separator, is_headed=start > 0) for row in rows)


def _line(row: Row, roles: Roles, separator: str, *, is_headed: bool) -> _Line:
    fields = [clean(field, row.place) for field in row.fields]
    named = list(zip(roles, fields, strict=False))
    answer = next((field for role, field in named if role is Role.ANSWER), "")
    clues, rest = [field for role, field in named if role is Role.CLUE], row.fields[len(roles) :]
    score = None
    if rest and not clues and layout.SCORE.fullmatch(rest[0].strip()):
        score = round(float(rest.pop(0).strip().replace(",", ".")))
    for field in rest:
        if field.startswith(" ") and clues and field.strip() and separator in ",;":
            # No program puts a space after a separator, so this one is part of the clue.
            clues[-1] += separator + field
        elif not _TAG.fullmatch(field.strip()) and not (is_headed and roles[-1] is not Role.CLUE):
            clues.append(field.strip())
    return _Line(row.place, answer, list(filter(None, clues)), score)
