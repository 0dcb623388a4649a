"""Tasks that read puzzles, show one, and write it in a format."""

from pathlib import PurePosixPath

from gridpress.formats.targets import check_options_apply, named_targets
from gridpress.jobs.outcome import load_and_edit
from gridpress.model.codes import Code
from gridpress.model.features import features
from gridpress.model.notes import Level, Notes
from gridpress.model.options import Groups, OptionSet
from gridpress.pipeline.edit import Edited
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.pipeline.write import EDIT_AND_WRITE_OPTIONS, write
from gridpress.renderers.kinds import RENDERED_KINDS, renderer_for
from gridpress.renderers.png.writer import page_pictures
from gridpress.renderers.print_options import PrintOptions
from gridpress.storage import confinement
from gridpress.storage.drafts import draft_bytes
from gridpress.storage.sources import Source
from gridpress.studio.messages import Json, notes_json
from gridpress.studio.views import puzzle_json
from gridpress.studio.work.base import Work, Workspace
from gridpress.studio.work.subject import Subject

CONVERTING_OPTIONS: Groups = (*LOAD_OPTIONS, *EDIT_AND_WRITE_OPTIONS)
_MOST_PAGES_SHOWN, _PIXELS_ON_A_SIDE = 6, 1600


class Summarise(Work):
    names: list[str]

    def run(self, workspace: Workspace) -> Json:
        options = self.option_set(LOAD_OPTIONS)
        return {
            "files": [_summary(each, options) for each in confinement.sources_named(self.names)]
        }


class Look(Work):
    subject: Subject

    def run(self, workspace: Workspace) -> Json:
        puzzle, notes = self.subject.load(self.option_set(LOAD_OPTIONS))
        is_rendered = puzzle.kind in RENDERED_KINDS
        figures = renderer_for(puzzle.kind).figures(puzzle) if is_rendered else ""
        return puzzle_json(puzzle) | {"figures": figures, "notes": notes_json(notes)}


class Convert(Work):
    """The very file that is shown is the one to download."""

    subject: Subject
    to: str

    def run(self, workspace: Workspace) -> Json:
        options, (target,) = self.option_set(CONVERTING_OPTIONS), named_targets([self.to])
        check_options_apply([target], options)
        puzzle, read_notes = self.subject.load(options)
        data = write(Edited(puzzle, features(puzzle)), target, options, notes := Notes())
        suffix = target.suffixes[0]
        ending = "-key" if options.of(PrintOptions).solution == "only" else ""
        file = workspace.hand_over(self.subject.stem(puzzle) + ending + suffix, data)
        result = {"file": file, "notes": notes_json(notes), "readNotes": notes_json(read_notes)}
        if suffix == ".pdf":
            return result | shown_pages(data, workspace)
        return result | {"pictures": [file] if suffix in (".png", ".svg") else [], "pages": 0}


class KeepReading(Work):
    """Puts JSON in the place of a file that needs options to be read, for jobs on its folder."""

    name: str

    def run(self, workspace: Workspace) -> Json:
        subject = Subject(confinement.existing_file(self.name))
        puzzles, _ = subject.load_all(self.option_set(LOAD_OPTIONS))
        stem = str(PurePosixPath(self.name).with_suffix(""))
        names = [confinement.create(stem, ".json", draft_bytes(each)) for each in puzzles]
        return {"name": names[0], "removed": confinement.remove(self.name)}


def shown_pages(pdf: bytes, workspace: Workspace) -> Json:
    pictures, count = page_pictures(pdf, _MOST_PAGES_SHOWN, _PIXELS_ON_A_SIDE)
    names = [workspace.hand_over(f"page {n}.png", each) for n, each in enumerate(pictures, 1)]
    return {"pictures": names, "pages": count}


def _summary(source: Source, options: OptionSet) -> Json:
    outcome, _ = load_and_edit(source, options)
    errors = [x for x in outcome.notes if x.level is Level.ERROR and x.code is not Code.BANK]
    puzzles = [
        {
            "title": x.title,
            "author": x.author,
            "size": f"{x.width}×{x.height}",
            "kind": x.kind.value,
        }
        for x in outcome.puzzles
    ]
    return {"name": source.name, "puzzles": puzzles, "hasFailed": bool(errors)}
