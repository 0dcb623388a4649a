"""Adds a list's entries to a bank, naming each that is left out or joins another."""

from gridpress.converters.bank import typed
from gridpress.converters.bank.layout import Entry
from gridpress.converters.bank.pictures import with_pictures
from gridpress.converters.bank.remarks import Remarks
from gridpress.converters.common.clue_text import split_enumeration_for
from gridpress.converters.sheet.damage import damage, note_damage
from gridpress.model.bank import USUAL_SCORE, Bank, Clued, Use, listed_form, normalise_answer
from gridpress.model.codes import Code
from gridpress.model.enumeration import split_closing, total_length
from gridpress.model.letters import graphemes
from gridpress.model.limits import MAX_SIDE, check_text_length
from gridpress.model.notes import quote
from gridpress.model.places import Where
from gridpress.model.text import tidy

# A longer list is a bank, which is meant to have several clues for an answer.
_MOST_ENTRIES_OF_ONE_PUZZLE = 40


def add_entries(entries: list[Entry], bank: Bank, remarks: Remarks) -> int:
    """Returns how many answers they have."""
    clued = sum(1 for each in entries if each.clues or each.links)
    needs_clue = bank.use is Use.CROSSWORD and 2 * clued > len(entries)
    is_short = len(entries) <= _MOST_ENTRIES_OF_ONE_PUZZLE
    spellings: dict[str, str] = {}
    last_place: Where = ""
    for entry in with_pictures(entries, bank.use, remarks):
        written = _without_remarks(entry, remarks)
        try:
            answer, enumeration = usable_answer(written, bank.language)
            if needs_clue and not entry.clues:
                raise ValueError("it has no clue; add one, or use wordsearch")
        except ValueError as reason:
            remarks.dropped(entry.answer or " ".join(entry.clues), str(reason), entry.place)
            continue
        clues = [_clued(text, answer, enumeration, entry, remarks) for text in entry.clues]
        if entry.pictures:
            clues = [clue._replace(picture=each) for clue in clues for each in entry.pictures]
        if answer not in spellings:
            spellings[answer] = written
            if written.upper() != answer:
                bank.spellings.setdefault(answer, listed_form(written, bank.language))
        elif spellings[answer].casefold() != written.casefold():
            _note_merger(written, spellings[answer], answer, entry, remarks)
        elif all(each in bank.clues.get(answer, ()) for each in clues):
            remarks.warn(Code.DUPLICATE, written, "repeats an earlier row", entry.place)
        elif is_short and not (entry.pictures and entry.place == last_place):
            remark = "is there again with another clue; a puzzle gets one of them"
            remarks.warn(Code.DUPLICATE, written, remark, entry.place)
        last_place = entry.place
        bank.add(answer, USUAL_SCORE if entry.score is None else entry.score, clues)
    return len(spellings)


def _without_remarks(entry: Entry, remarks: Remarks) -> str:
    if entry.answer.isalpha():
        return entry.answer
    bare, asides = typed.bare_answer(entry.answer)
    if not all(map(typed.is_grammar, asides)):
        remarks.doubt(entry.answer, "was read without what it has in brackets", entry.place)
    return bare


def usable_answer(written: str, language: str) -> tuple[str, str]:
    """Its letters and its enumeration. Raises ValueError with the reason, if it is of no use."""
    if not written:
        raise ValueError("it has no answer")
    if not written.isalpha() and damage(written):
        raise ValueError("a spreadsheet seems to have made a date, a number or an error of it")
    answer, enumeration = normalise_answer(written, language)
    if len(answer) > MAX_SIDE:
        raise ValueError("its answer is longer than any grid")
    return answer, enumeration


def _clued(text: str, answer: str, enumeration: str, entry: Entry, remarks: Remarks) -> Clued:
    check_text_length(len(text), entry.place)
    note_damage(text, entry.place, remarks.notes)
    length = len(graphemes(answer))
    bare, own = split_enumeration_for(tidy(text), length)
    if entry.pictures and not own:
        # A bank keeps the word lengths of a picture alone as all of its text.
        rest, closing = split_closing(bare)
        bare, own = (rest, closing) if total_length(closing) == length else (bare, "")
    return Clued(bare, own or enumeration)


def _note_merger(written: str, earlier: str, answer: str, entry: Entry, remarks: Remarks) -> None:
    code = Code.DUPLICATE if (written + earlier).isascii() else Code.ACCENT
    if remarks.has_room(code):
        message = f"{quote(earlier)} and {quote(written)} became one answer, {quote(answer)}"
    else:
        message = "two answers that have the same letters in a grid became one"
    remarks.notes.warn(code, message, entry.place)
