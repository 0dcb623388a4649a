"""The definition as data, from either spelling."""

from typing import Any

import yaml

from gridpress.converters.common.decoding import decode_text
from gridpress.converters.common.json_text import parse_object
from gridpress.model.limits import check_nesting
from gridpress.model.notes import PuzzleError

# Every scalar stays text, so that the answer NO is not false.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def load(data: bytes) -> dict[str, Any]:
    text = decode_text(data)
    if text.lstrip().startswith("{"):
        return parse_object(text)
    text = "\n".join(_indented_with_spaces(line) for line in text.split("\n"))
    try:
        _check_shape(text)
        document = yaml.load(text, _LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        raise PuzzleError(
            f"not valid YAML: {cause}", f"line {mark.line + 1}" if mark else ""
        ) from None
    if not isinstance(document, dict):
        raise PuzzleError("not a crosswords-js definition")
    return document


def _indented_with_spaces(line: str) -> str:
    content = line.lstrip(" \t")
    return line[: len(line) - len(content)].expandtabs(4) + content


def _check_shape(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(
            event, yaml.CollectionEndEvent
        )
        check_nesting(depth, "the YAML")
        if isinstance(event, yaml.AliasEvent):
            place = f"line {event.start_mark.line + 1}" if event.start_mark else ""
            raise PuzzleError(
                "YAML aliases are not allowed, as they can blow up a small file", place
            )
