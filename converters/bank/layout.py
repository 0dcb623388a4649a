"""Works out how a list of words or clues is laid out: its header and its columns."""

import re
from collections import Counter

from gridpress.converters.sheet.columns import (
    ROWS_SEARCHED_FOR_HEADER,
    Role,
    Roles,
    header_roles,
    role_named,
)
from gridpress.converters.sheet.table import Row, Table

SCORE = re.compile(r"[+-]?\d{1,6}(?:[.,]\d{1,9})?(?:[eE][+-]?0?\d)?")
_WIDEST_MARGIN = 5
_ROW_NUMBER = re.compile(r"(?:\d{1,4}[.)]?)?")


def filled(row: Row) -> list[str]:
    return [field.strip() for field in row.fields if field.strip()]


def without_margin(table: Table) -> Table:
    """Less the columns at the left that are empty, or that only number the rows."""
    rows = table.rows
    for _ in range(_WIDEST_MARGIN):
        firsts = [
            row.fields[0].strip()
            for row in rows
            if len(filled(row)) > 1 or not row.fields[0].strip()
        ]
        others = [each for each in firsts if not _ROW_NUMBER.fullmatch(each)]
        is_headed = len(others) == 1 < len(firsts) and role_named(others[0]) is Role.NUMBER
        if 2 * len(firsts) <= len(rows) or (others and not is_headed):
            break
        rows = [
            row._replace(fields=row.fields[1:]) if any(map(str.strip, row.fields[1:])) else row
            for row in rows
        ]
    return table._replace(rows=rows)


def is_comment(row: Row) -> bool:
    return row.fields[0].lstrip().startswith("#") and not header_roles(row.fields)


def likelihood(table: Table) -> tuple[bool, int]:
    """Of this separator being the file's: a clue is never the first field of a right split."""
    rows = table.rows[:500]
    split = sum(
        len(row.fields) > 1 and min(map(len, row.fields[:2])) < 30 and "\t" not in row.fields[0]
        for row in rows
    )
    return bool(find_header(table)[1]), split


def find_header(table: Table) -> tuple[int, Roles]:
    """The index of the first row after it, and its roles."""
    for index, row in enumerate(table.rows[:ROWS_SEARCHED_FOR_HEADER]):
        # "Clue 2" and the like give an answer more clues.
        names = [re.sub(r"\d+", "", each) for each in row.fields]
        if roles := header_roles(names):
            pairs = zip(roles, map(role_named, names), strict=True)
            return index + 1, [own if own is Role.CLUE else role for role, own in pairs]
    return 0, []


def guess_columns(rows: list[Row]) -> Roles:
    """Of the first two columns, the answers are in the one with fewer spaces."""
    if 2 * sum(len(filled(row)) > 1 for row in rows) <= len(rows):
        return [Role.ANSWER]
    spaces: Counter[int] = Counter()
    for row in rows[:200]:
        spaces.update({n: each.strip().count(" ") for n, each in enumerate(row.fields[:2])})
    is_scored = any(SCORE.fullmatch("".join(row.fields[1:2]).strip()) for row in rows[:20])
    return [Role.CLUE, Role.ANSWER] if spaces[0] > spaces[1] and not is_scored else [Role.ANSWER]
