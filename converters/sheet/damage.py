"""What a spreadsheet makes of text that looks like a date, a number or a formula."""

import re

from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration, total_length
from gridpress.model.notes import Notes, quote
from gridpress.model.places import Where

_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|"
    "mrz|mär|mai|okt|dez|gen|mag|giu|lug|ago|set|ott|dic|ene|abr|janv|févr|avr|juil|déc)"
)
_FORMS = re.compile(
    rf"(?P<a_date>\d\d?(?:-|\. ){_MONTH}\.?(?:-\d{{2,4}})?|{_MONTH}-\d\d"
    r"|\d{4}-\d\d-\d\d(?: [\d:]{8})?|\d\d?([/.])\d\d?\2(?:\d\d){1,2})"
    r"|(?P<a_number>\d(?:[.,]\d+)?E\+\d+)"
    r"|(?P<an_error>#(?:N/A|[A-Z/0]{3,9}[!?])|Err:5\d\d)",
    re.IGNORECASE,
)
_LONGEST_FORM = 20
# "(5)" is minus five to an accountant, "4,3" is a fraction in much of Europe, and 5 may be 5.0.
_ENUMERATION_AS_NUMBER = re.compile(r"-\d+(?:[.,]\d+)?|\d+\.\d+")
_DAY_NUMBER = re.compile(r"\d{5}")
_ADVICE = "format the column as text, and type it again"


def damage(text: str) -> str:
    """What to tell the user, if `text` looks like a spreadsheet's doing."""
    found = _FORMS.fullmatch(text) if len(text) <= _LONGEST_FORM else None
    return _made_into(text, str(found.lastgroup).replace("_", " ")) if found else ""


def note_damage(text: str, place: Where, notes: Notes) -> None:
    if message := damage(text):
        notes.warn(Code.SPREADSHEET, message, place)


def mended_enumeration(text: str, length: int | None, place: Where, notes: Notes) -> str:
    """The enumeration that was typed, or none if that cannot be told. `length` is the answer's."""
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", text)
    if _ENUMERATION_AS_NUMBER.fullmatch(text):
        typed = text.lstrip("-").replace(".", ",")
        if length in (None, total_length(typed)):
            message = f"a spreadsheet seems to have made {quote(text)} of the enumeration ({typed})"
            notes.warn(Code.SPREADSHEET, f"{message}, which was used", place)
            return typed
        message = _made_into(text, "a number")
    else:
        message = _made_into(text, "a date") if _DAY_NUMBER.fullmatch(text) else damage(text)
    if message:
        notes.loss(Code.SPREADSHEET, f"an enumeration was left out: {message}", place)
        return ""
    return normalise_enumeration(text)


def _made_into(text: str, what: str) -> str:
    return f"{quote(text)} looks like {what} that a spreadsheet made of what was typed; {_ADVICE}"
