"""Writes gridpress JSON, and its schema."""

from typing import Any

import msgspec

from gridpress.converters.common.json_text import KeyPath, lay_out
from gridpress.converters.native import FORMAT, VERSION
from gridpress.model.limits import MAX_SIDE
from gridpress.model.puzzle import Puzzle
from gridpress.model.schema import json_schema


def write(puzzle: Puzzle) -> bytes:
    return (lay_out(to_document(puzzle), _is_one_line) + "\n").encode()


def to_document(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as plain data. The fields that every consumer looks for are always there."""
    fields = msgspec.to_builtins(puzzle, enc_hook=str)
    for clue_list in fields.get("clue_lists", ()):
        clues = [{"label": "", "text": ""} | clue for clue in clue_list.pop("clues", ())]
        clue_list.update(title=clue_list.get("title", ""), clues=clues)
    head = {"format": FORMAT, "version": VERSION, "kind": puzzle.kind.value}
    head |= {"title": "", "author": "", "width": puzzle.width, "height": puzzle.height}
    return head | dict(fields) | {"clue_lists": fields.get("clue_lists", [])}


def schema() -> dict[str, Any]:
    """The JSON Schema of what is read and written."""
    root = json_schema(Puzzle)
    side = {"type": "integer", "minimum": 1, "maximum": MAX_SIDE}
    envelope = {"format": {"const": FORMAT}, "version": {"const": VERSION}}
    return {
        **root,
        "title": f"gridpress puzzle, version {VERSION}",
        "properties": envelope | {"width": side, "height": side} | root["properties"],
        "required": [*envelope, *root["required"]],
    }


def _is_one_line(path: KeyPath) -> bool:
    """A row of the grid, or a clue, is a line."""
    return len(path) > (3 if path[:1] == ("clue_lists",) else 1)
