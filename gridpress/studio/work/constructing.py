"""Tasks for a constructor: a draft to start from, or letters to accept or reject."""

from collections.abc import Callable
from random import Random
from typing import Literal

from gridpress.converters import pattern
from gridpress.converters.common.input_file import InputFile
from gridpress.formats.detect import detect
from gridpress.generators.budget import Budget
from gridpress.generators.fill import fill_grid
from gridpress.generators.search import Strategy
from gridpress.generators.slots import Slot
from gridpress.generators.words import Words
from gridpress.jobs.drafting import filling
from gridpress.jobs.drafting.chosen_words import chosen_words
from gridpress.jobs.drafting.entry_words import new_answers
from gridpress.jobs.drafting.reviewing import likely_style
from gridpress.jobs.making.fill import FillOptions
from gridpress.model.drafting.edit import EntryKey
from gridpress.model.drafting.starting import as_draft
from gridpress.model.drafting.text_edits import ShowEnumerations
from gridpress.model.grid import Position, each_cell
from gridpress.model.notes import Note, Notes, PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline.edit import LanguageOptions
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.storage import drafts
from gridpress.studio.messages import Json, notes_json
from gridpress.studio.work.base import Work, Workspace
from gridpress.studio.work.subject import Subject

# The user stops a search. This is for one whose tab has gone.
_MOST_SECONDS = 900


class Adopt(Work):
    """A copy of any puzzle, or of a pattern of # and . as `fill` takes one."""

    subject: Subject

    def run(self, workspace: Workspace) -> Json:
        source, notes, options = self.subject.source, Notes(), self.option_set(LOAD_OPTIONS)
        try:
            file = InputFile(source.load(), source.relative.suffix, options)
            if file.suffix.lower() in ("", ".txt") and file.data.strip() and not detect(file):
                puzzle, read_notes = _of_pattern(file.read_text(notes), notes), list[Note]()
            else:
                puzzle, read_notes = self.subject.load(options)
            document = drafts.draft_bytes(as_draft(puzzle, notes)).decode()
        except PuzzleError as error:
            raise error.in_file(self.subject.name) from None
        stem = self.subject.stem(puzzle) if self.subject.name else ""
        return {"document": document, "stem": stem, "notes": notes_json([*read_notes, *notes])}


class Design(Work):
    style: Literal["american", "british", "dense"]
    size: tuple[int, int]
    theme: list[str]

    def run(self, workspace: Workspace) -> Json:
        language = self.option_set((LanguageOptions,)).of(LanguageOptions).language
        words, budget = chosen_words(language).words, Budget(_MOST_SECONDS, workspace.on_progress)
        made = filling.designed(
            self.style, self.size, self.theme, language, words, budget, notes := Notes()
        )
        return {"document": drafts.draft_bytes(made).decode(), "notes": notes_json(notes)}


class Fill(Work):
    """It reports the letters that it is trying."""

    name: str
    selection: list[Position]

    def run(self, workspace: Workspace) -> Json:
        puzzle, own = _draft(self.name), self.option_set((FillOptions,)).of(FillOptions)
        words = chosen_words(puzzle.language).words
        emptied = filling.emptied(puzzle, self.selection)
        erased = dict(_changes(puzzle, emptied))

        def watch(placed: Callable[[], dict[Slot, str]]) -> None:
            if workspace.is_report_due:
                letters = {
                    at: words.spelling.plain(letter)
                    for slot, word in placed().items()
                    for (at, _), given, letter in zip(slot.squares, slot.letters, word, strict=True)
                    if not given
                }
                workspace.report({"stage": "Filling", "letters": list((erased | letters).items())})

        strategy, notes = Strategy(own.search, own.start, own.onward), Notes()
        budget, within = Budget(_MOST_SECONDS), self.selection or None
        result = fill_grid(
            emptied, words, Random(), budget, notes, strategy, within=within, watcher=watch
        )
        return _proposal(puzzle, result, words, notes)


class Replace(Work):
    name: str
    entry: EntryKey

    def run(self, workspace: Workspace) -> Json:
        puzzle, notes = _draft(self.name), Notes()
        words, ref = chosen_words(puzzle.language).words, self.entry.find(puzzle)
        result = filling.with_another_word(puzzle, ref, words, Budget(_MOST_SECONDS), notes)
        return _proposal(puzzle, result, words, notes)


def _of_pattern(text: str, notes: Notes) -> Puzzle:
    puzzle = as_draft(pattern.read(text), notes)
    return ShowEnumerations(are_shown=likely_style(puzzle) == "british").apply(puzzle)


def _draft(name: str) -> Puzzle:
    return drafts.parse_draft(drafts.read_bytes(name), name, Notes())


def _proposal(draft: Puzzle, result: Puzzle, words: Words, notes: Notes) -> Json:
    return {
        "letters": _changes(draft, result),
        "answers": new_answers(draft, result, words),
        "notes": notes_json(notes),
    }


def _changes(draft: Puzzle, result: Puzzle) -> list[tuple[Position, str]]:
    return [(at, cell.solution) for at, cell in each_cell(result.grid) if cell != draft.cell(at)]
