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
from gridpress.model.sanitise import note_script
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
_SVG_TAGS = "circle|ellipse|g|line|path|polygon|polyline|rect|text|tspan"
_SVG_ATTRIBUTE = (
    r"""\s+(?!on|href)[a-zA-Z][a-zA-Z0-9-]*\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[\w.$#%-]++)"""
)
_SVG = re.compile(
    rf"(?:<(?:{_SVG_TAGS})(?:{_SVG_ATTRIBUTE})*+\s*/?>|</(?:{_SVG_TAGS})>|[^<>\n])*+", re.IGNORECASE
)
_ACTIVE_VALUE = re.compile(r"url\s*\(|script:|\\", re.IGNORECASE)
_CELL_DECORATOR = re.compile(r"([1-9]\d{0,3})(?::[^\s:,{}<>\"'&=()\\]*)*")
_CELL_SHAPE = re.compile(r"([1-9]\d{0,3})(?:,-?[\d.]+,-?[\d.]+)?")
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
    decorators: list[str] = []
    shapes: list[str] = []
    colour_names: dict[str, str] = msgspec.field(default_factory=dict, name="_colours")
    deleted: list[list[int]] = msgspec.field(default_factory=list, name="_deleted")
    script: str = msgspec.field(default="", name="_script")


class CellExtras(Struct, omit_defaults=True):
    decorators: list[str] = []
    shape: str = ""
    no_rebus: bool = False


class ClueExtras(Struct, omit_defaults=True):
    concise: str = ""
    blanks: str = ""


Extras = TypeVar("Extras", PuzzleExtras, CellExtras, ClueExtras)


def load(extensions: Extensions, kind: type[Extras]) -> Extras:
    try:
        return msgspec.convert(extensions.get(NAMESPACE, {}), kind)
    except msgspec.ValidationError as error:
        raise PuzzleError(str(error), "the Exolve extensions") from None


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
        decorators=[_drawing(each, "<g></g>", notes) for each in extras.decorators],
        shapes=[
            _drawing(each, '2 9 <rect width="31" height="31">', notes) for each in extras.shapes
        ],
        colour_names=extras.colour_names,
        deleted=extras.deleted,
        script=extras.script,
    )


def vetted_cell(extras: CellExtras, puzzle: PuzzleExtras, notes: Notes) -> CellExtras:
    def usable(
        pattern: re.Pattern[str], uses: list[str], defined: list[str], name: str
    ) -> list[str]:
        found = _matching(pattern, uses, name, notes)
        if missing := [use for use in found if int(re.split("[:,]", use)[0]) > len(defined)]:
            raise PuzzleError(
                f"the grid uses exolve-{name} {quote(missing[0])}, which is not defined"
            )
        return found

    shapes = [extras.shape] if extras.shape else []
    return CellExtras(
        usable(_CELL_DECORATOR, extras.decorators, puzzle.decorators, "cell-decorator"),
        "".join(usable(_CELL_SHAPE, shapes, puzzle.shapes, "shaped-cell")),
        extras.no_rebus,
    )


def vetted_clue(extras: ClueExtras, notes: Notes, place: Where) -> ClueExtras:
    blanks = re.match(r"(?:_[_ ]*(?:\[[^\]<>\"(#\n]*\])?)?", extras.blanks)
    concise = RichText.from_html(extras.concise, notes, place)
    return ClueExtras(str(concise), blanks[0].strip() if blanks else "")


def _matching(
    pattern: re.Pattern[str], values: Iterable[str], section: str, notes: Notes
) -> list[str]:
    kept = []
    for value in values:
        if pattern.fullmatch(value):
            kept.append(value)
        else:
            message = f"{quote(value)} is not valid in exolve-{section}; left out"
            notes.loss(Code.EXOLVE_SETTING, message)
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


def _drawing(svg: str, stand_in: str, notes: Notes) -> str:
    if _SVG.fullmatch(svg) and svg.endswith(">") and not _ACTIVE_VALUE.search(svg):
        return svg
    if re.search(r"script|\son\w+\s*=", svg, re.IGNORECASE):
        note_script(notes, "a cell decorator or shape")
    else:
        notes.loss(
            Code.MARKUP, "a cell decorator or shape that is more than plain SVG shapes was blanked"
        )
    return stand_in
