"""One line as people type it: its number or bullet, its separator, and remarks in brackets."""

import re
from typing import NamedTuple

from gridpress.model.text import tidy

_BULLETS = "•◦▪▫■□●○‣⁃·∙*✓✔☐➢➤►→>\uf0a7\uf0b7\uf0d8\uf0fc–—-"
_SURE_MARK = re.compile(
    rf"(?:(?:\(\d{{1,4}}\)|#?\d{{1,4}}(?:\.?\)|\.-?(?!\d)|[、．）])|\(?[a-zA-Z]\)|[①-⑳]|o\t"
    rf"|[{_BULLETS}])\s*+){{1,3}}(?=\S)"
)
_POSSIBLE_MARK = re.compile(
    r"(?:#?\d{1,3}(?:\s*+[-–—:,;]|\s)|(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s|o\s)\s*+(?=\S)"
)
"""These could start an answer, as in "101 Dalmatians" or "E. coli"."""

_BRACKETS = r"[(（][^()（）]{0,500}[)）]|\[[^\[\]]{0,500}\]"
_PAIRING = (
    r"(?<= )[-‐–−]|[-‐–−](?=\s)|--|—|[=→：]|(?<!\d):(?!//)|:(?![\d/])|\.{4}|…{2}|(?<= )\.{3}(?= )"
)
_LISTING = r"\t|\||   |[，；、]|[,;](?![\s\d])|(?<!\d)[,;](?=\d)"
_STRONG = re.compile(rf"{_BRACKETS}|(?P<pairing>{_PAIRING})|(?P<listing>{_LISTING})")
_PART_OF_SPEECH = (
    r"(?:n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|det|pl|sing|sg|m|f|nm|nf|nt|agg|avv|s|"
    r"noun|verb|adjective|adverb|preposition|pronoun|conjunction|plural|phr|phrase|phrasal|"
    r"nom|verbe|adjectif|sustantivo|verbo|adjetivo|nomen|adjektiv|der|die|das|сущ|гл|прил)"
)
_GRAMMAR = re.compile(rf"(?:{_PART_OF_SPEECH}(?:[\s.,/&]++|$)){{1,4}}", re.IGNORECASE)
_ABBREVIATION = r",? (?:n|v|adj|adv|prep)\."
_FINAL_ABBREVIATION = re.compile(rf"{_ABBREVIATION}$")
_WEAK = re.compile(rf"{_BRACKETS}|(?P<pairing>{_ABBREVIATION}(?= ))|(?P<listing>[,;،؛]|  | / )")
_REST_OF_SEPARATOR = re.compile(r"\s*+(?:(?:[-‐–—−=→:>]++|\.{4,}+|…{2,}+)(?:\s++|$))?")
_LONG_SEPARATOR = {"-": "->", "=": "=>", ".": ".", "…": "…."}
_REMARK = re.compile(rf"(?:^|(?<=\s)|(?=（))(?:{_BRACKETS}|/[^/]{{1,40}}/)|{_ABBREVIATION}$")
_GLUED_REMARK = re.compile(rf"(?<=\w)(?=\({_PART_OF_SPEECH}\.\)|\([^()]{{4,500}}\)$)")
_HYPHEN = re.compile(r"(?<=\w\w)[-–](?=\w+ \w)")
_WRITING_SPACE = re.compile(r"[\s_.…]*+")
_BETWEEN_WORDS = re.compile(r"[,;|\t，；、،؛]|  ")


class Split(NamedTuple):
    answer: str
    clue: str = ""
    is_pair: bool = False
    """The separator is one that never parts the words of a mere list, such as a dash."""


def unmarked(text: str, *, are_all_marked: bool) -> str:
    """Without its number or bullet."""
    mark = _SURE_MARK.match(text) or (_POSSIBLE_MARK.match(text) if are_all_marked else None)
    return text[mark.end() :] if mark else text


def split_strongly(text: str) -> Split | None:
    """At the first tab, dash, colon or the like that is outside brackets."""
    return _split_at(_STRONG, text)


def split_weakly(text: str) -> Split | None:
    """At the signs that an answer may also hold: a comma, two spaces, or brackets."""
    text = _FINAL_ABBREVIATION.sub("", _GLUED_REMARK.sub(" ", text))
    split = _split_at(_WEAK, text)
    for remark in _REMARK.finditer(text):
        before, after = text[: remark.start()].strip(), text[remark.end() :].strip()
        if split and remark.start() > len(split.answer):
            break
        if before and after.strip(".") and not after.startswith((",", ";", "(", "[")):
            return Split(text[: remark.end()], after, is_pair=True)
        if before and not split and not is_grammar(remark[0]):
            return Split(before, remark[0][1:-1].strip(), is_pair=True)
    return split


def holds_a_clue(answer: str) -> bool:
    """Whether text follows a weak separator in it, as in "cow (f.) big animal"."""
    split = None if answer.endswith((")", "]", "）", "/")) else split_weakly(answer)
    return bool(split and split.clue)


def split_at_hyphen(text: str) -> Split | None:
    """As in "lava-hot rock"."""
    found = _HYPHEN.search(text)
    return Split(text[: found.start()], text[found.end() :], is_pair=True) if found else None


def _split_at(separators: re.Pattern[str], text: str) -> Split | None:
    found = next((each for each in separators.finditer(text) if each.lastgroup), None)
    if found is None or not found.start():
        return None
    rest = text[found.end() :].lstrip(_LONG_SEPARATOR.get(found[0][-1], ""))
    clue = after_separator(rest)
    is_pair = found.lastgroup == "pairing" or clue != rest.strip()
    if not is_pair and clue.count('"') == 2 and clue[0] == clue[-1] == '"':
        clue = clue[1:-1]
    return Split(text[: found.start()].strip(), clue, is_pair)


def after_separator(text: str) -> str:
    """Less the dash that follows a tab, and nothing at all if it is a line to write on."""
    if _WRITING_SPACE.fullmatch(text) and (not text.strip() or "___" in text or "...." in text):
        return ""
    rest = _REST_OF_SEPARATOR.match(text)
    return text[rest.end() if rest else 0 :].strip()


def words_in(text: str) -> list[str]:
    """Of a line that lists several."""
    words = map(str.strip, _BETWEEN_WORDS.split(_FINAL_ABBREVIATION.sub("", text)))
    return list(filter(None, words))


def is_grammar(remark: str) -> bool:
    """Whether it is a part of speech, a gender or a length, which no puzzle misses."""
    inside = remark.strip("()[]（）, ")
    return bool(_GRAMMAR.fullmatch(inside) or re.fullmatch(r"\d\d?(?:[-, ]+\d\d?)*", inside))


def bare_answer(text: str) -> tuple[str, list[str]]:
    """Without its remarks in brackets, which come second. A sheet's [rebus] is part of it."""
    text = _GLUED_REMARK.sub(" ", tidy(text)).strip("*_ ")
    remarks = _REMARK.findall(text)
    bare = _REMARK.sub("", text)
    if not bare.strip() or re.fullmatch(r"\S*\[\w+\]\S*", text):
        bare, remarks = text, []
    bare = " ".join(re.sub(r"[\[\]]", "", bare).split()).rstrip("*_ ,;:=–—-")
    return bare[1:-1] if bare[:1] == bare[-1:] == '"' else bare, remarks


def has_pairs(lines: list[str]) -> bool:
    """Whether most of them are like "word - clue"."""
    splits = [split_strongly(unmarked(x.strip(), are_all_marked=True)) for x in lines if x.strip()]
    return 2 * sum(1 for each in splits if each and each.is_pair and each.clue) > len(splits)
