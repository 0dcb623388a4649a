"""The entries of a list whose columns are named, by a header or by the user."""

from collections.abc import Iterator

from gridpress.converters.bank import headings, typed
from gridpress.converters.bank.header import Header, find_header
from gridpress.converters.bank.layout import Entry, is_tag, score_in
from gridpress.converters.bank.lines import is_rule
from gridpress.converters.bank.remarks import Remarks
from gridpress.converters.sheet.columns import CLUEING, Role, Roles
from gridpress.converters.sheet.table import PUNCTUATION, Row, Table, clean, with_whole_clue
from gridpress.model.codes import Code


def read_columns(table: Table, header: Header, remarks: Remarks) -> tuple[str, list[Entry]]:
    """The title and the entries. A header at position -1 is one that the user gave."""
    title = ""
    for row in table.rows[: max(header.position, 0)]:
        text = _text(row, table.separator)
        if headings.is_form(text):
            remarks.form(text, row.place)
        elif title or not _may_be_title(row, table.separator):
            remarks.heading(text, row.place)
        else:
            title = headings.without_label(text)
    names = table.rows[header.position].filled if header.position >= 0 else []
    entries: list[Entry] = []
    for row in table.rows[header.position + 1 :]:
        if row.filled == names:
            continue
        if names and (later := _later_header(row, names, remarks)):
            header = later
        else:
            entries += _entries(row, header, table, remarks)
    return title, entries


def _later_header(row: Row, names: list[str], remarks: Remarks) -> Header | None:
    """That of a second table: it has the first one's names, or others with capitals as they do."""
    has_same_names = sorted(row.filled) == sorted(names)
    if not (has_same_names or all(each.istitle() for each in (*row.filled, *names))):
        return None
    header = find_header([row])
    if header and not has_same_names:
        remarks.warn(Code.HEADING, " | ".join(row.filled), "was taken as a new header", row.place)
    return header


def _text(row: Row, separator: str) -> str:
    return " | ".join(row._replace(fields=with_whole_clue(row.fields, 0, separator)).filled)


def _may_be_title(row: Row, separator: str) -> bool:
    first, *others = row._replace(fields=with_whole_clue(row.fields, 0, separator)).filled
    return not others or headings.without_label(f"{first} {others[0]}") == others[0]


def _entries(row: Row, header: Header, table: Table, remarks: Remarks) -> Iterator[Entry]:
    """Under a header there may still be rules, headings and typed lines."""
    text, *others = (clean(each, row.place) for each in row.filled)
    is_alone = not others and bool(row.fields[0].strip())
    split = typed.split_strongly(typed.unmarked(text, are_all_marked=False)) if is_alone else None
    if is_rule(row):
        return
    if is_alone and headings.is_form(text):
        remarks.form(text, row.place)
    elif split and split.clue and header.roles[0] is Role.ANSWER:
        remarks.doubt(text, "has one column, and was split into answer and clue", row.place)
        yield Entry(row.place, split.answer, [split.clue])
    elif is_alone and (text.endswith(":") or (table.is_document and len(row.fields) == 1)):
        remarks.heading(text, row.place)
    else:
        yield from _by_columns(row, header, table.separator, remarks)


def _by_columns(row: Row, header: Header, separator: str, remarks: Remarks) -> Iterator[Entry]:
    """An entry for each answer column, with the clues that go with it."""
    roles = header.roles
    fields = _fields(row, header, separator, remarks)
    score = score_in(fields[header.score_column]) if header.score_column is not None else None
    answers = [n for n, role in enumerate(roles) if role is Role.ANSWER]
    clues = [n for n in range(len(fields)) if n >= len(roles) or roles[n] in CLUEING]
    pictures = [n for n, role in enumerate(roles) if role is Role.PICTURE]
    if clues[0] < answers[0]:
        bounds = [0, *(n + 1 for n in answers[:-1]), len(fields)]
    else:
        bounds = [0, *answers[1:], len(fields)]
    for column, start, end in zip(answers, bounds, bounds[1:], strict=False):
        own = [n for n in clues if start <= n < end and fields[n]]
        if fields[column] or own:
            texts = [fields[n] for n in own if n not in pictures]
            links = [fields[n] for n in own if n in pictures]
            answer = typed.unmarked(fields[column], are_all_marked=False)
            yield Entry(row.place, answer, texts, score, links)


def _fields(row: Row, header: Header, separator: str, remarks: Remarks) -> list[str]:
    """One for each column, and then any further clues."""
    roles, fields = header.roles, row.fields
    if len(fields) > len(roles) or any(each.startswith(" ") for each in fields):
        for index in (n for n, role in enumerate(roles) if role is Role.CLUE):
            fields = _with_whole_clue(fields, index, roles, separator)
    fields = [clean(each, row.place) for each in fields]
    extra = [each for each in fields[len(roles) :] if each and not is_tag(each)]
    if extra and header.position >= 0:
        if roles[-1] is Role.CLUE:
            remark = "has more fields than the header, which were taken as further clues"
        else:
            remark, extra = "has more fields than the header, which were left out", []
        remarks.doubt(_text(row, separator), remark, row.place)
    if any(fields[n] for n in header.unnamed if n < len(fields)):
        remark = "has text in a column with no name, which was left out"
        remarks.doubt(_text(row, separator), remark, row.place)
    return [*fields[: len(roles)], *[""] * (len(roles) - len(fields)), *extra]


def _with_whole_clue(fields: list[str], index: int, roles: Roles, separator: str) -> list[str]:
    """The last column takes all that is over, even if a space follows every separator."""
    over = fields[len(roles) :]
    if index == len(roles) - 1 and separator in PUNCTUATION and over and over[0].startswith(" "):
        return [*fields[:index], separator.join(fields[index:]).rstrip(f"{separator} ")]
    joined = with_whole_clue(fields, index, separator)
    return fields if Role.ANSWER in roles[len(joined) :] else joined
