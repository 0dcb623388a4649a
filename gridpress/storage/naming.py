"""Names a result from its puzzle's metadata, in a way that every file system takes."""

import re
from string import Formatter

from gridpress.model.notes import UsageError
from gridpress.model.summary import Summary

_LONGEST_NAME_IN_BYTES = 150
# Legal in a name, but they would make it read backwards.
_DIRECTION_MARKS = re.compile(r"[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Marks where a field was empty, until its separator has been removed.
_NOTHING = "\0"


def check_template(template: str) -> None:
    names = _fields(Summary(), "")
    try:
        parts = list(Formatter().parse(template))
    except ValueError:
        raise UsageError(f"the braces in the name {template!r} do not pair up") from None
    for _, field, format_spec, conversion in parts:
        if field is not None and (field not in names or format_spec or conversion):
            listed = ", ".join("{" + each + "}" for each in names)
            raise UsageError(f"a name can have {listed}")


def name_from(template: str, summary: Summary, own_name: str) -> str:
    """A field that the puzzle lacks goes, with its separator. Only the template makes folders."""
    used = {name: text for name, text in _fields(summary, own_name).items() if name in template}
    fields = {name: _one_name(text) or _NOTHING for name, text in used.items()}
    *folders, name = (_safe(part) for part in template.format_map(fields).split("/"))
    return "/".join([*filter(None, folders), name or _safe(own_name) or "puzzle"])


def _fields(summary: Summary, own_name: str) -> dict[str, str]:
    date = str(summary.date or "")
    return {
        "title": summary.title,
        "author": summary.author,
        "editor": summary.editor,
        "publisher": summary.publisher,
        "date": date,
        "year": date[:4],
        "month": date[5:7],
        "size": f"{summary.width}x{summary.height}",
        "name": own_name,
        "fingerprint": summary.fingerprint,
    }


def _one_name(text: str) -> str:
    """Without slashes, or anything else that some file system refuses."""
    from pathvalidate import sanitize_filename  # only --name needs it
    from pathvalidate.handler import ReservedNameHandler

    return " ".join(
        sanitize_filename(
            _DIRECTION_MARKS.sub(" ", text),
            replacement_text=" ",
            platform="universal",
            max_len=_LONGEST_NAME_IN_BYTES,
            fs_encoding="utf-8",
            reserved_name_handler=ReservedNameHandler.add_leading_underscore,
        ).split()
    )


def _safe(part: str) -> str:
    """A name that starts with a dot would be hidden, and one with a hyphen taken for a flag."""
    part = re.sub(f"[-_,. ]*(?:{_NOTHING}[-_,. ]*)+$|{_NOTHING}[-_,. ]*", "", part)
    return _one_name(_one_name(part).lstrip(".-~ ")).rstrip(". ")
