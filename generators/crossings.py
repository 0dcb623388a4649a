"""Which slots cross which, for the searches that work on one part of a grid."""

from collections.abc import Collection, Hashable, Sequence


class Crossings:
    def __init__(self, slots: Sequence[Sequence[Hashable]]) -> None:
        self.slots = slots
        self.through: dict[Hashable, list[tuple[int, int]]] = {}
        """By cell, its slots and its position in each."""
        for slot, cells in enumerate(slots):
            for position, cell in enumerate(cells):
                self.through.setdefault(cell, []).append((slot, position))

    def of(self, slot: int) -> list[int]:
        others = (other for cell in self.slots[slot] for other, _ in self.through[cell])
        return [other for other in dict.fromkeys(others) if other != slot]

    def widened(self, area: Sequence[int], shut: Collection[int] = ()) -> list[int]:
        """`area`, and then the slots that cross it, other than those that are `shut`."""
        others = (other for slot in area for other in self.of(slot) if other not in shut)
        return list(dict.fromkeys([*area, *others]))
