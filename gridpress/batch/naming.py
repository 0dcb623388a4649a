"""Names a result from its puzzle's metadata, in a way that every file system takes."""

import re
from string import Formatter

from gridpress.batch.report import Summary
from gridpress.model.notes import UsageError

FIELDS = ("title", "author", "date", "year", "size", "name", "fingerprint")
_LONGEST_NAME_IN_BYTES = 150
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\u202a-\u202e\u2066-\u2069]+')
_WINDOWS_DEVICE = re.compile(
    r"(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[\d¹²³]) *(?=\.|$)", re.I
)
_NOTHING = "\0"


def check_template(template: str) -> None:
    try:
        parts = list(Formatter().parse(template))
    except ValueError:
        raise UsageError(f"the braces in the name {template!r} do not pair up") from None
    if any(
        field is not None and (field not in FIELDS or spec or way) for _, field, spec, way in parts
    ):
        raise UsageError(f"a name can have {', '.join(f'{{{each}}}' for each in FIELDS)}")


def name_from(template: str, summary: Summary, own_name: str) -> str:
    """A field that the puzzle lacks goes, with its separator. Only the template makes folders."""
    date = str(summary.date or "")
    size = f"{summary.width}x{summary.height}"
    values = (summary.title, summary.author, date, date[:4], size, own_name, summary.fingerprint)
    filled = template.format_map(
        {k: _FORBIDDEN.sub(" ", v).strip() or _NOTHING for k, v in zip(FIELDS, values, strict=True)}
    )
    *folders, name = (_safe(part) for part in filled.split("/"))
    return "/".join([*filter(None, folders), name or _safe(own_name) or "puzzle"])


def _safe(part: str) -> str:
    part = re.sub(f"[-_,. ]*(?:{_NOTHING}[-_,. ]*)+$|{_NOTHING}[-_,. ]*", "", part)
    part = " ".join(_FORBIDDEN.sub(" ", part).split())
    part = part.encode(errors="replace")[:_LONGEST_NAME_IN_BYTES].decode(errors="ignore")
    part = part.replace("?", "_").lstrip(".-~ ").rstrip(". ")
    return f"_{part}" if _WINDOWS_DEVICE.match(part) else part
