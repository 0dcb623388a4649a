"""A small book's files, and a look at what its job hands to the typesetting."""

from gridpress.jobs.book.gathering import gather
from gridpress.jobs.book.planning import plan_book
from tests.support.files import make
from tests.support.puzzles import spec


def row(*answers, title=""):
    """Exolve text with each answer across, in a row of its own."""
    width = max(map(len, answers))
    grid = f"\n{'.' * width}\n".join(each.ljust(width, ".") for each in answers)
    clues = "".join(f"\n{n} Clue {title or 'x'}{n}" for n in range(1, len(answers) + 1))
    return spec(f"exolve-title: {title}", grid=grid, clues=f"exolve-across:{clues}", width=width)


def make_book(settings="", **files):
    make({"in/a.exolve": spec("exolve-title: Ring"), "book.toml": settings, **files})


def planned_book(path="book.toml", **keywords):
    return gather(plan_book([path], keywords)).book


def titles(chapters):
    return [each.puzzle.title for each in chapters]
