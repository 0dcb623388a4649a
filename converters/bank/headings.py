"""The lines of a list that are none of its words: a title, headings, and blanks to fill in."""

import re
from itertools import pairwise

from gridpress.converters.bank.header import column_roles
from gridpress.converters.bank.lines import Line, most, take_turns
from gridpress.converters.bank.remarks import Remarks
from gridpress.converters.bank.typed import words_in
from gridpress.converters.sheet.columns import Role, Roles, role_named
from gridpress.model.codes import Code
from gridpress.model.linked_pictures import is_picture_name
from gridpress.model.places import as_place

_LABEL = (
    r"(?:(?:first|last|full|student|pupil|your) )?(?:name|date|class|period|teacher|score|group|"
    r"nom|prénom|classe|nombre|fecha|clase|curso|nome|cognome|data|turma|datum|klasse|naam|namn|"
    r"imię|klasa|имя|фамилия|дата|класс)"
)
_FORM = re.compile(rf"(?=.*(?::|__|\.\.\.|…))(?:{_LABEL}[\s:|_.…/\d-]*+)+", re.IGNORECASE)
_FILLED_IN_FORM = re.compile(
    r"(?:Class|Date|Period|Teacher|Grade):[ |]*(?:\w{0,9} ?\d|(?:Mrs?|Ms|Miss|Dr)\b).{0,30}"
)
_PART = (
    r"(?:week|unit|lesson|list|chapter|grade|year|term|set|group|level|module|part|topic|"
    r"semaine|unité|leçon|semana|unidad|lección|tema|settimana|unità|lezione|woche|lektion|"
    r"kapitel|урок) #?\d{1,3}[a-z]?\b"
)
_TITLE = re.compile(
    rf"\b{_PART}|\bspellings\b.|.\bspellings?\b|\bspelling (?:list|test)|\w .*\bwords$"
    r"|\b(?:my|word|vocabulary) list$|.\bvocab(?:ulary)?\b|\bvocabulary\b.",
    re.IGNORECASE,
)
_ONLY_A_PART = re.compile(_PART, re.IGNORECASE)
_NAMED_TITLE = re.compile(r"(?:Title|Topic|Theme|Titre|Titel|Titolo|Título) ?:\s*(\S.*)")
_ANSWERS = re.compile(
    r"(?:key ?)?words?|word (?:list|bank)|answers?|names?|terms|vocabulary|spellings?|"
    r"parol[ae]|wort|wörter|mots?|palabras?|слов[оа]"
)
_LANGUAGES = re.compile(
    "english|french|spanish|german|italian|portuguese|dutch|latin|greek|russian|polish|welsh|irish|"
    "swedish|turkish|arabic|hebrew|chinese|japanese|korean|anglais|français|allemand|espagnol|"
    "inglés|español|francés|englisch|deutsch|französisch|spanisch|latein|inglese|italiano|inglês|"
    "português|engels|nederlands|angielski|polski|английский|русский"
)
_MOST_WORDS_IN_A_NAME = 3
_FEWEST_WORDS_IN_A_SENTENCE = 5
_MOST_LINES_IN_FRONT = 5
_LONGEST_HEADING = 200


def without_forms(lines: list[Line], remarks: Remarks) -> list[Line]:
    """Less those such as "Name: ____", and at the top such as "Class: 4B"."""
    kept: list[Line] = []
    for line in lines:
        is_filled_in = len(kept) <= 1 and _FILLED_IN_FORM.fullmatch(line.text)
        if not line.mark and (is_filled_in or is_form(line.text)):
            remarks.form(line.text, line.place)
        else:
            kept.append(line)
    return kept


def is_form(text: str) -> bool:
    return _FORM.fullmatch(text) is not None


def with_groups_opened(lines: list[Line]) -> list[Line]:
    """A line such as "Week 1: cat, dog, cow" becomes a heading, and a line for each word."""
    opened = []
    for line in lines:
        label, words = line.cells[0], words_in(line.cells[-1]) if line.is_pair else []
        if len(words) > 2 and _TITLE.search(label[:_LONGEST_HEADING]):
            heading = Line(line.place, label, [label], is_typed=True, is_heading=True)
            opened += [heading, *(Line(line.place, each, [each], is_typed=True) for each in words)]
        else:
            opened.append(line)
    return opened


def without_label(title: str) -> str:
    named = _NAMED_TITLE.fullmatch(title)
    return named[1] if named else title.rstrip(": ")


def take_front(lines: list[Line], remarks: Remarks) -> tuple[str, Roles, list[Line]]:
    """The title, the roles that a header gives its columns, and the lines below those."""
    title, roles = "", Roles()
    count = _lines_in_front(lines)
    for line in lines[:count]:
        if title:
            remarks.heading(line.text, line.place)
        else:
            title = without_label(line.text)
            remarks.warn(Code.TITLE, title, "was taken as the title", line.place)
    lines = lines[count:]
    if len(lines) > 1 and _is_header(*lines[:2]):
        header, *lines = lines
        roles = _roles(header)
        if _could_be_an_entry(header, lines[0], roles):
            remarks.heading(header.text, header.place)
    return title, roles, lines


def without_headings(lines: list[Line], remarks: Remarks) -> list[Line]:
    """Less those further down, such as "Nouns:" or "Week 2"."""
    are_marked = most(lines, lambda line: line.mark)
    tests = [
        test for test in (_is_styled, _reads_as_heading, _is_sentence) if not most(lines, test)
    ]
    kept = []
    for line in lines:
        is_bare = not line.mark and not line.is_split
        if not line.mark and ((is_bare and are_marked) or any(test(line) for test in tests)):
            remarks.heading(line.text, line.place)
        else:
            kept.append(line)
    return kept


def case(text: str) -> tuple[bool, bool]:
    return text[0].isupper(), text.isupper()


def _lines_in_front(lines: list[Line]) -> int:
    """How many stand above the header or the first entry."""
    first_few = lines[: _MOST_LINES_IN_FRONT + 1]
    for position, (line, following) in enumerate(pairwise(lines[: _MOST_LINES_IN_FRONT + 2])):
        is_sure = column_roles(line.cells) or (position <= 1 and not line.text.islower())
        are_loose = all(each.is_typed and not each.mark for each in lines[:position])
        if is_sure and are_loose and _is_header(line, following):
            return position
    marked = next((n for n, line in enumerate(first_few) if line.mark), 0)
    is_marked_from_there = marked and most(lines[marked:], lambda line: line.mark)
    if is_marked_from_there and not lines[marked].mark.startswith(str(marked + 1)):
        return marked - 1 if _is_header(lines[marked - 1], lines[marked]) else marked
    return 1 if len(lines) > 1 and _is_title(lines[0], lines[1:]) else 0


def _is_title(line: Line, others: list[Line]) -> bool:
    if line.mark or not line.is_typed:
        return False
    if _NAMED_TITLE.fullmatch(line.text) and (
        line.text[:3] == "Tit" or _stands_apart(line, others)
    ):
        return True
    if (not line.is_split and most(others, lambda other: other.is_split)) or take_turns(others):
        return True
    if any(test(line) and not most(others, test) for test in (_is_styled, _reads_as_heading)):
        return True
    is_long = _word_count(line) > _FEWEST_WORDS_IN_A_SENTENCE and not line.is_split
    if is_long and not most(others, lambda other: _word_count(other) > _MOST_WORDS_IN_A_NAME):
        return True
    is_like_the_others = line.is_split and _looks(line) == _looks(others[0])
    return _stands_apart(line, others) and not line.text[0].islower() and not is_like_the_others


def _stands_apart(line: Line, others: list[Line]) -> bool:
    """Whether a blank line follows it, and none follows the next."""
    numbers = [as_place(each.place).line or 0 for each in (line, *others[:2])]
    return [after - before > 1 for before, after in pairwise(numbers)] == [True, False]


def _looks(line: Line) -> tuple[str, bool]:
    """Its separator, and whether it starts with a capital."""
    separator = line.text.removeprefix(line.cells[0]).removesuffix(line.cells[-1]).strip()
    return separator, line.text[0].isupper()


def _is_styled(line: Line) -> bool:
    return line.is_heading


def _reads_as_heading(line: Line) -> bool:
    if not line.is_typed or line.text.isalpha() or len(line.text) > _LONGEST_HEADING:
        return False
    if is_picture_name(line.cells[-1]):
        return False
    if line.is_split:
        is_part = _ONLY_A_PART.match(line.cells[0]) or _ONLY_A_PART.fullmatch(line.cells[1])
        return bool(is_part or (_TITLE.search(line.cells[0]) and line.text.istitle()))
    return line.text.endswith(":") or bool(_TITLE.search(line.text))


def _is_sentence(line: Line) -> bool:
    if line.is_weakly_split and not line.is_pair:  # as "Well done, everyone!" is
        first, rest = line.cells
        return " " in first and first[0].isupper() and rest[0].islower() and rest[-1] in ".!"
    is_long = not line.is_split and _word_count(line) >= _FEWEST_WORDS_IN_A_SENTENCE
    return is_long and line.text.endswith((".", "!"))


def _word_count(line: Line) -> int:
    return line.text.count(" ") + 1


def _is_header(line: Line, following: Line) -> bool:
    if column_roles(line.cells):
        return True
    names = _names(line)
    if line.mark or any(len(each.split()) > _MOST_WORDS_IN_A_NAME for each in names):
        return False
    if not line.is_split:
        return bool(_ANSWERS.fullmatch(names[0]))
    if any(map(is_picture_name, names)):
        return False
    if Role.PICTURE in map(role_named, names) and any(map(is_picture_name, following.cells)):
        return True
    if all(map(_ONLY_A_PART.fullmatch, names)):
        return not line.is_pair
    if all(map(_LANGUAGES.fullmatch, names[:2])):
        return not _LANGUAGES.fullmatch(_names(following)[0])
    has_answers = any(map(_ANSWERS.fullmatch, names[:2])) and not line.is_pair
    return has_answers or (role_named(names[1]) is Role.CLUE and line.cells[1][0].isupper())


def _could_be_an_entry(header: Line, following: Line, roles: Roles) -> bool:
    if len(roles) > 1 or _ONLY_A_PART.match(header.text):
        return not column_roles(header.cells)
    return not header.text.istitle() and case(header.text) == case(following.text)


def _names(line: Line) -> list[str]:
    """As columns' names. A column that numbers the rows has none."""
    names = [each.rstrip(":").lower() for each in line.cells]
    return names[1:] if len(names) > 2 and role_named(names[0]) is Role.NUMBER else names


def _roles(header: Line) -> Roles:
    names = [name for name in _names(header) if role_named(name) is not Role.NUMBER]
    if roles := column_roles(names):
        return roles
    if len(names) < 2 or names[0] == names[1] or _ONLY_A_PART.fullmatch(names[0]):
        return [Role.ANSWER]
    is_answer_second = _ANSWERS.fullmatch(names[1]) and not _ANSWERS.fullmatch(names[0])
    return [Role.CLUE, Role.ANSWER] if is_answer_second else [Role.ANSWER, Role.CLUE]
