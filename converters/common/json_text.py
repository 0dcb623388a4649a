"""JSON as people write it, and as they like to read it."""

import json
import re
from collections.abc import Callable
from typing import Any

import msgspec

from gridpress.model.limits import MAX_NESTING, check_nesting
from gridpress.model.notes import PuzzleError
from gridpress.model.places import line_place

# The lenient parser is pure Python, and takes about a second on this much.
LENIENT_CHARACTERS = 200_000

KeyPath = tuple[str | int, ...]

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_SQUARED = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def parse_object(text: str) -> dict[str, Any]:
    """The JSON object in `text`. Trailing commas, comments and unquoted keys are forgiven."""
    _check_depth(text)
    try:
        value = msgspec.json.decode(text)
    except msgspec.DecodeError:
        value = _parse_leniently(text)
    if not isinstance(value, dict):
        raise PuzzleError("expected a JSON object, in { }")
    return value


def _check_depth(text: str) -> None:
    """Peels the innermost brackets off again and again, which keeps the loops in C."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    brackets = _STRING.sub("", text).encode(errors="replace").translate(_SQUARED, _NOT_BRACKETS)
    for peeled in range(MAX_NESTING + 1):
        if b"[" * (MAX_NESTING + 1 - peeled) in brackets:
            check_nesting(MAX_NESTING + 1, "the JSON")
        if b"[]" not in brackets:
            return
        brackets = brackets.replace(b"[]", b"")


def _parse_leniently(text: str) -> Any:
    try:
        value = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        value = _parse_json5(text, error)
    except ValueError:
        raise PuzzleError("the JSON holds a number too long to read") from None
    # Half a surrogate pair or a NaN could not be written out again.
    written = _LONE_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False))
    return json.loads(written, parse_constant=lambda _: None)


def _parse_json5(text: str, error: json.JSONDecodeError) -> Any:
    import json5

    try:
        if len(text) <= LENIENT_CHARACTERS:
            return json5.loads(text, strict=False)
    except (ValueError, RecursionError):
        pass
    is_cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
    cause = "the file ends too soon" if is_cut_short else error.msg.lower()
    raise PuzzleError(f"not valid JSON: {cause}", line_place(error.lineno, error.colno))


def lay_out(value: Any, is_one_line: Callable[[KeyPath], bool], path: KeyPath = ()) -> str:
    """Indented JSON, but with each value whose path `is_one_line` kept on one line."""
    if not value or not isinstance(value, dict | list | tuple) or is_one_line(path):
        return _one_line(value)
    if isinstance(value, dict):
        items = [f"{_one_line(k)}: {lay_out(v, is_one_line, (*path, k))}" for k, v in value.items()]
    elif is_one_line((*path, 0)):
        items = list(map(_one_line, value))
    else:
        items = [lay_out(item, is_one_line, (*path, n)) for n, item in enumerate(value)]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    indent = "\n" + "  " * len(path)
    return f"{opening}{indent}  " + f",{indent}  ".join(items) + indent + closing


def _one_line(value: Any) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
