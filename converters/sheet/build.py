"""Makes the grid and the clue lists from entries that know their cells."""

from itertools import pairwise

from msgspec.structs import replace

from gridpress.converters.common.clue_text import split_enumeration_for, split_enumerations
from gridpress.converters.sheet.entries import SheetEntry
from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, Direction
from gridpress.model.codes import Code
from gridpress.model.grid import Grid, Position, Side, add_bars, grid_of
from gridpress.model.letters import without_accents
from gridpress.model.limits import check_size
from gridpress.model.linked_pictures import NoPicture, Purpose, about_picture, find_picture
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import standard_lights
from gridpress.model.picture_clues import clue_text, picture_names
from gridpress.model.places import cell_place
from gridpress.model.text import RichText


def count_from_zero(entries: list[SheetEntry]) -> None:
    """A sheet with a row or a column 0 counts from 0, and any other from 1."""
    cells = [position for entry in entries for position in entry.cells]
    lowest = [min(each) for each in zip(*cells, strict=True)]
    top, left = (min(each, 0) if min(lowest) < 1 else 1 for each in lowest)
    for entry in entries:
        entry.cells = tuple((row - top, column - left) for row, column in entry.cells)


def build_grid(entries: list[SheetEntry], least_size: tuple[int, int], notes: Notes) -> Grid:
    """Also numbers the entries, if the sheet does not."""
    width, height = least_size
    for entry in entries:
        height = max(height, 1 + max(row for row, _ in entry.cells))
        width = max(width, 1 + max(column for _, column in entry.cells))
        check_size(width, height, entry.place)
    grid = grid_of(_letters(entries, notes), _labels(entries), width, height)
    return _with_bars(grid, entries, notes)


def add_pictures(entries: list[SheetEntry], notes: Notes) -> None:
    """Those of the picture column, and those whose names stand for clues."""
    names = picture_names([entry.clue for entry in entries])
    for entry in entries:
        if entry.clue in names:
            entry.link, entry.clue = entry.link or entry.clue, ""
        if not entry.link:
            continue
        try:
            entry.picture = find_picture(entry.link, Purpose.CLUE)
        except NoPicture as reason:
            outcome = "left out" if entry.clue else "its clue is blank"
            message = f"{about_picture(entry.link, reason)}; {outcome}"
            notes.loss(Code.LINKED_IMAGE, message, entry.place)


def build_clue_lists(entries: list[SheetEntry]) -> tuple[ClueList, ...]:
    groups: dict[Direction | str, list[SheetEntry]] = {Direction.ACROSS: [], Direction.DOWN: []}
    for entry in entries:
        groups.setdefault(entry.direction or entry.heading or "Other", []).append(entry)
    lists = []
    for key, group in groups.items():
        if all(entry.number.isdecimal() for entry in group):
            group.sort(key=lambda entry: (len(entry.number), entry.number))
        direction = key if isinstance(key, Direction) else None
        title = _title(direction, group) if direction else RichText.from_plain(key)
        lists.append(ClueList(title, direction, tuple(map(_clue, group))))
    return _with_word_lengths(split_enumerations(lists), list(groups.values()))


def _title(direction: Direction, entries: list[SheetEntry]) -> RichText:
    """The sheet's own word for a direction, unless it is only an abbreviation."""
    word = entries[0].heading.strip(" .:") if entries else ""
    return RichText.from_plain(word.capitalize()) if len(word) > 5 else DEFAULT_TITLES[direction]


def _clue(entry: SheetEntry) -> Clue:
    text, enumeration = entry.clue, entry.enumeration
    if entry.picture and not enumeration:
        text, enumeration = split_enumeration_for(text, len(entry.letters))
    return Clue(
        entry.number,
        clue_text(text, entry.picture),
        enumeration,
        entry.cells,
        annotation=RichText.from_plain(entry.annotation),
        hints=tuple(map(RichText.from_plain, entry.hints)),
    )


def _with_word_lengths(
    lists: tuple[ClueList, ...], groups: list[list[SheetEntry]]
) -> tuple[ClueList, ...]:
    """If any answer is several words, the solver is told every answer's word lengths."""
    has_phrases = any(not entry.word_lengths.isdigit() for group in groups for entry in group)

    def enumerate_clue(clue: Clue, entry: SheetEntry) -> Clue:
        is_open = has_phrases and clue.enumeration in ("", str(len(entry.letters)))
        return replace(clue, enumeration=entry.word_lengths) if is_open else clue

    return tuple(
        replace(each, clues=tuple(map(enumerate_clue, each.clues, group)))
        for each, group in zip(lists, groups, strict=True)
        if group
    )


def _letters(entries: list[SheetEntry], notes: Notes) -> dict[Position, str]:
    letters: dict[Position, str] = {}
    owners: dict[Position, SheetEntry] = {}
    for entry in entries:
        for position, letter in zip(entry.cells, entry.letters, strict=True):
            known = letters.get(position, "")
            if known and letter and known != letter:
                if without_accents(known) != without_accents(letter):
                    raise PuzzleError(
                        f"{entry.name} has {quote(letter)} where {owners[position].name} "
                        f"has {quote(known)}",
                        cell_place(position),
                    )
                letter = without_accents(letter)
                message = "crossing answers differ in an accent, so the cell has none"
                notes.warn(Code.ACCENT, message, cell_place(position))
            letters[position], owners[position] = letter or known, entry
    return letters


def _labels(entries: list[SheetEntry]) -> dict[Position, str]:
    if not any(entry.number for entry in entries):
        numbers = {
            start: str(n) for n, start in enumerate(sorted({e.cells[0] for e in entries}), 1)
        }
        for entry in entries:
            entry.number = numbers[entry.cells[0]]
    labels: dict[Position, dict[str, None]] = {}
    for entry in entries:
        labels.setdefault(entry.cells[0], {})[entry.number] = None
    return {start: "/".join(filter(None, numbers)) for start, numbers in labels.items()}


def _with_bars(grid: Grid, entries: list[SheetEntry], notes: Notes) -> Grid:
    """An answer that ends against a letter makes the grid a barred one."""
    straight = [entry.cells for entry in entries if entry.direction]
    joined = {frozenset(pair) for cells in straight for pair in pairwise(cells)}
    bars, unclued = [], []
    is_barred = False
    for light in standard_lights(grid):
        gaps = [first for first, second in pairwise(light.cells) if {first, second} not in joined]
        side = Side.RIGHT if light.direction is Direction.ACROSS else Side.BELOW
        bars += [(position, side) for position in gaps]
        if len(gaps) == len(light.cells) - 1:
            unclued.append(light.unnumbered_place)
        elif gaps:
            is_barred = True
    if is_barred:
        notes.warn(Code.BARS, "some answers touch end to end, so the grid was given bars")
        return add_bars(grid, bars)
    if unclued and len(straight) == len(entries):
        notes.warn(Code.UNCLUED, "letters side by side make entries that have no clue", *unclued)
    return grid
