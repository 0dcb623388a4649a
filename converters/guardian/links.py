"""Joins linked entries up.

Older files list only two parts in any `group`, so a third names its head without being named by
it. The enumeration then has to show where it goes.
"""

from collections import defaultdict
from itertools import accumulate, permutations

from gridpress.converters.common.drafts import Draft
from gridpress.converters.guardian.shapes import Entry
from gridpress.model.codes import Code
from gridpress.model.enumeration import parts, split_closing
from gridpress.model.notes import Notes

_MOST_PARTS_PUT_IN_ORDER = 6


def link(entries: list[Entry], drafts: list[Draft], notes: Notes) -> set[Draft]:
    """Returns the parts whose place in their entry the file does not have right."""
    misplaced: set[Draft] = set()
    ids = [entry.id or f"{entry.number}-{entry.direction}" for entry in entries]
    by_id = dict(zip(ids, drafts, strict=True))
    by_named_head: dict[str, list[Draft]] = defaultdict(list)
    names = {draft: entry.name for entry, draft in zip(entries, drafts, strict=True)}
    for own, entry, draft in zip(ids, entries, drafts, strict=True):
        head, *tails = entry.group or [own]
        if head != own:
            by_named_head[head].append(draft)
            continue
        draft.continuations = [by_id[t] for t in tails if by_id.get(t, draft) is not draft]
        if len(draft.continuations) < len(tails):
            message = "a linked entry names itself again, or a part that is not there; left out"
            notes.loss(Code.LINKS, message, entry.name)
    for head_id, members in by_named_head.items():
        first = by_id.get(head_id)
        listed = set(first.continuations if first else ())
        unlisted = [each for each in members if each not in listed and each is not first]
        if unlisted and first and (order := _only_order(first, unlisted)):
            first.continuations = order
            misplaced.update(order)
            message = "a linked entry lists only some of its parts; its enumeration placed the rest"
            notes.warn(Code.LINKS, message, names[first])
        elif unlisted:
            misplaced.update(listed)
            message = "the file does not say where in its linked entry a part goes; left unlinked"
            notes.loss(Code.LINKS, message, *(names[each] for each in unlisted))
    return misplaced


def _only_order(head: Draft, unlisted: list[Draft]) -> list[Draft]:
    """The one order in which every part ends with a word. Empty unless there is just one."""
    tails = [*head.continuations, *unlisted]
    if len(tails) > _MOST_PARTS_PUT_IN_ORDER:
        return []
    word_ends = list(accumulate(length for length, _ in parts(split_closing(head.clue.text)[1])))

    def fits(order: tuple[Draft, ...]) -> bool:
        ends = list(accumulate(len(each.clue.cells) for each in (head, *order)))
        return ends[-1:] == word_ends[-1:] and set(ends) <= set(word_ends)

    orders = list(filter(fits, permutations(tails)))
    return list(orders[0]) if len(orders) == 1 else []
