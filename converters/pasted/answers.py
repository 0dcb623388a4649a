"""Lists of answers and of annotations that follow the clues."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridpress.converters.pasted.clues import leading_answer
from gridpress.converters.pasted.headings import Content
from gridpress.converters.pasted.lines import Line, unwrapped
from gridpress.converters.pasted.links import Entry, Key
from gridpress.converters.pasted.sections import Section
from gridpress.converters.pasted.syntax import BEFORE_ANNOTATION, LABEL, NUMBERS, references
from gridpress.model.clues import Direction
from gridpress.model.enumeration import total_length
from gridpress.model.letters import answer_letters
from gridpress.model.limits import check_text_length
from gridpress.model.numbering import STEPS
from gridpress.model.places import line_place

# As in "1 Cat, 3 Win".
_NEXT_ANSWER = re.compile(rf"(?<=[^\W\d])[,;.]?[ \t]++(?={NUMBERS}[.):]? [^\W\da-z])")
_CAPITALS = re.compile(r"[^\W\da-z][^a-z0-9(\[:;,.]*(?![a-z])")
_MOST_SLIPS = 2


class Item(NamedTuple):
    line: int
    number: int
    direction: Direction | None
    content: Content
    text: str


class Solutions(NamedTuple):
    answers: dict[Key, str]
    annotations: dict[Key, str]
    unused: list[Item]


def items_in(section: Section, strays: list[Line]) -> Iterator[Item]:
    """Adds to `strays` what is in no item."""
    items: list[tuple[Item, list[str]]] = []
    is_open, is_answers = False, section.content is Content.ANSWERS
    for line in section.lines:
        for text in _NEXT_ANSWER.split(line.text) if is_answers else [line.text]:
            label = LABEL.match(text)
            if label and (rest := text[label.end() :].strip()):
                number, direction = references(label["numbers"])[0]
                item = Item(
                    line.number, number, direction or section.direction, section.content, ""
                )
                items.append((item, [rest]))
                is_open = True
            elif is_open and any(map(str.isalpha, text)):
                items[-1][1].append(text)
            else:
                is_open = False
                if text.strip():
                    strays.append(Line(line.number, text.strip()))
    for item, texts in items:
        check_text_length(sum(map(len, texts)), line_place(item.line))
        yield item._replace(text=unwrapped("\n".join(texts)))


def solutions_for(entries: Sequence[Entry], items: Sequence[Item]) -> Solutions:
    """Shuffled columns put answers under the wrong heading, so what is left is tried either way."""
    clues = {entry.listed[0]: entry.clue for entry in entries}
    answers = {key: clue.answer for key, clue in clues.items() if clue.answer}
    annotations = {key: clue.annotation for key, clue in clues.items() if clue.annotation}
    taken: set[tuple[Key, Content]] = set()

    def takes(item: Item, direction: Direction | None) -> bool:
        key, annotation = direction and Key(item.number, direction), item.text
        if not key or key not in clues or (key, item.content) in taken:
            return False
        if item.content is Content.ANSWERS:
            answer = _answer(item.text, clues[key].enumeration)
            if not answer or not _is_same(answers.setdefault(key, answer), answer):
                return False
            annotation = item.text.partition(answer)[2].lstrip(BEFORE_ANNOTATION)
        if annotation:
            annotations[key] = f"{annotations.get(key, '')} {annotation}".lstrip()
        taken.add((key, item.content))
        return True

    def is_taken_either_way(item: Item) -> bool:
        may_move = item.content is Content.ANSWERS or item.direction is None
        return may_move and any(takes(item, direction) for direction in STEPS)

    left = [item for item in items if not takes(item, item.direction)]
    unused = [item for item in left if not is_taken_either_way(item)]
    listed = [item for item in items if item.content is Content.ANSWERS]
    # Then they are another puzzle's, and those that fit do so by chance.
    misfits = sum(item.content is Content.ANSWERS for item in unused)
    if misfits > max(_MOST_SLIPS, len(listed) / 4):
        rest = solutions_for(entries, [x for x in items if x.content is not Content.ANSWERS])
        return rest._replace(unused=listed + rest.unused)
    return Solutions(answers, annotations, unused)


def _is_same(first: str, second: str) -> bool:
    return answer_letters(first) == answer_letters(second)


def _answer(text: str, enumeration: str) -> str:
    text = text.removeprefix("[")
    if length := total_length(enumeration):
        return leading_answer(text, length)
    capitals = _CAPITALS.match(text)
    is_in_capitals = capitals and len(capitals[0].strip()) > 1
    return capitals[0].strip(BEFORE_ANNOTATION) if capitals and is_in_capitals else text.rstrip(".")
