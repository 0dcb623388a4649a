"""The rows under a sheet's header, as entries."""

import re
from statistics import mode
from typing import NamedTuple

from gridpress.converters.sheet.columns import Role, Roles, header_roles
from gridpress.converters.sheet.entries import SheetEntry, parse_entry
from gridpress.converters.sheet.table import Row, Table, clean, with_whole_clue
from gridpress.model.clues import direction_named
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Where

_FEWEST_FIELDS_OF_AN_ENTRY = 3
_OPTIONAL = {Role.ANNOTATION, Role.HINT, Role.PICTURE, None}


class Sheet(NamedTuple):
    front: list[Row]
    header: Row | None
    roles: Roles
    body: list[Row]
    table: Table


def has_hash(row: Row) -> bool:
    """Whether it starts with a # that is not a spreadsheet's error."""
    return re.match(r"\s*#(?![A-Z/0]+[!?]|N/A)", row.fields[0]) is not None


def heading_in(row: Row) -> str:
    """The direction, if the row holds nothing else."""
    first, *others = row.filled
    return first if not others and len(first) > 1 and direction_named(first) else ""


def entries_by_puzzle(sheet: Sheet, notes: Notes) -> dict[str, list[SheetEntry]]:
    """By the name in the puzzle column. Where that is blank, the one above holds."""
    heading = heading_in(sheet.front[-1]) if sheet.front else ""
    usual_width = mode([len(row.fields) for row in sheet.body] or [0])
    first_roles = header_roles(sheet.header.fields) if sheet.header else None
    are_roles_named = sheet.roles != first_roles
    groups: dict[str, list[SheetEntry]] = {}
    name, seen = "", set()
    for row in sheet.body:
        if roles := header_roles(row.fields):
            sheet = sheet if are_roles_named else sheet._replace(header=row, roles=roles)
        elif heading_in(row):
            heading = heading_in(row)
        elif not _is_remark(row, sheet, notes):
            fields = [clean(each, row.place) for each in _aligned(row, sheet, usual_width, notes)]
            values, hints = _values(fields, sheet, row.place, notes)
            name = values.get(Role.PUZZLE) or name
            if (key := (name, heading, *fields)) in seen:
                message = "a row that repeats an earlier one was left out"
                notes.warn(Code.DUPLICATE, message, row.place)
            else:
                seen.add(key)
                entry = parse_entry(values, hints, heading, row.place, notes)
                groups.setdefault(name, []).append(entry)
    return groups


def _is_remark(row: Row, sheet: Sheet, notes: Notes) -> bool:
    """Whether it is a comment or loose text. A clue in the first column may start with #."""
    first, *others = row.filled
    if has_hash(row):
        is_full = len(row.filled) >= _FEWEST_FIELDS_OF_AN_ENTRY
        if is_full and sheet.roles[0] in (Role.CLUE, Role.ANNOTATION, Role.HINT, Role.PUZZLE):
            return False
        if is_full and len(row.fields) >= len(sheet.roles):
            notes.warn(Code.DROPPED_ROW, "a row that starts with # was left out", row.place)
        return True
    if others:
        return False
    clean(first, row.place)
    is_answer = any(
        role is Role.ANSWER and field.strip()
        for role, field in zip(sheet.roles, row.fields, strict=False)
    )
    is_paragraph = sheet.table.is_document and len(row.fields) == 1
    if (first[0].isdigit() or is_answer) and not is_paragraph:
        return False
    notes.loss(Code.STRAY_TEXT, "a row with no answer was left out", row.place)
    return True


def _aligned(row: Row, sheet: Sheet, usual_width: int, notes: Notes) -> list[str]:
    """The row's fields, one a column. A clue may have unquoted separators."""
    names = sheet.header.fields if sheet.header else []
    count = 1 + max(
        n for n, role in enumerate(sheet.roles) if role or "".join(names[n : n + 1]).strip()
    )
    separator = sheet.table.separator
    clue = sheet.roles.index(Role.CLUE if Role.CLUE in sheet.roles else Role.PICTURE)
    clean(row.fields[-1], row.place)
    fields = list(with_whole_clue(row.fields, clue, separator))
    if not _OPTIONAL.issuperset(sheet.roles[max(len(fields), clue + 1) : len(row.fields)]):
        # The space only follows a separator: the columns after the clue need these fields.
        fields = list(row.fields)
    is_joined = len(fields) < len(row.fields)
    is_too_wide = len(fields) > max(count, usual_width)
    while len(fields) > count and not fields[-1].strip():
        fields.pop()
    if len(fields) > count:
        if clue != count - 1 or not separator:
            cause = f"this row has {len(fields)} fields, not {count}"
            raise PuzzleError(f"{cause}; quote any that holds a separator", row.place)
        fields[clue:], is_joined = [separator.join(fields[clue:])], True
    if is_joined:
        message = "a row has extra fields, which were taken as part of its clue"
        notes.warn(Code.SEPARATOR, message, row.place)
    elif is_too_wide and separator and any(fields[clue + 1 :]):
        message = "a row has an extra field; if its clue holds a separator, put it in quotes"
        notes.warn(Code.SEPARATOR, message, row.place)
    return fields


def _values(
    fields: list[str], sheet: Sheet, place: Where, notes: Notes
) -> tuple[dict[Role, str], list[str]]:
    """Each role's field, and the hints."""
    values, hints = {}, []
    for index, (role, field) in enumerate(zip(sheet.roles, fields, strict=False)):
        if role is Role.HINT and field:
            hints.append(field)
        elif role:
            values[role] = field
        elif field and sheet.header:
            name = "".join(sheet.header.fields[index : index + 1]).strip() or index + 1
            notes.loss(Code.COLUMN, f"the column {quote(name)} was not understood; left out")
    if any(role in sheet.roles and role not in values for role in (Role.CLUE, Role.ANSWER)):
        raise PuzzleError(
            f"this row has {len(fields)} fields, not {len(sheet.roles)}; the file may be cut short",
            place,
        )
    return values, hints
