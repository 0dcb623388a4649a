"""Which cells of a list are answers, clues and scores. docs/word-lists.md has the rules."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridpress.converters.bank import headings, typed
from gridpress.converters.bank.lines import Line, is_phrase, most, split_lines, take_turns
from gridpress.converters.bank.remarks import Remarks
from gridpress.converters.sheet.columns import Role, Roles
from gridpress.converters.sheet.table import Table
from gridpress.model.bank import Use
from gridpress.model.linked_pictures import Embedded, is_picture_name
from gridpress.model.places import Where

_SCORE = re.compile(r"[+-]?\d{1,6}(?:[.,]\d{1,9})?(?:[eE][+-]?0?\d)?")
_SCORED_WITH_A_SPACE = re.compile(r"(\D+) (\d{1,3})")
_TAG = re.compile(r"\[[^\]]*\]|true|false", re.IGNORECASE)
_SEPARATOR_IN_AN_ANSWER = re.compile(r"[,;=]|\s[-–—]\s|:\s")
_MOST_ROWS_OF_A_TYPED_TABLE = 40
_MOST_WORDS_IN_AN_ANSWER = 5


class Entry(NamedTuple):
    place: Where
    answer: str
    clues: list[str]
    score: int | None = None
    links: Sequence[str] = ()
    """What its picture columns say."""
    pictures: Sequence[Embedded] = ()
    """Any of these may go with any of its clues."""


def score_in(text: str) -> int | None:
    return round(float(text.replace(",", "."))) if _SCORE.fullmatch(text) else None


def is_tag(text: str) -> bool:
    return _TAG.fullmatch(text) is not None


def read_plain(table: Table, use: Use, given: Roles, remarks: Remarks) -> tuple[str, list[Entry]]:
    """The title and the entries of a list with no header. `given` is from --columns."""
    lines = list(map(_with_picture_last, split_lines(table.rows, table.separator)))
    lines = headings.without_forms(lines, remarks)
    title, roles, lines = headings.take_front(headings.with_groups_opened(lines), remarks)
    lines = headings.without_headings(_with_clues_from_below(lines, remarks), remarks)
    if not lines:
        return title, []
    if not roles:
        _doubt_first_line(lines, remarks)
    roles = given or roles
    if most(lines, lambda line: line.is_split and is_picture_name(line.cells[-1])):
        has_text_first = roles[:1] == [Role.CLUE] and most(lines, lambda x: len(x.cells) > 2)
        roles = roles if has_text_first else [Role.ANSWER, Role.CLUE]
    if len(roles) < 2 and _is_all_words(lines, use, remarks):
        return title, [Entry(line.place, word, []) for line in lines for word in _words(line)]
    if not roles:
        lines = _split_at_spaces(lines, use, remarks)
    if most(lines, lambda line: line.is_split):
        lines = [_split_at_hyphen(line, remarks) for line in lines]
    if roles[:1] == [Role.CLUE] or (not roles and _are_clues_first(lines, remarks)):
        lines = [line._replace(cells=[*line.cells[1::-1], *line.cells[2:]]) for line in lines]
    _doubt_commas(lines, table.separator, remarks)
    return title, list(_entries(lines, use, remarks))


def _with_picture_last(line: Line) -> Line:
    """A picture's name is never the answer, wherever it stands and whatever parts it from that."""
    cells = line.cells
    if "." not in line.text:
        return line
    if not line.is_split and line.text.count(" ") == 1:
        cells = line.text.split()
    if len(cells) < 2 or not any(map(is_picture_name, cells)):
        return line
    return line._replace(cells=sorted(cells, key=is_picture_name), is_pair=True)


def _words(line: Line) -> list[str]:
    return typed.words_in(line.text) if line.is_typed else line.cells


def _is_all_words(lines: list[Line], use: Use, remarks: Remarks) -> bool:
    """Whether every cell is a word, as in "cat, dog, guinea pig", and none a clue or a score."""
    if any(line.is_pair and line.is_split for line in lines):
        if use is Use.WORDSEARCH and most(lines, lambda line: len(_words(line)) > 2):
            _doubt_clues(lines[0], remarks)
        return False
    rows = list(filter(None, map(_words, lines)))
    words = [word for row in rows for word in row]
    if len(words) <= len(rows) or not all(is_phrase(x) and score_in(x) is None for x in words):
        return False
    if len(rows) == 1:
        return len(words) > 2 or use is Use.WORDSEARCH
    is_alike = len(set(map(headings.case, words))) == 1 and most(rows, lambda r: " " not in r[-1])
    is_wide = most(rows, lambda row: len(row) > 2)
    if not most(rows, lambda row: len(row) > 1):
        return len(set(map(str.isupper, words))) == 1
    if use is Use.WORDSEARCH and (is_alike or is_wide):
        return True
    if (is_alike and is_wide) or (use is Use.WORDSEARCH and lines[0].is_typed):
        _doubt_clues(lines[0], remarks)
    return False


def _doubt_clues(line: Line, remarks: Remarks) -> None:
    remark = "was read as an answer and its clue; if all are answers, give each a line"
    remarks.doubt(line.text, remark, line.place)


def _doubt_commas(lines: list[Line], separator: str, remarks: Remarks) -> None:
    """A comma that parts only the odd line may be a sentence's own."""
    are_weakly_split = most(lines, lambda line: line.is_weakly_split)
    is_short_table = separator == "," and len(lines) <= _MOST_ROWS_OF_A_TYPED_TABLE
    have_one_clue = is_short_table and most(lines, lambda line: len(line.cells) == 2)
    for line in lines:
        if line.is_weakly_split and not (are_weakly_split or line.is_pair or line.mark):
            remark = "was split into answer and clue at a comma or a space, unlike most"
            remarks.doubt(line.text, remark, line.place)
        elif have_one_clue and not all(is_tag(x) or is_picture_name(x) for x in line.cells[2:]):
            remark = "was read as an answer with several clues; put a clue with a comma in quotes"
            remarks.doubt(line.text, remark, line.place)


def _with_clues_from_below(lines: list[Line], remarks: Remarks) -> list[Line]:
    if not take_turns(lines):
        return lines
    answers, clues = lines[::2], lines[1::2]
    remark = "was taken as the clue of the line above it, and so on down the list"
    remarks.doubt(clues[0].text, remark, clues[0].place)
    return [
        answer._replace(cells=[answer.cells[0], clue.text], is_pair=True)
        for answer, clue in zip(answers, clues, strict=True)
    ]


def _split_at_spaces(lines: list[Line], use: Use, remarks: Remarks) -> list[Line]:
    """Where most lines have no other separator."""
    first = lines[0]
    if most(lines, lambda line: line.is_pair or not line.is_typed):
        return lines
    if most(lines, _is_scored_with_a_space):
        found = ((line, _SCORED_WITH_A_SPACE.fullmatch(line.text)) for line in lines)
        return [line._replace(cells=[*parts.groups()]) if parts else line for line, parts in found]
    if len(lines) > 1 and most(lines, lambda line: typed.split_at_hyphen(line.cells[0])):
        return [_split_at_hyphen(line, remarks) for line in lines]
    if not most(lines, lambda line: not is_phrase(line.cells[0]) and not line.is_split):
        return lines
    if len(lines) == 1:
        return [first._replace(text=word, cells=[word]) for word in first.text.split()]
    advice = "put a dash or a tab between each answer and its clue"
    if use is Use.WORDSEARCH:
        remarks.doubt(first.text, f"was read as one answer; if it is not, {advice}", first.place)
        return lines
    remark = f"has no separator, so each line's first word was taken as its answer; {advice}"
    remarks.doubt(first.text, remark, first.place)
    return [
        line if line.is_pair else line._replace(cells=line.text.split(None, 1)) for line in lines
    ]


def _is_scored_with_a_space(line: Line) -> bool:
    """As "CAT 50" is, and "Apollo 11" is not."""
    return bool(_SCORED_WITH_A_SPACE.fullmatch(line.text)) and not (
        line.is_split or line.text.istitle()
    )


def _split_at_hyphen(line: Line, remarks: Remarks) -> Line:
    split = None if line.is_split or not line.is_typed else typed.split_at_hyphen(line.text)
    if split is None:
        return line
    remarks.doubt(line.text, "was split into answer and clue at its first hyphen", line.place)
    return line._replace(cells=[split.answer, split.clue], is_pair=True)


def _doubt_first_line(lines: list[Line], remarks: Remarks) -> None:
    """Capitals that no other answer has may be those of a title or a header."""
    first, *others = lines
    is_named = all(cell[0].isupper() and is_phrase(cell) for cell in first.cells)
    if is_named and not first.mark and len(others) > 1 and all(x.text[0].islower() for x in others):
        advice = 'a title, put "Title:" before it' if first.is_typed else "a header, take it out"
        remarks.doubt(first.text, f"was read as an answer; if it is {advice}", first.place)


def _are_clues_first(lines: list[Line], remarks: Remarks) -> bool:
    """Only if the first column is the wordier, and has sentences or the second has capitals."""
    pairs = [line for line in lines if line.is_split and score_in(line.cells[1]) is None]
    firsts, seconds = ([typed.bare_answer(x.cells[n])[0] for x in pairs[:200]] for n in (0, 1))
    if 2 * len(pairs) <= len(lines) or "".join(firsts).count(" ") <= "".join(seconds).count(" "):
        return False
    if all(map(str.isupper, seconds)) and not most(firsts, str.isupper):
        return True
    text, place = pairs[0].text, pairs[0].place
    is_typed = most(pairs, lambda line: line.is_pair)
    if sum(each.count(" ") > 1 for each in firsts) > len(firsts) / (2 if is_typed else 4):
        remark = "was read as a clue and then its answer; if it is not, add --columns answer,clue"
        remarks.doubt(text, remark, place)
        return True
    if not is_typed and most(firsts, lambda each: " " in each):
        remark = "was read as an answer and then its clue; if it is not, add --columns clue,answer"
        remarks.doubt(text, remark, place)
    return False


def _score(line: Line) -> int | None:
    """After a dash or the like, a number is a clue, as in "dozen - 12"."""
    return score_in(line.cells[1]) if line.is_split and not line.is_pair else None


def _entries(lines: list[Line], use: Use, remarks: Remarks) -> Iterator[Entry]:
    are_split = most(lines, lambda line: line.is_split)
    are_scored = most([line for line in lines if line.is_split], lambda x: _score(x) is not None)
    have_clues = most(lines, lambda line: len(line.cells) > (2 if are_scored else 1))
    are_short = most(lines, lambda line: is_phrase(line.cells[0]))
    for line in lines:
        answer, *clues = line.cells
        score = _score(line) if are_scored else None
        if score is not None:
            del clues[0]
        elif are_scored and are_split and clues and not have_clues and not line.is_pair:
            remarks.dropped(line.text, "its score is not a number", line.place)
            continue
        if len(clues) > 1:
            clues = [each for each in clues if not (is_tag(each) or typed.is_grammar(each))]
        if _looks_like_more(answer, are_others_short=are_short):
            remarks.doubt(answer, "was read as one answer", line.place)
        elif have_clues and not clues and use is Use.WORDSEARCH:
            remarks.doubt(answer, "has no clue as others do, but was read as a word", line.place)
        elif line.is_typed and clues and not have_clues:
            remarks.doubt(line.text, "was split into answer and clue, unlike most", line.place)
        yield Entry(line.place, answer, clues, score)


def _looks_like_more(answer: str, *, are_others_short: bool) -> bool:
    """Whether it may be two answers, or hold its clue."""
    if answer.isalpha():
        return False
    bare = typed.bare_answer(answer)[0]
    is_long = are_others_short and len(bare.split()) > _MOST_WORDS_IN_AN_ANSWER
    has_separator = "\n" in answer or bool(_SEPARATOR_IN_AN_ANSWER.search(bare))
    return is_long or has_separator or typed.holds_a_clue(answer)
