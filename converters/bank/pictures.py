"""Finds the pictures that a list's rows name, and says which rows' cannot be had."""

import re
from collections.abc import Iterator

from gridpress.converters.bank.layout import Entry
from gridpress.converters.bank.remarks import Remarks
from gridpress.model.bank import Use
from gridpress.model.linked_pictures import (
    NoPicture,
    Purpose,
    about_picture,
    find_picture,
    is_picture_name,
)
from gridpress.model.picture_clues import picture_names

_TEXT_AND_NAME = re.compile(r"(.*\S)(?: [-–—|] |\t|[,;] )(\S+)")


def with_pictures(entries: list[Entry], use: Use, remarks: Remarks) -> Iterator[Entry]:
    """No file's name is left among the clues. A row that is left with no clue is dropped."""
    names = picture_names([clue for each in entries for clue in each.clues])
    for entry in entries:
        if "." in entry.answer and any(map(is_picture_name, entry.answer.split())):
            reason = 'its answer holds a picture\'s name; type it as in "cat - cat.png"'
            remarks.dropped(entry.answer, reason, entry.place)
        elif not entry.links and names.isdisjoint(entry.clues):
            yield entry
        else:
            parts = [_parted(each) if each in names else (each, "") for each in entry.clues]
            links = [*entry.links, *(link for _, link in parts if link)]
            bare = entry._replace(clues=[text for text, _ in parts if text], links=links)
            yield from [bare] if use is Use.WORDSEARCH else _with_found(bare, remarks)


def _parted(clue: str) -> tuple[str, str]:
    """The text and the name in "It purrs - cat.png", unless all of that is a file's name."""
    if parts := _TEXT_AND_NAME.fullmatch(clue):
        try:
            find_picture(clue, Purpose.CLUE)
        except NoPicture:
            return parts[1], parts[2]
    return "", clue


def _with_found(entry: Entry, remarks: Remarks) -> Iterator[Entry]:
    pictures, faults = [], []
    for link in entry.links:
        try:
            pictures.append(find_picture(link, Purpose.CLUE))
        except NoPicture as reason:
            faults.append(about_picture(link, reason))
    if not pictures and not entry.clues:
        remarks.no_picture(entry.answer, faults[0], entry.place, is_dropped=True)
        return
    for fault in faults:
        remarks.no_picture(entry.answer, fault, entry.place, is_dropped=False)
    yield entry._replace(clues=entry.clues or [""], pictures=pictures)
