"""Joins the player's modules into a classic script, as Chromium runs no module from file://.

Each module keeps a scope of its own. Whatever this cannot join faithfully, it refuses.
"""

import posixpath
import re
from collections.abc import Callable
from functools import cache

from gridpress.model.kinds import Kind
from gridpress.model.notes import SetupError
from gridpress.renderers.assets import TEMPLATES, asset

_IMPORT = re.compile(r'^import\s+\{([^}]*)\}\s+from\s+"(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function\*?|class|const) ([\w$]+)", re.MULTILINE)
_OTHER_MODULE_SYNTAX = re.compile(
    r"(?:^|[;}] ?)(?:import|export)[\s{*\"].*|(?<![\w#.])import[.(].*", re.MULTILINE
)
_TOP_LEVEL_AWAIT = re.compile(r"^(?!\s)(?!.*\basync\b).*\bawait\b.*", re.MULTILINE)
# Only comments that have their lines to themselves, which no pattern or one-line string can hold.
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?:(?!\*/)[\s\S])*\*/[ \t]*)$", re.MULTILINE)
_DECLARATION = re.compile(r"^([\w-]+): ", re.MULTILINE)
# Not that of a loop with no body, nor one that may be in a comment.
_LAST_SEMICOLON = re.compile(r"^(?!for |while |.*//)(.*);\n}", re.MULTILINE)
_TYPE_CAST = re.compile(r"/\*\* @type \{.*?\} \*/ ")


def player(kind: Kind) -> str:
    return script(f"player/{kind}/main.js")


@cache
def script(entry: str) -> str:
    """The module `entry` and all that it imports."""
    return _with_lines_joined(Bundler(asset).join(entry))


@cache
def stylesheet(player: str = "") -> str:
    """For the page of a folder in `player/`, or else for the index and the like."""
    own = f"player/{player}/style.css" if player else "styles/index.css"
    shared = (f"styles/{name}.css" for name in ("base", "grid", "clues", "play"))
    return styles(*shared, own, "styles/print.css")


def styles(*names: str) -> str:
    texts = (asset(name) for name in names if (TEMPLATES / name).is_file())
    lines = _DECLARATION.sub(r"\1:", _compact("\n".join(texts)))
    return _with_lines_joined(lines).replace(" {", "{") + "\n"


@cache
def drawing_stylesheet() -> str:
    """Few puzzles have shapes or decorators, so only their own pages carry it."""
    return _compact(asset("styles/shapes.css"))


class Bundler:
    """Each module becomes a function that returns its exports, after those that it imports."""

    def __init__(self, load: Callable[[str], str]) -> None:
        self.load = load
        self._variables: dict[str, str] = {}
        self._exports: dict[str, list[str]] = {}
        self._parts: list[str] = []

    def join(self, entry: str) -> str:
        self._include(entry)
        return '(() => {\n"use strict";\n' + "\n".join(self._parts) + "\n})();\n"

    def _include(self, name: str) -> None:
        if name in self._exports:
            return
        if name in self._variables:
            raise _refusal(name, "it imports itself, by way of other modules")
        self._variables[name] = f"$module{len(self._variables)}"
        source = _COMMENT.sub("", self.load(name))
        body = _IMPORT.sub(lambda match: self._import(name, match[1], match[2]), source)
        body = _compact(_EXPORT.sub(r"\1 \2", body))
        if other := _OTHER_MODULE_SYNTAX.search(body):
            raise _refusal(name, f"only named imports and exports are supported: {other[0]}")
        if any(map(_leaves_a_string_open, body.split("\n"))):
            raise _refusal(name, "a string that spans lines would lose its indents")
        if waiting := _TOP_LEVEL_AWAIT.search(source):
            raise _refusal(name, f"a classic script cannot await at its top level: {waiting[0]}")
        self._exports[name] = [exported for _, exported in _EXPORT.findall(source)]
        result = f"return {{ {', '.join(self._exports[name])} }};"
        self._parts.append(f"const {self._variables[name]} = (() => {{\n{body}\n{result}\n}})();")

    def _import(self, importer: str, names: str, path: str) -> str:
        module = posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
        self._include(module)
        wanted = [each.strip() for each in names.split(",") if each.strip()]
        if missing := [each for each in wanted if each not in self._exports[module]]:
            raise _refusal(importer, f"{module} does not export {missing[0]}")
        return f"const {{ {', '.join(wanted)} }} = {self._variables[module]};\n"


def _leaves_a_string_open(line: str) -> bool:
    return line.endswith("\\") or line.replace("\\`", "").count("`") % 2 == 1


def _refusal(name: str, cause: str) -> SetupError:
    return SetupError(f"the script {name} cannot be bundled: {cause}")


def _compact(source: str) -> str:
    lines = _TYPE_CAST.sub("", _COMMENT.sub("", source)).split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


def _with_lines_joined(source: str) -> str:
    """Where the line's end plainly says nothing. One with `//` in it may end in a comment."""
    lines = _LAST_SEMICOLON.sub(r"\1}", source).split("\n")
    return "".join(
        x if x.endswith((";", "{", "}", ",", "(")) and "//" not in x else f"{x}\n" for x in lines
    )
