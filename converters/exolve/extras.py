"""What only Exolve can say. The engine puts most of it in the page unescaped, so it is vetted
on the way in, and again on the way out because JSON can bring in anything."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gridpress.converters.exolve import NAMESPACE
from gridpress.model.codes import Code
from gridpress.model.grid import Extensions
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Where
from gridpress.model.text import Element, RichText

GEOMETRY_SECTIONS = ("cell-size", "grid-spacing", "grid-bounds")

_FLAGS = (
    "add-extraction-slots allow-digits clues-at-right-in-two-columns columnar-layout "
    "colou?r-only-cell-bottom diagramless-asymmetric diagramless-bars "
    "hide-copy-placeholder-buttons hide-inferred-numbers "
    "ignore-enum-mismatch ignore-unclued no-auto-solution-in-anno "
    "no-ninas?-button no-smart-colou?ring print-completed-3cols print-incomplete-2cols rebus-cells "
    "show-cell-level-buttons top-clue-wysiwyg webifi"
)
_SETTINGS = (
    r"add-extraction-slots clues-panel-lines colou?r-[a-z.-]+ extra-space-on-top font-family "
    r"font-size grid-background highlight-overwritten-seconds offset-left offset-top "
    r"override-number-\w+ scale-up-grid top-clue-clearance"
)
_OPTION = re.compile(
    "|".join([*_FLAGS.split(), r"allow-chars:\S+"])
    + rf"|(?:{'|'.join(_SETTINGS.split())}):[\w.,#%()'/+-]+"
)
_NUMBERS = re.compile(r"[\d.]+(?: [\d.]+)?")
_EMAIL = re.compile(r"[\w.+@, -]*")
_NAME = re.compile(r"[a-z0-9.-]+")


class PuzzleExtras(Struct, omit_defaults=True):
    options: list[str] = []
    relabel: dict[str, str] = {}
    email: str = ""
    host: str = ""
    maker: str = ""
    geometry: dict[str, str] = {}
    colour_names: dict[str, str] = msgspec.field(default_factory=dict, name="_colours")
    deleted: list[list[int]] = msgspec.field(default_factory=list, name="_deleted")
    script: str = msgspec.field(default="", name="_script")


class CellExtras(Struct, omit_defaults=True):
    no_rebus: bool = False


class ClueExtras(Struct, omit_defaults=True):
    concise: str = ""
    blanks: str = ""


Extras = TypeVar("Extras", bound=Struct)


def load(extensions: Extensions, kind: type[Extras]) -> Extras:
    try:
        return msgspec.convert(extensions.get(NAMESPACE, {}), kind)
    except msgspec.ValidationError as error:
        raise PuzzleError(str(error), f"extensions.{NAMESPACE}") from None


def store(extras: Struct) -> Extensions:
    values: dict[str, Any] = msgspec.to_builtins(extras)
    return {NAMESPACE: values} if values else {}


def vetted(extras: PuzzleExtras, notes: Notes) -> PuzzleExtras:
    """`extras` without anything that would run a script or stop the engine."""
    return PuzzleExtras(
        options=_matching(_OPTION, extras.options, "option", notes),
        relabel={
            name: _label(name, extras.relabel[name], notes)
            for name in _matching(_NAME, extras.relabel, "relabel", notes)
        },
        email="".join(_matching(_EMAIL, [extras.email], "email", notes)),
        host=str(RichText.from_html(extras.host, notes, "exolve-host")),
        maker=str(RichText.from_html(extras.maker, notes, "exolve-maker")),
        geometry={
            name: value
            for name, value in extras.geometry.items()
            if name in (*GEOMETRY_SECTIONS, "3d") and _matching(_NUMBERS, [value], name, notes)
        },
        colour_names=extras.colour_names,
        deleted=extras.deleted,
        script=extras.script,
    )


def vetted_clue(extras: ClueExtras, notes: Notes, place: Where) -> ClueExtras:
    blanks = re.match(r"(?:_[_ ]*(?:\[[^\]<>\"(#\n]*\])?)?", extras.blanks)
    concise = RichText.from_html(extras.concise, notes, place)
    return ClueExtras(str(concise), blanks[0].strip() if blanks else "")


def note_invalid(value: str, section: str, notes: Notes, place: Where = "") -> None:
    message = f"{quote(value)} is not valid in exolve-{section}; left out"
    notes.loss(Code.EXOLVE_SETTING, message, place)


def _matching(
    pattern: re.Pattern[str], values: Iterable[str], section: str, notes: Notes
) -> list[str]:
    kept = []
    for value in values:
        if pattern.fullmatch(value):
            kept.append(value)
        else:
            note_invalid(value, section, notes)
    return kept


def _label(name: str, markup: str, notes: Notes) -> str:
    """The engine puts some labels inside attributes, where any quote would let text out."""

    def bare(element: Element, content: str) -> str:
        if element.attributes:
            notes.loss(Code.MARKUP, "HTML attributes are not supported in exolve-relabel; left out")
        return element._replace(start_tag=f"<{element.tag}>").around(content)

    text = RichText.from_html(markup, notes, "exolve-relabel")
    # Headings are always HTML; other labels may be shown as plain text, entities and all.
    double, single = ("&quot;", "&#39;") if name.endswith("-label") else ("”", "’")
    return str(RichText(text.fold(bare))).replace('"', double).replace("'", single)
