"""The Rebus header, which says what each symbol of the grid stands for."""

import re

from gridpress.model.codes import Code
from gridpress.model.letters import capitals, is_rebus
from gridpress.model.notes import Notes, quote

FRACTION = re.compile(r"[0-9]+/[0-9]+")
_PAIR = re.compile(r"(?<![^\s,])(\S)=(\S+?)(?=,?(?:\s|$)|,\S=)")
_CHOICE_SIGN = re.compile(r"(?<=[^/|])[/|](?=[^/|])")


def read_rebuses(header: str, notes: Notes) -> dict[str, list[str]]:
    """Each symbol's right answers: several for `1=O 1=A` in version 4, or `1=O/A` before it."""
    found: dict[str, list[str]] = {}
    for symbol, written in _PAIR.findall(header):
        value = capitals(written)
        choices = [value] if FRACTION.fullmatch(value) else _CHOICE_SIGN.split(value)
        if len(choices) > 1 and any(map(is_rebus, choices)):
            message = f"the rebus {quote(value)} was read as a choice, so each part of it is right"
            notes.warn(Code.REBUS, message, "Rebus")
        found.setdefault(symbol, []).extend(choices)
    return {symbol: list(dict.fromkeys(choices)) for symbol, choices in found.items()}


def repeats_a_symbol(header: str) -> bool:
    symbols = [symbol for symbol, _ in _PAIR.findall(header)]
    return len(set(symbols)) < len(symbols)
