"""Makes the grid and the clue lists, once every light has its place."""

from gridpress.converters.common.drafts import Draft, DraftList, finish
from gridpress.converters.pasted.placing import MOST_CLASHES
from gridpress.converters.pasted.readings import Solved
from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, Direction
from gridpress.model.codes import Code
from gridpress.model.grid import Grid, grid_of
from gridpress.model.letters import without_accents
from gridpress.model.notes import Notes
from gridpress.model.numbering import STEPS
from gridpress.model.places import Where, line_place
from gridpress.model.text import RichText


def build_grid(solved: Solved, notes: Notes) -> Grid:
    solutions = solved.reading.solutions
    misfits = [str(key) for key in solutions.answers if key not in solved.answers]
    unused: list[Where] = [*misfits, *(line_place(item.line) for item in solutions.unused)]
    if unused:
        notes.loss(Code.ANSWERS, "answers or annotations that fit no clue were left out", *unused)
    clashing = {key for pair in solved.clashes for key in pair}
    if len(solved.clashes) > MOST_CLASHES and len(clashing) * 2 > len(solved.answers):
        clashing = set(solved.answers)
        message = "the answers cross at different letters in many places, so all were left out"
        notes.loss(Code.ANSWERS, message, *(f"{a} and {b}" for a, b in solved.clashes))
    elif solved.clashes:
        places = (f"{first} and {second}" for first, second in solved.clashes)
        notes.loss(Code.ANSWERS, "answers that cross at different letters were left out", *places)
    letters = dict.fromkeys(solved.fit.cells, "")
    for key, answer in solved.answers.items():
        for cell, letter in answer.items() if key not in clashing else ():
            letters[cell] = letter if letters[cell] in ("", letter) else without_accents(letter)
    labels = {path[0]: str(key.number) for key, path in solved.paths.items()}
    return grid_of(letters, labels, *solved.fit.size)


def build_clue_lists(
    solved: Solved, titles: dict[Direction, str], notes: Notes
) -> tuple[ClueList, ...]:
    reading = solved.reading
    drafts = {key: Draft(Clue(str(key.number), cells=path)) for key, path in solved.paths.items()}
    for key, clue in reading.clues.items():
        annotation = reading.solutions.annotations.get(key, clue.annotation)
        drafts[key].update(
            text=RichText.from_plain(clue.text),
            enumeration=clue.enumeration,
            annotation=RichText.from_plain(annotation),
        )
    for entry in reading.entries:
        head, *rest = solved.lights(entry)
        drafts[head].continuations = [drafts[key] for key in rest]
    lists = [
        DraftList(
            RichText.from_plain(titles.get(way, "").capitalize()) or DEFAULT_TITLES[way],
            way,
            [draft for key, draft in drafts.items() if key.direction is way],
        )
        for way in STEPS
    ]
    return finish(lists, notes)
