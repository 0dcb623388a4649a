"""A puzzle to bytes, with a note for everything that the format cannot hold."""

from functools import cache
from pathlib import Path
from typing import Any

from gridpress.formats.options import WriteOptions
from gridpress.formats.table import FORMATS, Format
from gridpress.model.fallbacks import fallback_for
from gridpress.model.features import Feature, foreign_extensions
from gridpress.model.notes import Notes, PuzzleError, SetupError, summarise
from gridpress.model.puzzle import Puzzle


def render(puzzle: Puzzle, target: Format, options: WriteOptions, notes: Notes) -> bytes:
    own: dict[str, Any] = {
        key: value
        for key, value in options.items()
        if key in target.options and key in WriteOptions.__annotations__
    }
    if folder := own.pop("exolve_dir", None):
        own["engine"] = _exolve_engine(Path(folder))
    data: bytes = target.function(target.writer, "write")(fit(puzzle, target, notes), notes, **own)
    return data


def fit(puzzle: Puzzle, target: Format, notes: Notes) -> Puzzle:
    """`puzzle` with a stand-in for each feature that `target` lacks."""
    for feature in _lacking(target):
        places = feature.places(puzzle)
        if places and feature in target.refuses:
            raise refusal(puzzle, target, feature)
        if places and (fallback := fallback_for(feature, target.holds)):
            message = f"{target.title} has no place for {feature.noun}; {fallback.outcome}"
            notes.loss(feature.value, message, *places)
            puzzle = fallback.apply(puzzle)
    if target.extensions is not None:
        names = list(
            foreign_extensions(puzzle, target.extensions, cells_only=target.is_presentation)
        )
        if names:
            message = f"{target.title} has no place for another format's own settings; left out"
            notes.loss("extensions", message, *names)
    return puzzle


def refusal(puzzle: Puzzle, target: Format, feature: Feature) -> PuzzleError:
    others = [
        row.name for row in FORMATS.values() if row.reader and row.writer and feature in row.holds
    ]
    places = summarise(filter(None, feature.places(puzzle)))
    return PuzzleError(
        f"{target.title} cannot hold {feature.noun}{f' ({places})' if places else ''}, and it "
        f"would be a different puzzle without; use one of {', '.join(others)}",
        code="refused",
    )


@cache
def _lacking(target: Format) -> list[Feature]:
    return [feature for feature in Feature if feature not in target.holds]


@cache
def _exolve_engine(folder: Path) -> tuple[str, str]:
    try:
        script, style = (
            (folder / name).read_text("utf-8") for name in ("exolve-m.js", "exolve-m.css")
        )
    except (OSError, UnicodeDecodeError):
        raise SetupError(f"{folder} should hold Exolve's exolve-m.js and exolve-m.css") from None
    return script, style
