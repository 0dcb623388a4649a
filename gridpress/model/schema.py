"""JSON Schemas, generated from the types that they describe."""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, get_args, get_origin

import msgspec
from msgspec import NODEFAULT, Meta, Struct

from gridpress.model.text import RichText

_HTML = Annotated[str, Meta(extra_json_schema={"contentMediaType": "text/html"})]


def json_schema(root: type[Struct]) -> dict[str, Any]:
    definitions = msgspec.json.schema(_with_plain_text(root))["$defs"]
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {**dialect, **definitions.pop(root.__name__), "$defs": definitions}


@cache
def _with_plain_text(kind: Any) -> Any:
    """The same type with `str` for `RichText`, whose default msgspec cannot describe."""
    if kind is RichText:
        return _HTML
    if get_origin(kind) is UnionType:
        return reduce(or_, map(_with_plain_text, get_args(kind)))
    if get_origin(kind) is tuple:
        return get_origin(kind)[tuple(map(_with_plain_text, get_args(kind)))]
    if not (isinstance(kind, type) and issubclass(kind, Struct)):
        return kind
    return msgspec.defstruct(
        kind.__name__,
        [(f.name, _with_plain_text(f.type), _default(f)) for f in msgspec.structs.fields(kind)],
        namespace={"__doc__": kind.__doc__},
        kw_only=True,
        frozen=True,
        forbid_unknown_fields=kind.__struct_config__.forbid_unknown_fields,
    )


def _default(field: msgspec.structs.FieldInfo) -> Any:
    if field.default_factory is not NODEFAULT:
        return msgspec.field(default_factory=field.default_factory)
    return "" if isinstance(field.default, RichText) else field.default
