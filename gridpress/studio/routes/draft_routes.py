"""Drafts: making one, editing it, and what there is to know of it as it stands."""

from pathlib import Path
from threading import Lock
from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct

from gridpress.jobs.drafting import reviewing
from gridpress.jobs.drafting.chosen_words import chosen_words
from gridpress.jobs.drafting.cluing import earlier_clues
from gridpress.jobs.drafting.entry_words import Standing, candidates, standings
from gridpress.jobs.drafting.open_draft import Change, ChangedElsewhere, OpenDraft
from gridpress.model.drafting.edit import EntryKey
from gridpress.model.drafting.starting import empty_draft
from gridpress.model.entries import Entries
from gridpress.model.kinds import Tradition
from gridpress.model.notes import Notes, PuzzleError
from gridpress.storage import drafts
from gridpress.studio.messages import Json, message_of, notes_json
from gridpress.studio.routes import body
from gridpress.studio.views import draft_json


class _New(Struct):
    """Of a `document` in gridpress JSON, or else empty."""

    document: str = ""
    stem: str = ""
    size: tuple[int, int] = (15, 15)


class _Draft(Struct):
    name: str


class _Changes(_Draft):
    revision: str = ""
    changes: list[Change] = []


class _Review(_Draft):
    style: Tradition | None = None


class _Entry(_Draft):
    """An edit may have done away with it since the page asked."""

    entry: EntryKey
    limit: Annotated[int, Meta(ge=1, le=5000)] = 100


class _OpenDrafts:
    """All tabs share a draft and its history, until the studio stops."""

    def __init__(self) -> None:
        self._drafts: dict[Path, OpenDraft] = {}
        self._lock = Lock()

    def get(self, name: str) -> OpenDraft:
        with self._lock:
            if (key := drafts.draft_path(name)) not in self._drafts:
                self._drafts[key] = OpenDraft(name)
            return self._drafts[key]

    def forget(self, name: str) -> None:
        self._drafts.pop(drafts.draft_path(name), None)


def routes() -> Blueprint:
    routes, opened = Blueprint("drafts", __name__, url_prefix="/api/drafts"), _OpenDrafts()

    @routes.get("")
    def listing() -> Json:
        return {"drafts": list(map(_summary, drafts.draft_names()))}

    @routes.post("")
    def create() -> Json:
        new = body(_New)
        if new.document:
            puzzle = drafts.parse_draft(new.document.encode(), "", Notes())
        else:
            puzzle = empty_draft(*new.size)
        opened.forget(name := drafts.create_draft(puzzle, new.stem))
        return {"name": name}

    @routes.post("/copy")
    def copy() -> Json:
        """Of the last good version, even if the file has since been spoilt or deleted."""
        opened.forget(name := drafts.create_draft(opened.get(body(_Draft).name).puzzle))
        return {"name": name}

    @routes.post("/change")
    def change() -> Json:
        """With no changes, it gives the draft only if that is not at `revision`."""
        asked = body(_Changes)
        with (draft := opened.get(asked.name)).lock:
            try:
                refusals = draft.change(asked.revision, asked.changes)
            except ChangedElsewhere:
                return {"draft": draft_json(draft), "isConflict": True}
            if not asked.changes and asked.revision == draft.revision:
                return {}
            return {"draft": draft_json(draft), "refusals": refusals}

    @routes.post("/review")
    def review() -> Json:
        asked = body(_Review)
        with (draft := opened.get(asked.name)).lock:
            puzzle, revision = draft.puzzle, draft.revision
        found = standings(puzzle, chosen_words(puzzle.language).words)
        likely = reviewing.likely_style(puzzle)
        findings = reviewing.findings(puzzle, asked.name, asked.style or likely, found)
        return {
            "revision": revision,
            "likelyStyle": likely,
            "standings": [found.get(x, Standing())._asdict() for x in Entries(puzzle).heads()],
            "findings": notes_json(findings),
            "figures": reviewing.figures(puzzle, found)._asdict(),
        }

    @routes.post("/candidates")
    def words() -> Json:
        asked = body(_Entry)
        puzzle = opened.get(asked.name).puzzle
        chosen = chosen_words(puzzle.language).words
        ref = asked.entry.find_if_there(puzzle)
        found = candidates(puzzle, ref, chosen, asked.limit) if ref else []
        return {"candidates": [each._asdict() for each in found]}

    @routes.post("/clues")
    def clues() -> Json:
        asked = body(_Entry)
        puzzle = opened.get(asked.name).puzzle
        ref = asked.entry.find_if_there(puzzle)
        return {"clues": [each._asdict() for each in earlier_clues(puzzle, ref)] if ref else []}

    return routes


def _summary(name: str) -> Json:
    try:
        puzzle = drafts.parse_draft(drafts.read_bytes(name), name, Notes())
    except PuzzleError as error:
        return {"name": name, "error": message_of(error)}
    return {
        "name": name,
        "title": puzzle.title.line,
        "size": f"{puzzle.width}×{puzzle.height}",
        "changed": Path(name).stat().st_mtime,
        "figures": reviewing.figures(puzzle, {})._asdict(),
    }
