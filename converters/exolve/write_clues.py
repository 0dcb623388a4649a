"""Writes the clue sections."""

from collections import Counter
from collections.abc import Iterator

from gridpress.converters.exolve import markup
from gridpress.converters.exolve.clue_line import FULL_STOP, LINK, split_at_enumeration
from gridpress.converters.exolve.corner_text import write_cell_text
from gridpress.converters.exolve.extras import ClueExtras, load, vetted_clue
from gridpress.converters.exolve.lights import ends
from gridpress.converters.exolve.notation import (
    direction_suffix,
    format_cell,
    is_cell_name,
    take_label,
)
from gridpress.converters.exolve.plan import Address, Plan
from gridpress.converters.exolve.read_clues import LIST_SECTIONS
from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueRef, Direction
from gridpress.model.codes import Code
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes
from gridpress.model.numbering import Light, Path
from gridpress.model.places import Where, cell_place
from gridpress.model.text import RichText, escape


def enumerated(
    text: str, enumeration: str, is_hidden: bool, rest: str, notes: Notes, place: Where
) -> str:
    """A clue's or a question's text, its enumeration, and the `rest` that follows it."""
    closing = f"({escape(enumeration)})"
    if enumeration and split_at_enumeration(closing) != ("", enumeration, False, ""):
        outcome = "left out" if is_hidden else "it is part of the text"
        notes.loss(
            Code.ENUMERATION, f"Exolve does not know this kind of enumeration; {outcome}", place
        )
        text += "" if is_hidden else " " + markup.write_beside_enumeration(closing)
        enumeration = ""
    marker = "[]" if rest else ""
    if enumeration:
        marker = f"{closing}*" if is_hidden else closing
    return " ".join(filter(None, (text or markup.EMPTY, marker, rest)))


class ClueWriter:
    def __init__(self, plan: Plan, deleted: list[list[int]], notes: Notes) -> None:
        self.plan, self.puzzle, self.notes = plan, plan.puzzle, notes
        self.layered = self.puzzle.layers > 1
        self._shown = dict(plan.shown)
        self.titles: dict[str, str] = {}
        """The relabelling that `sections` needs."""
        free_paths = (
            a.listed for a in plan.addresses.values() if not a.light and len(a.listed) > 1
        )
        self._free_cells = {position for path in free_paths for position in path}
        self._deleted = [light for light in plan.lights if self._is_deleted(light, deleted)]
        bracketed = [ref for ref, address in plan.addresses.items() if address.is_bracketed]
        self._bracketed = Counter(self.puzzle.clue(ref).label for ref in bracketed)
        self._shadowed = {
            (plan.directions[r.list_index], self.puzzle.clue(r).label) for r in bracketed
        }
        self._continuations = {c for _, clue in self.puzzle.each_clue() for c in clue.continuations}

    def can_link(self) -> bool:
        """Whether the engine would find every continuation by the name that it has here."""
        return all(
            len(set(clue.continuations)) == len(clue.continuations)
            and all(self._child(c) and not self.puzzle.clue(c).hints for c in clue.continuations)
            for _, clue in self.puzzle.each_clue()
        )

    @property
    def leaves_lights_unclued(self) -> bool:
        is_blank = any(not clue.text for _, clue in self.puzzle.each_clue())
        return is_blank or len(self.plan.claimed) + len(self._deleted) < len(self.plan.lights)

    def sections(self) -> list[tuple[str, list[str]]]:
        """Each section's heading and lines."""
        sections: dict[Direction | None, tuple[str, list[str]]] = {}
        for index in self.plan.order:
            clue_list, direction = self.puzzle.clue_lists[index], self.plan.directions[index]
            title = markup.write_text(clue_list.title) or markup.EMPTY
            lines = [
                line for n in range(len(clue_list.clues)) for line in self._lines(ClueRef(index, n))
            ]
            if direction in sections:
                sections[direction][1].extend([f"--- {title}", *lines])
            else:
                sections[direction] = (self._heading(direction, title), lines)
        for light in self._deleted:
            heading = self._heading(light.direction, "")
            sections.setdefault(light.direction, (heading, []))[1].append(self._deletion(light))
        if cell_texts := list(self._cell_texts()):
            # The last label that a cell is given is the one it shows.
            heading, lines = sections.pop(None, ("nodir:", []))
            sections[None] = (heading, lines + cell_texts)
        written = [
            i for each in sections for i in self.plan.order if self.plan.directions[i] is each
        ]
        if written != sorted(written):
            self.notes.loss(Code.LIST_ORDER, "Exolve needs the clue lists in another order")
        return list(sections.values())

    def _heading(self, direction: Direction | None, title: str) -> str:
        name, section = next(
            (name, section)
            for name, section in LIST_SECTIONS.items()
            if section.direction is direction
            and (not direction or name.startswith("3d") == self.layered)
        )
        if direction is None:
            return f"{name}: {title}"
        if title not in ("", DEFAULT_TITLES[direction]):
            self.titles[section.title_name] = title
        return f"{name}:"

    def _is_deleted(self, light: Light, deleted: list[list[int]]) -> bool:
        """An unclued run inside a variety grid's own entries is not a light at all."""
        if light in self.plan.claimed:
            return False
        if deleted:
            return [n for position in ends(light.cells) for n in position] in deleted
        return self._free_cells.issuperset(light.cells)

    def _deletion(self, light: Light) -> str:
        return f"{light.label} *" if light.label else f"{self._cell_prefix(light.cells[:1])}[-] *"

    def _cell_prefix(self, cells: Path) -> str:
        return "".join(f"#{format_cell(position, self.puzzle.grid)} " for position in cells)

    def _lines(self, ref: ClueRef) -> Iterator[str]:
        clue, address = self.puzzle.clue(ref), self.plan.addresses[ref]
        is_bare = clue == Clue(clue.label, cells=clue.cells) and not address.listed
        if is_bare and ref in self._continuations and address.light:
            return
        place = self.puzzle.clue_place(ref)
        extras = vetted_clue(load(clue.extensions, ClueExtras), self.notes, place)
        if clue.lead_in:
            yield self._lead_in(clue.lead_in)
        labels = ", ".join([self._own_label(clue, address), *map(self._child, clue.continuations)])
        body = self._body(clue, extras, place)
        # A full stop ends the labels, where the text could be taken for more of them.
        runs_on = (
            LINK.match(body) or FULL_STOP.match(body) or (clue.continuations and labels[-1] == "]")
        )
        yield f"{self._cell_prefix(address.listed)}{labels}{'.' if runs_on else ''} {body}"
        if extras.concise:
            yield f"  Concise: {markup.write_text(extras.concise)}"
        yield from (f"  Hint: {markup.write_text(hint)}" for hint in clue.hints)

    def _lead_in(self, text: RichText) -> str:
        line = markup.write_text(text)
        is_special = line.lower().startswith(("---", "hint:", "concise:", "#")) or "[" in line[:8]
        return (
            markup.entity_first(line) if is_special or take_label(line, self.layered)[0] else line
        )

    def _own_label(self, clue: Clue, address: Address) -> str:
        if address.listed and clue.label:
            self._shown[address.listed[0]] = clue.label
        return f"[{markup.write_label(clue.label)}]" if address.is_bracketed else clue.label

    def _cell_texts(self) -> Iterator[str]:
        """Lines that put right each cell that the clues' labels leave showing the wrong text."""
        for position, cell in each_cell(self.puzzle.grid):
            if not cell.marks and self._shown.get(position, "") == cell.shown_label:
                continue
            if cell.is_light:
                yield f"{self._cell_prefix((position,))}[{write_cell_text(cell)}]"
            else:
                self.notes.loss(
                    Code.MARKS, "Exolve has no text in blocks; left out", cell_place(position)
                )

    def _child(self, ref: ClueRef) -> str:
        """The name that leads the engine to this clue, or "" if none does."""
        clue, address = self.puzzle.clue(ref), self.plan.addresses[ref]
        if address.is_bracketed and not address.light:
            label = markup.write_label(clue.label)
            return f"[{label}]" if clue.label and self._bracketed[clue.label] == 1 else ""
        light, section = address.light, self.plan.directions[ref[0]]
        number, direction = (light.label, light.direction) if light else (clue.label, section)
        if not number or direction is None or (direction, number) in self._shadowed:
            return ""
        return number + direction_suffix(direction, self.layered)

    def _body(self, clue: Clue, extras: ClueExtras, place: Where) -> str:
        rest = []
        # One listed cell is only a start, unless the enumeration is (1).
        if clue.cells and (clue.cells_hidden or (len(clue.cells) == 1 and clue.enumeration != "1")):
            rest.append(f"[{self._cell_prefix(clue.cells).replace('#', '').strip()}]")
        if clue.answer:
            answer = markup.write_in_brackets(clue.answer)
            is_name = is_cell_name(answer.split()[0]) or take_label(answer, self.layered)[0]
            rest.append(f"[{markup.entity_first(answer) if is_name else answer}]")
        rest.append(extras.blanks)
        annotation = markup.write_beside_enumeration(clue.annotation)
        rest.append(
            markup.entity_first(annotation) if annotation.startswith(("[", "_")) else annotation
        )
        text = markup.write_clue_text(clue.text)
        return enumerated(
            markup.entity_first(text) if text == "*" else text,
            clue.enumeration,
            clue.enumeration_hidden,
            " ".join(filter(None, rest)),
            self.notes,
            place,
        )
