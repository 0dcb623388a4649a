"""The page itself, its scripts and styles, and the sites that it has built."""

import os
import re
from pathlib import Path, PurePosixPath

from flask import Blueprint, Response, send_file, send_from_directory
from werkzeug.exceptions import NotFound

from gridpress.converters.declaration import Format
from gridpress.formats.registry import FORMATS, WRITABLE
from gridpress.generators.wordsearch.shapes import SHAPES
from gridpress.model.limits import MAX_FILE_BYTES, MAX_LIST_BYTES, MAX_SIDE
from gridpress.model.options import fields_of
from gridpress.renderers.assets import TEMPLATES
from gridpress.renderers.paper import PAPER_NAMES
from gridpress.renderers.pdf.format import PDF
from gridpress.renderers.site.format import STANDALONE
from gridpress.renderers.templating import render_template
from gridpress.storage.cache import digest
from gridpress.storage.confinement import inside, is_site
from gridpress.storage.paths import is_file

routes = Blueprint("page", __name__)

# Windows may have other types for these in its registry.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
# Those that a sheet has labels in, and whose accents a list is folded by.
_LANGUAGES = {
    "": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "it": "Italiano",
    "nl": "Nederlands", "pt": "Português", "ru": "Русский",
}  # fmt: skip


@routes.get("/")
def page() -> str:
    formats = [FORMATS[name] for name in WRITABLE]
    options = {
        each.name: [field.name for group in each.write_options for field in fields_of(group)]
        for each in formats
    }
    return render_template(
        "studio/page.html",
        folder=str(Path.cwd()).encode(errors="replace").decode(),
        formats=[{"name": each.name, "label": _label(each)} for each in _in_order(formats)],
        languages=_LANGUAGES,
        papers=PAPER_NAMES,
        shapes={name: name.title() for name in SHAPES},
        most_side=MAX_SIDE,
        data={
            "formatOptions": options,
            "folderKey": digest(os.fsencode(Path.cwd())),
            "printFormat": PDF.name,
            "playFormat": STANDALONE.name,
            "mostFileBytes": MAX_FILE_BYTES,
            "mostListBytes": MAX_LIST_BYTES,
        },
    )


@routes.get("/static/<path:name>")
def static(name: str) -> Response:
    if (suffix := PurePosixPath(name).suffix) not in _TYPES:
        raise NotFound
    return send_from_directory(TEMPLATES, name, mimetype=_TYPES[suffix])


@routes.get("/site/<path:name>")
def site_file(name: str) -> Response:
    path = inside(name)
    if not (is_file(path) and any(map(is_site, path.parents))):
        raise NotFound
    return send_file(path.absolute(), mimetype=_TYPES.get(path.suffix))


def _in_order(formats: list[Format]) -> list[Format]:
    """Those that show a puzzle, then the files that sites offer, then the rest."""
    return sorted(formats, key=lambda each: (not each.purpose, not each.is_download, each.name))


def _label(format: Format) -> str:
    """Such as "Clue sheet (.csv)", or "PDF, to print it"."""
    title = re.sub(r"^(?:a|the) (\w)", lambda match: match[1].upper(), format.title)
    if (suffix := format.suffixes[0]).strip(".") not in title.lower().strip(".").split():
        title = f"{title} ({suffix})"
    return f"{title}, {format.purpose}" if format.purpose else title
