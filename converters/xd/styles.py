"""xd's likeness of CSS, in the Design section and in the attributes of links and images."""

import re
from collections import defaultdict

Style = dict[str, str]

_QUOTED = r"""'[^']*+'|"[^"]*+\""""
_RULE = re.compile(rf"""([^{{}}]*+)\{{((?:{_QUOTED}|[^{{}}])*+)\}}""")
_DECLARATION = re.compile(rf"(?:{_QUOTED}|[^;])++")


def read_declarations(text: str) -> Style:
    """`name: value` pairs, parted by any ";" that is not in quotes."""
    pairs = (each.partition(":") for each in _DECLARATION.findall(text) if each.strip())
    return {name.strip().lower(): unquoted(value) for name, _, value in pairs}


def read_rules(sheet: str) -> tuple[dict[str, Style], str]:
    """Each character's style, and whatever follows the last rule that could be read."""
    rules: dict[str, Style] = defaultdict(dict)
    done = 0
    while rule := _RULE.match(sheet, done):
        style = read_declarations(rule[2])
        for selector in rule[1].split(","):
            rules[selector.strip()] |= style
        done = rule.end()
    return dict(rules), sheet[done:].strip()


def unquoted(value: str) -> str:
    value = value.strip()
    return value[1:-1] if re.fullmatch(_QUOTED, value) else value
