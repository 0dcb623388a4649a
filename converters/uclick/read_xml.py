"""Reads Uclick XML, where every value is an attribute."""

from gridpress.converters.common.clue_collector import ClueCollector, labels_in_order
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.loose_markup import read_markup
from gridpress.converters.common.xml_tree import note_unknown_children, parse, required
from gridpress.converters.uclick.fields import puzzle_of, take_grid, unescaped
from gridpress.model.notes import Notes
from gridpress.model.numbering import STEPS
from gridpress.model.puzzle import Puzzle


def read_xml(file: InputFile, notes: Notes) -> Puzzle:
    root = parse(file, notes)
    crossword = root if root.tag == "crossword" else required(root, "crossword")
    fields = {each.tag: each.attrib["v"] for each in crossword if "v" in each.attrib}
    note_unknown_children(crossword, {*fields, *STEPS}, notes)
    grid = take_grid(fields)
    clues = ClueCollector(notes, read_markup)
    for direction in STEPS:
        elements = list(required(crossword, direction))
        labels = [each.get("cn", "").lstrip("0") for each in elements]
        if elements and not any(labels):
            labels = labels_in_order(grid, direction, len(elements))
        for element, label in zip(elements, labels, strict=True):
            text, answer = (unescaped(element.get(name, "")) for name in "ca")
            clues.add(direction, label, text, answer=answer)
    return puzzle_of(grid, clues.lists, {k: unescaped(v) for k, v in fields.items()}, notes)
