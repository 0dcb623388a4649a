"""A publisher's JSON as typed structs, with an account of every key that they have no field for."""

from collections.abc import Collection
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar, get_args

import msgspec

from gridpress.converters.common.extensions import kept_extensions
from gridpress.model.codes import Code
from gridpress.model.grid import Extensions
from gridpress.model.notes import Notes, PuzzleError, quote


class Shape(msgspec.Struct, rename="camel"):
    """A null or empty value counts as absent, and a number and its digits as the same."""

    REPEATS: ClassVar[Collection[str]] = ()
    """Keys that say again what the fields say, so that nothing is lost with them."""


S = TypeVar("S", bound=Shape)


class _Field(NamedTuple):
    is_text: bool
    is_required: bool
    shape: type[Shape] | None


def shaped(document: dict[str, Any], shape: type[S], notes: Notes) -> tuple[S, dict[str, Any]]:
    """`document` as a `shape`, and the rest of its values by paths such as "creator.webUrl".

    Unknown keys inside a list, as on a clue or a cell, are left out with a note.
    """
    rest: dict[str, Any] = {}
    try:
        value = msgspec.convert(_known(document, shape, "", rest), shape, strict=False)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        cause = cause[0].lower() + cause[1:].replace("`", "")
        raise PuzzleError(cause, path.strip(".`")) from None
    if in_lists := [quote(path) for path in rest if "[]" in path]:
        notes.loss(Code.UNKNOWN_FIELD, "keys that gridpress does not know were left out", *in_lists)
    return value, {path: each for path, each in rest.items() if "[]" not in path}


def as_extensions(
    namespace: str, rest: dict[str, Any], notes: Notes, bookkeeping: Collection[str] = ()
) -> Extensions:
    """A site's switches, counts, times and other `bookkeeping` are no loss to another format."""
    kept = {
        f"_{path}"
        if path in bookkeeping or path.startswith("_") or isinstance(value, int | float)
        else path: value
        for path, value in rest.items()
    }
    return kept_extensions(namespace, kept, notes)


def with_extensions(document: dict[str, Any], extensions: dict[str, Any]) -> dict[str, Any]:
    """`document` with what `as_extensions` kept back in its place, where that is free."""
    for key, value in extensions.items():
        path = key.removeprefix("_")
        parent, _, name = path.partition(".")
        if name and isinstance(document.get(parent), dict):
            document[parent].setdefault(name, value)
        else:
            document.setdefault(path, value)
    return document


def _known(value: Any, shape: type[Shape], path: str, rest: dict[str, Any]) -> Any:
    if isinstance(value, list):
        return [_known(item, shape, f"{path}[]", rest) for item in value]
    if not isinstance(value, dict):
        return value
    fields, known, prefix = _fields(shape), {}, f"{path}." if path else ""
    for key, item in value.items():
        field = fields.get(key)
        if field is None:
            if item and key not in shape.REPEATS:
                rest[prefix + key] = item
        elif item or field.is_required or type(item) is int or (item is False and not field.shape):
            if field.shape:
                item = _known(item, field.shape, prefix + key, rest)
            elif field.is_text and type(item) in (int, float):
                item = str(item).removesuffix(".0")
            known[key] = item
    return known


@cache
def _fields(shape: type[Shape]) -> dict[str, _Field]:
    return {
        each.encode_name: _Field(each.type is str, each.required, _shape_in(each.type))
        for each in msgspec.structs.fields(shape)
    }


def _shape_in(annotation: Any) -> type[Shape] | None:
    if arguments := get_args(annotation):
        return next(filter(None, map(_shape_in, arguments)), None)
    return annotation if isinstance(annotation, type) and issubclass(annotation, Shape) else None
