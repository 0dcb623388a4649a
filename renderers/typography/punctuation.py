"""Dashes, ellipses and French spaces. In a clue, hyphens and dots may be blanks or Morse."""

import re

from gridpress.renderers.pdf.content.blocks import TIE
from gridpress.renderers.typography.marks import Edits, Marks

_MORSE = re.compile(r"\bmorse\b|морзе|(?<![\w.-])(?:\.++ ?-++|-++ ?\.++)[.-]*+(?![\w])", re.I)
_HYPHENS = re.compile(r"( ?)(-++)( ?)")
_THREE_DOTS = re.compile(r"(?<!\.)\.\.\.(?!\.)")
_DOTS_ALONE = re.compile(r"""["'“‘«„] ?\.\.\. ?["'”’»“](?!\w)""")
_WORD_BEFORE = re.compile(r"""(?:[^\W\d_]{2}|[\w][!?,)"”]{1,2})$""")
_WORD_AFTER = re.compile(r"""["“]?(?:[^\W\d_]{2}|[Ia][ '’])""")
_END_OF_A_SAYING = re.compile(r"""\w(?:[.!?]["”]?|["”])$""")
_FRENCH_SIGN = re.compile(r"""(?<=[\w)»”"…%.])( ?)([?!;:])(?=[?!]*+(?:[\s)»”"]|$))""")
# A blank stands among few words, as in "Rock -- roll".
_FEWEST_WORDS_BY_A_DASH = 3
_CONTEXT = 60


def dashes(line: str, marks: Marks) -> Edits:
    if "-" not in line or _MORSE.search(line):
        return
    for match in _HYPHENS.finditer(line):
        start, end = match.span()
        before = line[max(0, start - _CONTEXT) : start].rpartition("\n")[2]
        after = line[end : end + _CONTEXT].partition("\n")[0]
        if dash := _dash(match[0], before, after, marks):
            yield from _in_place_of(match, dash)


def _dash(typed: str, before: str, after: str, marks: Marks) -> str:
    left, right = before.rpartition(" ")[2], after.partition(" ")[0]
    if typed == " - ":
        is_sum = all(
            len(each.strip("(),.?")) == 1 or each.strip("(),.?").isdigit() for each in (left, right)
        )
        return marks.spaced_dash if _is_word(left) and _is_word(right) and not is_sum else ""
    if typed == "--" and left[-1:].isdigit() and right[:1].isdigit():
        return "–"
    if typed in ("--", "---"):
        is_pattern = left.isupper() and right.isupper()
        joins_words = _WORD_BEFORE.search(before) and _WORD_AFTER.match(after)
        return marks.closed_dash if joins_words and not is_pattern else ""
    # An em dash, so that a blank that is taken for a dash still looks like a blank.
    if typed in (" --", " -- ") and _END_OF_A_SAYING.search(before) and after[:1].isupper():
        return typed.replace("--", "—") if len(before.split()) >= _FEWEST_WORDS_BY_A_DASH else ""
    is_spaced = typed == " -- " or (typed == " --- " and not marks.may_be_blanks)
    is_dash = not marks.may_be_blanks or _parts_clauses(before, after)
    if is_spaced and is_dash and _is_word(left) and _is_word(right):
        return " — " if marks.closed_dash == "—" else marks.spaced_dash
    return ""


def _is_word(text: str) -> bool:
    return any(map(str.isalnum, text))


def _parts_clauses(before: str, after: str) -> bool:
    is_quoted = before.count('"') % 2 or before.count("“") > before.count("”")
    words = (sum(map(str.isalpha, (w[0] for w in side.split()))) for side in (before, after))
    return not is_quoted and min(words) >= _FEWEST_WORDS_BY_A_DASH


def _in_place_of(match: re.Match[str], dash: str) -> Edits:
    """Typed spaces keep their places, as a tag may stand between them and the hyphens."""
    start, end = match.span(2)
    if match[1]:
        yield start - 1, dash[0]
        dash = dash[1:]
    yield start, dash[:-1] if match[3] else dash
    yield from ((index, "") for index in range(start + 1, end))


def ellipses(line: str, _marks: Marks) -> Edits:
    if "..." not in line or not _is_word(line) or _MORSE.search(line) or _DOTS_ALONE.search(line):
        return
    for match in _THREE_DOTS.finditer(line):
        yield from enumerate(("…", "", ""), match.start())


def french_spaces(line: str, marks: Marks) -> Edits:
    if not marks.spaced_signs:
        return
    for match in _FRENCH_SIGN.finditer(line):
        if match[1]:
            yield match.start(), TIE
        elif match[2] in marks.spaced_signs:
            yield match.start(), TIE + match[2]
    for match in re.finditer("«( ?)(?=\\S)", line):
        yield (match.start(1), TIE) if match[1] else (match.start(), f"«{TIE}")
    for match in re.finditer("(?<=\\S)( ?)»", line):
        yield match.start(), TIE if match[1] else f"{TIE}»"
