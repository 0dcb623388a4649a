"""Reads a JPZ file, zipped or plain."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from gridpress.converters.common.dates import read_date
from gridpress.converters.common.extensions import kept_extensions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.xml_tree import parse, rich_text
from gridpress.converters.jpz import BODIES, FLAGS, METADATA, NAMESPACE
from gridpress.converters.jpz.read_clues import read_clues
from gridpress.converters.jpz.read_grid import read_grid
from gridpress.converters.jpz.zipped import unzipped
from gridpress.model.codes import Code
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.puzzle import Puzzle, Timer
from gridpress.model.text import NO_TEXT, tidy

# What an applet says on completion unless the setter wrote something.
_STOCK_COMPLETION = re.compile(
    r"All done!?|Congratulations[!,.]? ?(?:[^.!:]*\bsolved\b[^.!:]{0,20}[.!]?)?"
)
_DATE_TAGS = ("created", "created_at", "date")
_READ_TAGS = {*METADATA, *_DATE_TAGS, "description", "identifier", "completion", "type"}
_READ_TAGS |= {*FLAGS, "fakeclues"}
# What is read of the elements that hold the puzzle itself. An arrow follows from its word.
_READ_CHILDREN = {
    "rectangular-puzzle": {"metadata", "instructions", "description", "completion", *BODIES},
    **{body: {"grid", "word", "clues", "instructions", "description"} for body in BODIES},
    "grid": {"grid-look", "cell"},
    "cell": {"background-picture", "clue", "arrow"},
    "word": {"cells"},
    "clues": {"title", "clue"},
}


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    root = parse(unzipped(file), notes)
    body = next(
        (each for each in root.iter() if each.tag in BODIES and each.find("grid") is not None), None
    )
    grid_element = None if body is None else body.find("grid")
    if body is None or grid_element is None:
        raise PuzzleError("the XML has no <crossword>, <acrostic> or <coded> with a <grid>")

    def find(*paths: str) -> Element | None:
        found = (each for path in paths for each in root.iterfind(f".//{path}"))
        return next((each for each in found if len(each) or (each.text or "").strip()), None)

    def plain(*paths: str) -> str:
        return rich_text(find(*paths), notes, "the metadata").line

    fields: dict[str, Any] = {
        field: rich_text(find(f"metadata/{tag}", f"applet-settings/{tag}"), notes, f"<{tag}>")
        for tag, field in METADATA.items()
    }
    description, instructions, completion = (
        rich_text(find(tag), notes, f"<{tag}>", has_lines=True)
        for tag in ("description", "instructions", "completion")
    )
    is_stock = bool(_STOCK_COMPLETION.fullmatch(completion.line))
    _note_unread(root, notes)
    grid, saved = read_grid(grid_element, notes)
    is_arrowword = body.tag == "crossword" and body.find("grid/cell/clue") is not None
    kind = Kind.ARROWWORD if is_arrowword else BODIES[body.tag]
    all_fake = _has_flag(root, "fakeclues")
    return [
        Puzzle(
            **fields,
            kind=kind,
            id=plain("metadata/identifier"),
            date=read_date(plain(*(f"metadata/{tag}" for tag in _DATE_TAGS)), notes),
            preamble=instructions or description,
            postscript=description if instructions and description != instructions else NO_TEXT,
            grid=grid,
            clue_lists=read_clues(body, grid, kind, notes, all_fake=all_fake),
            explanation=NO_TEXT if is_stock else completion,
            saved=saved,
            timer=_timer(root.find(".//timer")),
            extensions=_extensions(root, completion.line if is_stock else "", notes),
        )
    ]


def _has_flag(root: Element, name: str) -> bool:
    flags = root.iterfind(f".//metadata/{name}")
    return any((flag.text or "").strip().lower() != "false" for flag in flags)


def _note_unread(root: Element, notes: Notes) -> None:
    unread = [
        f"{quote(child.tag)} in <{parent.tag}>"
        for parent in root.iter()
        if parent.tag in _READ_CHILDREN
        for child in parent
        if child.tag not in _READ_CHILDREN[parent.tag]
        and (len(child) or child.attrib or (child.text or "").strip())
    ]
    if unread:
        notes.loss(
            Code.UNKNOWN_FIELD, "elements that gridpress does not read were left out", *unread
        )


def _timer(element: Element | None) -> Timer | None:
    seconds = "" if element is None else element.get("initial-value", "")
    if element is None or not re.fullmatch(r"[1-9][0-9]{0,8}", seconds):
        return None
    return Timer(int(seconds), running=element.get("start-on-load") == "true")


def _extensions(root: Element, completion: str, notes: Notes) -> dict[str, Any]:
    def attributes(tag: str) -> dict[str, str]:
        return next((dict(each.items()) for each in root.iter(tag)), {})

    kept = {
        "metadata": {
            each.tag: text
            for each in root.iterfind(".//metadata/*")
            if each.tag not in _READ_TAGS and (text := tidy("".join(each.itertext())))
        },
        "flags": [name for name in FLAGS if _has_flag(root, name)],
        "_fakeclues": _has_flag(root, "fakeclues"),
        "_completion": completion,
        "_actions": {each.tag: dict(each.items()) for each in root.iterfind(".//actions/*")},
        **{
            f"_{tag}": attributes(tag)
            for tag in ("applet-settings", "rectangular-puzzle", "grid-look")
        },
    }
    kept = {key: value for key, value in kept.items() if value}
    return kept_extensions(NAMESPACE, kept, notes)
