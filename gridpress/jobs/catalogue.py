"""A report as a catalogue with a row a puzzle: a spreadsheet, or a page that sorts."""

import base64
import csv
import hashlib
import io
from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from gridpress.converters.sheet.table import as_text
from gridpress.jobs.causes import causes
from gridpress.model.report import Report
from gridpress.model.summary import Summary
from gridpress.renderers.assets import asset
from gridpress.renderers.templating import render_template

_PAGE_COLUMNS = ("File", "Status", "Title", "Author", "Date", "Size", "Features", "Notes")
_COLUMNS = (*_PAGE_COLUMNS, "Outputs", "Fingerprint", "Editor", "Publisher", "Reason")


def to_csv(report: Report) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in (_COLUMNS, *_rows(report)))
    return text.getvalue().encode("utf-8-sig", "backslashreplace")


def to_html(report: Report) -> bytes:
    script = asset("report/sort.js")
    page = render_template(
        "report/report.html",
        counts=Counter(each.reason or each.status for each in report.files),
        causes=causes(report.files),
        columns=_PAGE_COLUMNS,
        rows=((row[: len(_PAGE_COLUMNS)], row[-1]) for row in _rows(report)),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style=Markup(asset("report/report.css")),
    )
    return page.encode("utf-8", "backslashreplace")


def _rows(report: Report) -> Iterator[tuple[str, ...]]:
    for result in report.files:
        for each in result.puzzles or (Summary(),):
            yield (
                *(result.input, result.status.value, each.title, each.author, str(each.date or "")),
                f"{each.width}x{each.height}" if each.width else "",
                ", ".join(each.features),
                "\n".join(map(str, result.notes)),
                "\n".join(result.outputs),
                *(each.fingerprint, each.editor, each.publisher),
                result.reason or "",
            )
