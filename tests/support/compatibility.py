"""Finds the CSS and JavaScript that our oldest browsers lack, by MDN's compatibility data."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import tinycss2

from tests.support.puzzles import ROOT

MINIMUMS = {"safari": "15.4", "safari_ios": "15.4", "chrome": "108", "firefox": "125"}

# The data has no name for these that a stylesheet or a script spells out.
_KNOWN_UNITS = {"px", "em", "rem", "mm", "pt", "vw", "vh", "dvh", "fr", "deg", "s", "ms"}
_NEWER_CSS = {
    "a range in a media query": r"@media[^{]*[<>]",
    "`or` in a media query": r"@media[^{]*\bor\b",
    "alternative text for content": r"\bcontent:[^;]*\" / \"",
    "safe alignment": r": safe ",
    "more than a line in text-decoration": r"text-decoration: [\w-]+ ",
    "a selector in :nth-child()": r":nth-(last-)?child\([^)]* of ",
}
_NEWER_SCRIPT = {
    "lookbehind": r"\(\?<[=!]",
    "a static block": r"\bstatic \{",
    "the v flag": r"/[dgimsy]*v[dgimsy]*[.,;)]",
}
_DEFINITION = r"^\s*(\w+)\(.*\) \{$|\b(?:class|function|const|let|get) (\w+)|(\w+): |this\.(\w+) = "


@cache
def _data() -> dict[str, Any]:
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def _version(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


def is_supported(feature: dict[str, Any], browsers: Iterable[str] = MINIMUMS) -> bool:
    def has(browser: str) -> bool:
        found = feature["__compat"]["support"].get(browser, [])
        minimum = _version(MINIMUMS[browser])
        return any(
            not each.keys() & {"prefix", "alternative_name", "flags"}
            and _version(each["version_added"] or "")
            and _version(each["version_added"]) <= minimum
            and minimum < _version(each.get("version_removed", "9999"))
            for each in (found if isinstance(found, list) else [found])
        )

    return all(map(has, browsers))


def _by_name(*trees: dict[str, Any], depth: int) -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = {}
    level = list(trees)
    for _ in range(depth):
        children = [(k, v) for tree in level for k, v in tree.items() if k != "__compat"]
        for name, feature in children:
            if "__compat" in feature:
                found.setdefault(name.removesuffix("_static"), []).append(feature)
        level = [feature for _, feature in children]
    return found


def _lacking(features: dict[str, list[dict[str, Any]]]) -> set[str]:
    """A name that several things have is let through if any one of them is supported."""
    return {name for name, each in features.items() if not any(map(is_supported, each))}


def newer_css(sheet: str) -> set[str]:
    """What is inside `@supports` is the stylesheet's own concern."""
    rules = _unguarded(tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True))
    text = tinycss2.serialize(rules)
    by_pattern = {name for name, pattern in _NEWER_CSS.items() if re.search(pattern, text)}
    return by_pattern | set(
        _newer_rules(rules, _lacking(_by_name(_data()["css"]["types"], depth=4)))
    )


def _unguarded(rules: list[Any]) -> list[Any]:
    return [each for each in rules if getattr(each, "at_keyword", "") != "supports"]


def _newer_rules(rules: list[Any], functions: set[str]) -> Iterator[str]:
    css = _data()["css"]
    for rule in _unguarded(rules):
        if rule.type == "declaration":
            yield from _newer_declaration(rule, functions)
            continue
        prelude = tinycss2.serialize(rule.prelude)
        if rule.type == "at-rule":
            known = css["at-rules"][rule.at_keyword]
            if not is_supported(known):
                yield f"@{rule.at_keyword}"
            names = re.findall(r"\((?:min-|max-)?([\w-]+)", prelude)
        else:
            known, names = css["selectors"], re.findall(r":([\w-]+)", prelude)
        yield from (name for name in names if name not in known or not is_supported(known[name]))
        inner = tinycss2.parse_blocks_contents(rule.content or [], True, True)
        if rule.type != "at-rule" and any(each.type != "declaration" for each in inner):
            yield "nesting"
        yield from _newer_rules(inner, functions)


def _newer_declaration(declaration: Any, functions: set[str]) -> Iterator[str]:
    name = declaration.name
    known = _data()["css"]["properties"].get(name, {})
    if not name.startswith("-") and not (known and is_supported(known)):
        yield name
        return
    tokens = list(declaration.value)
    for token in tokens:
        if token.type == "function":
            tokens.extend(token.arguments)
            if token.name in functions:
                yield f"{token.name}()"
        elif token.type == "dimension" and token.unit not in _KNOWN_UNITS:
            yield f"the unit {token.unit}"
        elif (
            token.type == "ident" and token.value in known and not is_supported(known[token.value])
        ):
            yield f"{name}: {token.value}"


def _interfaces() -> dict[str, Any]:
    return _data()["api"] | _data()["javascript"]["builtins"]


def newer_script(script: str) -> set[str]:
    """Finds classes and calls by name alone, passing over names that the script itself defines."""
    code = re.sub(r'"(?:[^"\\\n]|\\.)*"|^\s*(//|/?\*).*', "", script, flags=re.MULTILINE)
    methods = set(re.findall(r"\.(\w+)\(", code)) & _lacking(_by_name(_interfaces(), depth=2))
    in_window = _by_name(_interfaces(), _interfaces()["Window"], depth=1)
    globals_ = set(re.findall(r"(?<![\w.#])\w+(?=[(.])", code)) & _lacking(in_window)
    own = {"".join(each) for each in re.findall(_DEFINITION, code, re.MULTILINE)}
    by_pattern = {name for name, pattern in _NEWER_SCRIPT.items() if re.search(pattern, script)}
    return by_pattern | ((methods | globals_) - own)


def as_oldest_safari() -> str:
    """A script that takes out of a page each class, method and property that Safari 15.4 lacks."""
    lacking = {
        interface: [
            name.removesuffix("_static")
            for name, member in members.items()
            if "__compat" in member and not is_supported(member, ["safari"])
        ]
        for interface, members in _interfaces().items()
    }
    absent = [name for name, each in _interfaces().items() if not is_supported(each, ["safari"])]
    return f"""
        for (const [name, members] of Object.entries({json.dumps(lacking)})) {{
            const owners = [window[name], window[name]?.prototype, name === "Window" && window];
            for (const owner of owners.filter(Boolean))
                for (const member of members) Reflect.deleteProperty(owner, member);
        }}
        for (const name of {json.dumps(absent)}) Reflect.deleteProperty(window, name);
    """
