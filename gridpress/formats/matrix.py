"""Which format holds what, from the declarations that drive the loss reports."""

from gridpress.converters.declaration import Format
from gridpress.formats.registry import FORMATS
from gridpress.model.fallbacks import LEFT_OUT, fallback_for
from gridpress.model.features import Feature
from gridpress.model.kinds import Kind

LEGEND = {
    "yes": "kept",
    "~": "a stand-in, reported as a loss",
    "-": "left out, reported as a loss",
    "NO": "refused",
}


def matrix() -> list[list[str]]:
    """A header row, then a row for each kind and each feature."""
    columns = [each for each in FORMATS.values() if each.is_in_matrix]
    kinds = [
        [kind.rules.plural, *(_holding_of_kind(each, kind) for each in columns)] for kind in Kind
    ]
    features = [
        [feature.noun, *(_support(each, feature) for each in columns)] for feature in Feature
    ]
    return [["", *(each.name for each in columns)], *kinds, *features]


def _support(target: Format, feature: Feature) -> str:
    if feature in target.holds:
        return "yes"
    if feature in target.handles:
        return "~"
    fallback = fallback_for(feature, target.holds)
    if fallback is None or feature in target.refuses:
        return "NO"
    return "-" if fallback.outcome == LEFT_OUT else "~"


def _holding_of_kind(target: Format, kind: Kind) -> str:
    if kind in target.kinds:
        return "yes"
    return "~" if target.takes(kind) else "NO"
