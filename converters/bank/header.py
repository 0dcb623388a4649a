"""The row that names a list's answer and clue columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridpress.converters.sheet.columns import (
    CLUEING,
    ROWS_SEARCHED_FOR_HEADER,
    Role,
    Roles,
    header_roles,
    role_named,
)
from gridpress.converters.sheet.front_matter import KEYS
from gridpress.converters.sheet.table import Row

_MOST_ENTRIES_ABOVE = 2
_MOST_COLUMNS = 100
_NAMES_OF_SCORES = ("score", "scores", "points", "rating")


class Header(NamedTuple):
    position: int
    roles: Roles
    score_column: int | None = None
    unnamed: Sequence[int] = ()
    """The columns to the right of the answers that have no name."""


def find_header(rows: list[Row]) -> Header | None:
    """Further down a list, "term,meaning" is one of its words."""
    entries_above = 0
    for position, row in enumerate(rows[:ROWS_SEARCHED_FOR_HEADER]):
        if roles := column_roles(row.fields):
            names = [each.strip().lower() for each in row.fields[: len(roles)]]
            scores = (n for n, name in enumerate(names) if name in _NAMES_OF_SCORES)
            unnamed = [n for n in range(roles.index(Role.ANSWER), len(roles)) if not names[n]]
            return Header(position, roles, next(scores, None), unnamed)
        first, *others = row.filled
        if others and ":" not in first and first[0] != "#" and first.lower() not in KEYS:
            entries_above += 1
            if len(others) == 1 and (entries_above > _MOST_ENTRIES_ABOVE or first.islower()):
                break
    return None


def column_roles(fields: list[str]) -> Roles:
    """Empty, unless `fields` is a header. Both answers and clues may have several columns."""
    names = [re.sub(r"\d+", "", each).strip().lower() for each in fields[:_MOST_COLUMNS]]
    roles = header_roles(names) or []
    if Role.ANSWER not in roles:
        return []
    answer = names[roles.index(Role.ANSWER)]
    return [
        Role.ANSWER if name == answer else role_named(name) if role_named(name) in CLUEING else role
        for name, role in zip(names, roles, strict=True)
    ]
