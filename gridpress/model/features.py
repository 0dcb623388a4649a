"""What a puzzle uses. Each format declares which of these it holds; the rest is the loss."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import chain
from operator import attrgetter

from gridpress.model.clues import DEFAULT_TITLES, Clue, Direction, is_plain
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.grid import (
    BLOCK,
    LIGHT,
    Cell,
    Extensions,
    each_cell,
    has_diagramless_cell,
    plain_light,
)
from gridpress.model.letters import capitals, is_rebus
from gridpress.model.numbering import runs
from gridpress.model.places import Place, Where, cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.validation import TEXT_FIELDS


class Feature(StrEnum):
    """Something that a puzzle may use and a format may lack, in the order of their stand-ins."""

    LAYERS = Code.LAYERS.value
    DIAGRAMLESS = Code.DIAGRAMLESS.value
    SHAPES = Code.SHAPES.value
    DECORATORS = Code.DECORATORS.value
    LAYOUT = Code.LAYOUT.value
    VOIDS = Code.VOIDS.value
    BARS = Code.BARS.value
    COLOURS = Code.COLOURS.value
    TEXT_COLOURS = Code.TEXT_COLOURS.value
    CIRCLES = Code.CIRCLES.value
    IMAGES = Code.IMAGES.value
    SOLUTION_IMAGES = Code.SOLUTION_IMAGES.value
    MARKS = Code.MARKS.value
    WORD_BREAKS = Code.WORD_BREAKS.value
    GIVENS = Code.GIVENS.value
    PARTIAL_SOLUTION = Code.PARTIAL_SOLUTION.value
    ALTERNATIVES = Code.ALTERNATIVES.value
    REBUS = Code.REBUS.value
    JIGSAW = Code.JIGSAW.value
    LINKS = Code.LINKS.value
    FREE_PATHS = Code.FREE_PATHS.value
    PLACELESS_LISTS = Code.PLACELESS_LISTS.value
    UNPLACED = Code.UNPLACED_CLUES.value
    LIST_TITLES = Code.LIST_TITLES.value
    LEAD_INS = Code.LEAD_INS.value
    HIDDEN_ENUMERATIONS = Code.HIDDEN_ENUMERATIONS.value
    ANSWERS = Code.ANSWERS.value
    ANNOTATIONS = Code.ANNOTATIONS.value
    DEFINITIONS = Code.DEFINITIONS.value
    HINTS = Code.HINTS.value
    NINAS = Code.NINAS.value
    SUBMISSION = Code.SUBMISSION.value
    QUESTIONS = Code.QUESTIONS.value
    EXPLANATION = Code.EXPLANATION.value
    POSTSCRIPT = Code.POSTSCRIPT.value
    CREDITS = Code.CREDITS.value
    EDITOR = Code.EDITOR.value
    PUBLISHER = Code.PUBLISHER.value
    DATE = Code.DATE.value
    LANGUAGE = Code.LANGUAGE.value
    URL = Code.URL.value
    ID = Code.ID.value
    FORMATTING = Code.FORMATTING.value
    SAVED = Code.SAVED.value
    PENCIL = Code.PENCIL.value
    TIMER = Code.TIMER.value

    @property
    def code(self) -> Code:
        """That of a note on losing the feature."""
        return Code(self.value)

    @property
    def origin_key(self) -> str:
        """Among a format's extensions, says that the feature came from a file in that format."""
        return f"_{self.value}"

    @property
    def noun(self) -> str:
        return _FEATURES[self][0]

    def places(self, puzzle: Puzzle) -> list[Where]:
        """Where `puzzle` uses the feature: nothing if it does not, "" for the whole puzzle."""
        return list(_FEATURES[self][1](puzzle))


# No plain cell or clue has any of these.
_OF_CELLS = {
    Feature.DIAGRAMLESS, Feature.VOIDS, Feature.BARS, Feature.COLOURS, Feature.TEXT_COLOURS,
    Feature.CIRCLES, Feature.IMAGES, Feature.SOLUTION_IMAGES, Feature.MARKS, Feature.WORD_BREAKS,
    Feature.GIVENS, Feature.SHAPES, Feature.DECORATORS,
}  # fmt: skip
_OF_CLUES = {
    Feature.JIGSAW, Feature.LINKS, Feature.LEAD_INS, Feature.HIDDEN_ENUMERATIONS, Feature.ANSWERS,
    Feature.ANNOTATIONS, Feature.DEFINITIONS, Feature.HINTS,
}  # fmt: skip

Finder = Callable[[Puzzle], Iterable[Where]]


def features(puzzle: Puzzle) -> frozenset[Feature]:
    """Most puzzles have only plain cells and plain clues, which one look at each rules out."""
    possible = set(_FEATURES)
    cells = list(chain(*puzzle.grid))
    if all(c == plain_light(c.solution, c.label) or c == BLOCK for c in cells):
        possible -= _OF_CELLS
    if max(map(len, map(attrgetter("solution"), cells))) < 2:
        possible.remove(Feature.REBUS)
    clues = chain.from_iterable(each.clues for each in puzzle.clue_lists)
    if all(is_plain(clue) and "<" not in clue.text for clue in clues):
        possible -= _OF_CLUES
    return frozenset(each for each in possible if each.places(puzzle))


def foreign_extensions(puzzle: Puzzle, own: str, *, cells_only: bool = False) -> Iterator[str]:
    """The names of the extensions that belong to formats other than `own`."""
    extensions = attrgetter("extensions")
    others = [] if cells_only else [[puzzle], *(each.clues for each in puzzle.clue_lists)]
    parts = chain(*others, *puzzle.grid)
    found: Iterable[Extensions] = filter(None, map(extensions, parts))
    for extension in found:
        for namespace, values in extension.items():
            if namespace != own:
                yield from (f"{namespace} {key}" for key in values if not key.startswith("_"))


def _whole(test: Callable[[Puzzle], object]) -> Finder:
    return lambda puzzle: [""] if test(puzzle) else []


def _cells(test: Callable[[Cell], object]) -> Finder:
    def find(puzzle: Puzzle) -> list[Place]:
        if not any(map(test, chain(*puzzle.grid))):
            return []
        return [cell_place(at) for at, cell in each_cell(puzzle.grid) if test(cell)]

    return find


def _clues(test: Callable[[Clue], object]) -> Finder:
    def find(puzzle: Puzzle) -> list[Place]:
        if not any(any(map(test, each.clues)) for each in puzzle.clue_lists):
            return []
        return [puzzle.clue_place(ref) for ref, clue in puzzle.each_clue() if test(clue)]

    return find


def _markup(test: Callable[[RichText], bool]) -> Finder:
    def is_in_clue(clue: Clue) -> bool:
        if not ("<" in clue.text or clue.annotation or clue.lead_in or clue.hints):
            return False
        return any(map(test, (clue.text, clue.annotation, clue.lead_in, *clue.hints)))

    def find(puzzle: Puzzle) -> Iterator[Where]:
        yield from (name for name in TEXT_FIELDS if test(getattr(puzzle, name)))
        if any(map(test, puzzle.credits)):
            yield "credits"
        if any(test(each.title) for each in puzzle.clue_lists):
            yield "a heading"
        for number, question in enumerate(puzzle.questions, 1):
            if any(map(test, (question.text, *question.hints))):
                yield f"question {number}"
        yield from _clues(is_in_clue)(puzzle)

    return find


def _partial_solution(puzzle: Puzzle) -> Iterable[Where]:
    unknown = _cells(lambda cell: not cell.solution and cell.type is LIGHT)
    return unknown(puzzle) if puzzle.has_solution else []


def _alternatives(puzzle: Puzzle) -> Iterable[Where]:
    return (cell_place(each.cell) for group in puzzle.alternatives for each in group)


def _free_paths(puzzle: Puzzle) -> Iterable[Where]:
    straight = {*runs(puzzle.grid, Direction.ACROSS), *runs(puzzle.grid, Direction.DOWN)}
    return _clues(lambda clue: clue.cells and clue.cells not in straight)(puzzle)


def _list_titles(puzzle: Puzzle) -> Iterator[str]:
    for each in puzzle.clue_lists:
        if each.title and (each.direction is None or each.title != DEFAULT_TITLES[each.direction]):
            yield each.title.line[:40]


def _placeless_lists(puzzle: Puzzle) -> Iterator[str]:
    return (each.title.line[:40] for each in puzzle.clue_lists if each.placeless)


def _pencilled(puzzle: Puzzle) -> Iterator[Place]:
    return (cell_place(each.cell) for each in puzzle.saved if each.pencilled)


def _written_answers(puzzle: Puzzle) -> Iterator[Where]:
    """An answer that only repeats the grid and the enumeration does not count."""
    if _clues(attrgetter("answer"))(puzzle):
        entries = Entries(puzzle)
        for ref, clue in puzzle.each_clue():
            if clue.answer and capitals(clue.answer) != entries.grid_answer(ref):
                yield puzzle.clue_place(ref)


def _secret_places(puzzle: Puzzle) -> Iterable[Where]:
    is_diagramless = has_diagramless_cell(puzzle.grid)
    return [] if is_diagramless else _clues(attrgetter("cells_hidden"))(puzzle)


_FEATURES: dict[Feature, tuple[str, Finder]] = {
    Feature.LAYERS: ("3-D layers", _whole(lambda p: p.layers > 1)),
    Feature.DIAGRAMLESS: (
        "diagramless cells",
        _whole(lambda p: has_diagramless_cell(p.grid)),
    ),
    Feature.SHAPES: ("shaped cells", _cells(attrgetter("shape"))),
    Feature.DECORATORS: ("drawings over cells", _cells(attrgetter("decorators"))),
    Feature.LAYOUT: ("a grid's own cell size and spacing", _whole(attrgetter("layout"))),
    Feature.VOIDS: ("voids", _cells(lambda cell: cell.type == "void")),
    Feature.BARS: ("bars", _cells(lambda cell: cell.bars or cell.hidden_bars)),
    Feature.COLOURS: ("shaded or coloured cells", _cells(attrgetter("colour"))),
    Feature.TEXT_COLOURS: ("coloured letters", _cells(attrgetter("text_colour"))),
    Feature.CIRCLES: ("circles", _cells(attrgetter("circle"))),
    Feature.IMAGES: ("cell images", _cells(attrgetter("image"))),
    Feature.SOLUTION_IMAGES: ("pictures in the solution", _cells(attrgetter("solution_image"))),
    Feature.MARKS: ("corner marks", _cells(attrgetter("marks"))),
    Feature.WORD_BREAKS: ("word breaks set by hand", _cells(attrgetter("word_breaks"))),
    Feature.GIVENS: ("given letters", _cells(attrgetter("given"))),
    Feature.PARTIAL_SOLUTION: ("a partial solution", _partial_solution),
    Feature.ALTERNATIVES: ("alternative answers", _alternatives),
    Feature.REBUS: (
        "rebus cells",
        _cells(lambda cell: len(cell.solution) > 1 and is_rebus(cell.solution)),
    ),
    Feature.JIGSAW: ("clues whose place is a secret", _secret_places),
    Feature.LINKS: ("linked clues", _clues(attrgetter("continuations"))),
    Feature.FREE_PATHS: ("reversed or free-path entries", _free_paths),
    Feature.PLACELESS_LISTS: ("the mark on a list whose places are kept back", _placeless_lists),
    Feature.UNPLACED: ("clues with no known place", _clues(lambda clue: not clue.cells)),
    Feature.LIST_TITLES: ("clue lists beyond Across and Down", _list_titles),
    Feature.LEAD_INS: ("text between clues", _clues(attrgetter("lead_in"))),
    Feature.HIDDEN_ENUMERATIONS: (
        "hidden enumerations",
        _clues(lambda clue: clue.enumeration_hidden and clue.enumeration),
    ),
    Feature.ANSWERS: ("answers spelt out beside clues", _written_answers),
    Feature.ANNOTATIONS: ("annotations", _clues(attrgetter("annotation"))),
    Feature.DEFINITIONS: ("marked definitions", _clues(lambda clue: "data-reveal=" in clue.text)),
    Feature.HINTS: ("hints", _clues(attrgetter("hints"))),
    Feature.NINAS: ("ninas", _whole(attrgetter("ninas"))),
    Feature.SUBMISSION: ("a submit link", _whole(attrgetter("submission"))),
    Feature.QUESTIONS: ("questions", _whole(attrgetter("questions"))),
    Feature.EXPLANATION: ("an explanation", _whole(attrgetter("explanation"))),
    Feature.POSTSCRIPT: ("a postscript", _whole(attrgetter("postscript"))),
    Feature.CREDITS: ("credits", _whole(attrgetter("credits"))),
    Feature.EDITOR: ("an editor", _whole(attrgetter("editor"))),
    Feature.PUBLISHER: ("a publisher", _whole(attrgetter("publisher"))),
    Feature.DATE: ("a date", _whole(attrgetter("date"))),
    Feature.LANGUAGE: ("a language", _whole(attrgetter("language"))),
    Feature.URL: ("a web address", _whole(attrgetter("url"))),
    Feature.ID: ("an id", _whole(attrgetter("id"))),
    Feature.FORMATTING: ("formatted text", _markup(attrgetter("is_formatted"))),
    Feature.SAVED: ("a solver's letters", _whole(attrgetter("saved"))),
    Feature.PENCIL: ("pencilled letters", _pencilled),
    Feature.TIMER: ("the saved timer", _whole(attrgetter("timer"))),
}
