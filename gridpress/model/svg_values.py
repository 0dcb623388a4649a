"""The attributes that a cell's SVG may have, and the values that each may take.

A browser skips a value that it cannot read, but WeasyPrint gives up the whole picture. So only what
both understand is kept.
"""

import re
from collections.abc import Callable

from gridpress.model.colours import parse_colour
from gridpress.model.limits import MAX_SVG_LENGTH

_UNSIGNED = r"(?>(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?)"
_NUMBER = rf"[+-]?{_UNSIGNED}"
_SIZE, _LENGTH = (rf"{each}(?:px|pt|em)?" for each in (_UNSIGNED, _NUMBER))
_PATH_ARGUMENTS = {
    "m": "nn", "l": "nn", "h": "n", "v": "n", "c": "nnnnnn", "s": "nnnn", "q": "nnnn", "t": "nn",
    "a": "nnnffnn", "z": "",
}  # fmt: skip
"""Numbers, and an arc's flags, which need no space after them."""
_TRANSFORM_ARGUMENTS = {
    "matrix": (6,), "translate": (1, 2), "scale": (1, 2), "rotate": (1, 3), "skewX": (1,),
    "skewY": (1,),
}  # fmt: skip

Reader = Callable[[str], str | None]
"""Gives a value in its plainest spelling, or None if it is not valid."""


def _is_in_range(value: str) -> bool:
    return all(abs(float(each)) <= MAX_SVG_LENGTH for each in re.findall(_NUMBER, value))


def _matching(pattern: str) -> Reader:
    return lambda value: value if re.fullmatch(pattern, value) and _is_in_range(value) else None


def _items(pattern: str, text: str) -> list[str]:
    """None at all, unless `text` is wholly a list of them."""
    is_list = not re.sub(pattern, "", text).strip(" ,") and _is_in_range(text)
    return re.findall(pattern, text) if is_list else []


def _list_of(pattern: str) -> Reader:
    return lambda value: " ".join(_items(pattern, value)) or None


def _points(value: str) -> str | None:
    numbers = _items(_NUMBER, value)
    return " ".join(map(",".join, zip(numbers[::2], numbers[1::2], strict=False))) or None


def _path(value: str) -> str | None:
    if not value.startswith(("M", "m")):
        return None
    commands = []
    for letter, rest in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", value):
        kinds = _PATH_ARGUMENTS.get(letter.lower())
        if kinds is None or (not kinds and rest.strip()):
            return None
        arguments = _path_arguments(kinds, rest.rstrip(" ,")) if kinds else ""
        if arguments is None:
            return None
        commands.append(letter + arguments)
    return " ".join(commands)


def _path_arguments(kinds: str, text: str) -> str | None:
    one_set = re.compile("".join(f"[ ,]*+({_NUMBER if k == 'n' else '[01]'})" for k in kinds))
    numbers: list[str] = []
    done = 0
    while match := one_set.match(text, done):
        numbers += match.groups()
        done = match.end()
    spaced = " ".join(numbers)
    return spaced if numbers and done == len(text) and _is_in_range(spaced) else None


def _transform(value: str) -> str | None:
    steps = []
    *calls, rest = value.split(")")
    for call in calls:
        name, _, arguments = call.partition("(")
        name, numbers = name.strip(" ,"), _items(_NUMBER, re.sub("px|deg", "", arguments))
        if len(numbers) not in _TRANSFORM_ARGUMENTS.get(name, ()):
            return None
        steps.append(f"{name}({' '.join(numbers)})")
    return None if rest else " ".join(steps) or None


def _paint(value: str) -> str | None:
    if value in ("none", "currentcolor"):
        return value
    is_plain = re.fullmatch(r"#?[0-9a-z]+|(?:rgb|hsl)a?\([0-9a-z.,%/ +-]+\)", value)
    return value if is_plain and parse_colour(value) else None


def _dashes(value: str) -> str | None:
    return value if value == "none" else _list_of(_SIZE)(value)


ATTRIBUTES: dict[str, Reader] = {
    **dict.fromkeys(("cx", "cy", "x1", "y1", "x2", "y2"), _matching(_LENGTH)),
    **dict.fromkeys(("r", "rx", "ry", "width", "height"), _matching(_SIZE)),
    **dict.fromkeys(("x", "y", "dx", "dy"), _list_of(_LENGTH)),
    "points": _points,
    "d": _path,
    "transform": _transform,
    **dict.fromkeys(("fill", "stroke", "color"), _paint),
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity"), _matching(f"{_UNSIGNED}%?")),
    **dict.fromkeys(("stroke-dashoffset", "letter-spacing"), _matching(_LENGTH)),
    "fill-rule": _matching("nonzero|evenodd"),
    "stroke-width": _matching(_SIZE),
    "stroke-dasharray": _dashes,
    "stroke-linecap": _matching("butt|round|square"),
    "stroke-linejoin": _matching("miter|round|bevel"),
    "stroke-miterlimit": _matching(r"[1-9][0-9]*(?:\.[0-9]+)?"),
    "font-size": _matching(r"(?=[0-9.]*[1-9])[0-9]{0,3}(?:\.[0-9]+)?(?:px|pt|em|%)?"),
    "font-family": _matching(r"[A-Za-z0-9 ,'\"-]{1,200}"),
    "font-style": _matching("normal|italic|oblique"),
    "font-weight": _matching("normal|bold|[1-9]00"),
    "text-anchor": _matching("start|middle|end"),
    "dominant-baseline": _matching("auto|alphabetic|middle|central|hanging"),
    "display": _matching("none|inline"),
    "visibility": _matching("visible|hidden"),
}
