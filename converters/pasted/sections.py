"""Parts the text at its headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gridpress.converters.pasted.columns import in_reading_order
from gridpress.converters.pasted.headings import Content, Heading, heading_in
from gridpress.converters.pasted.lines import Line, clean_lines
from gridpress.converters.pasted.margins import without_margins
from gridpress.converters.pasted.parted_numbers import with_numbers_in_place
from gridpress.converters.pasted.syntax import LABEL, enumerations
from gridpress.model.clues import Direction

# Words that start a line or follow an enumeration, and then end the line or come before a number.
_MAYBE_HEADING = re.compile(
    r"(?:^|(?<=[0-9]\)))[ \t]*+(?P<words>[^\W\d]++(?: [^\W\d]++)?)(?P<colon>:?)[ \t]*+(?=$|[1-9])"
)
_TWO_HEADINGS = re.compile(r"\s*+(\w++):?\s++(\w++):?")


@dataclass
class Section:
    direction: Direction | None
    """None if its heading has none, or stands right after the other direction's."""
    content: Content
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


@dataclass
class Outline:
    front: list[Line]
    """What comes before the first heading."""
    sections: list[Section]
    titles: dict[Direction, str]
    strays: list[Line]


def outline_of(text: str) -> Outline:
    outline = Outline([], [], {}, [])
    headed: list[tuple[Heading, list[Line]]] = []
    body = in_reading_order(without_margins(clean_lines(text), outline.strays))
    for item in _headings_and_lines(_with_capital_headings(body)):
        if isinstance(item, Heading):
            headed.append((item, []))
        else:
            (headed[-1][1] if headed else outline.front).append(item)
    is_after_empty_list = False
    for heading, lines in headed:
        direction, is_first = heading.direction, heading.direction not in outline.titles
        if not outline.titles and direction is None:
            outline.front += lines
            continue
        section = Section(None if is_after_empty_list else direction, Content.CLUES, lines)
        section.content = _content(heading, section, is_first=is_first)
        if section.content is Content.CLUES:
            section.lines = with_numbers_in_place(lines)
        if direction and section.content is Content.CLUES:
            outline.titles.setdefault(direction, heading.word)
        is_after_empty_list = bool(direction) and not any(LABEL.match(x.text) for x in lines)
        outline.sections.append(section)
    return outline


def _content(heading: Heading, section: Section, *, is_first: bool) -> Content:
    """A second "Across" heads answers, unless clues go on below it."""
    if heading.direction and (heading.content or is_first):
        return heading.content or Content.CLUES
    return Content.CLUES if any(enumerations(section.text)) else Content.ANSWERS


def _with_capital_headings(lines: list[Line]) -> list[Line]:
    """A page may leave the capitals to its stylesheet. Beside real headings, these end clues."""
    if any(heading_in(line.text) for line in lines):
        return lines
    small = ("across", "down")
    return [Line(n, text.title() if text.strip() in small else text) for n, text in lines]


def _headings_and_lines(lines: list[Line]) -> Iterator[Heading | Line]:
    seen: set[Direction | None] = set()
    for line in lines:
        for item in _parted(line, seen):
            if isinstance(item, Heading):
                seen.add(item.direction)
            yield item


def _parted(line: Line, seen: set[Direction | None]) -> Iterator[Heading | Line]:
    pair = _TWO_HEADINGS.fullmatch(line.text)
    for texts in ([line.text], pair.groups() if pair else []):
        if texts and len(headings := list(filter(None, map(heading_in, texts)))) == len(texts):
            yield from headings
            return
    start = 0
    for match in _MAYBE_HEADING.finditer(line.text):
        heading = heading_in(match["words"])
        # Otherwise it may be a wrapped clue's "Down 5".
        if heading and heading.direction and (match["colon"] or heading.direction not in seen):
            yield Line(line.number, line.text[start : match.start()])
            yield heading
            start = match.end()
    yield Line(line.number, line.text[start:])
