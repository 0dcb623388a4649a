"""Which format holds which feature, from the table that drives the loss reports."""

from gridpress.formats.table import MAIN_FORMATS, Format
from gridpress.model.fallbacks import LEFT_OUT, fallback_for
from gridpress.model.features import Feature

LEGEND = {
    "yes": "kept",
    "~": "a stand-in, reported as a loss",
    "-": "left out, reported as a loss",
    "NO": "refused",
}


def matrix() -> list[list[str]]:
    """A header row, then a row a feature."""
    rows = [
        [feature.noun, *(_support(each, feature) for each in MAIN_FORMATS)] for feature in Feature
    ]
    return [["", *(each.name for each in MAIN_FORMATS)], *rows]


def _support(target: Format, feature: Feature) -> str:
    if feature in target.holds:
        return "yes"
    if feature in target.refuses:
        return "NO"
    fallback = fallback_for(feature, target.holds)
    return "-" if fallback and fallback.outcome == LEFT_OUT else "~"
