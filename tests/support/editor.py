"""An editor's eye on a finished grid. It shares no code with the generators or with `check`."""

import re

from tests.support.puzzles import rows


def words_in(lines):
    columns = ["".join(column) for column in zip(*lines, strict=True)]
    return re.findall(r"[^.\s]{2,}", " ".join([*lines, *columns]))


def answers(puzzle):
    return words_in(rows(puzzle))


def clued(puzzle):
    """Each answer with its clue."""
    return {
        "".join(puzzle.cell(at).solution for at in clue.cells): clue
        for _, clue in puzzle.each_clue()
    }


def regular_forms(word):
    short = word.removesuffix("E")
    return {word + "S", short + "ED", short + "ING", re.sub("Y$", "IES", word)} - {word}


def inflected_pairs(words):
    """Short words are left out, as BED is no form of BE."""
    return [(x, form) for x in words if len(x) > 3 for form in regular_forms(x).intersection(words)]


def shared_long_words(puzzle):
    """Those of four letters or more, going by the enumerations."""
    owners = {}
    for answer, clue in clued(puzzle).items():
        start = 0
        for length in map(int, re.findall(r"\d+", clue.enumeration) or [len(answer)]):
            owners.setdefault(answer[start : start + length], set()).add(answer)
            start += length
    grammar = {"FROM", "HAVE", "INTO", "THAT", "WITH", "YOUR"}
    return [x for x, found in owners.items() if len(x) > 3 and len(found) > 1 and x not in grammar]


def clue_faults(puzzle):
    texts = {answer: clue.text.plain.upper() for answer, clue in clued(puzzle).items()}
    faults = [text for text in texts.values() if text and list(texts.values()).count(text) > 1]
    for own, text in texts.items():
        named = set(re.findall(r"\w+", text)) & texts.keys()
        faults += [f"{own}: {text}" for word in named if len(word) > (2 if word == own else 4)]
    return faults


def under_checked(puzzle):
    """The words of a British grid with fewer than half their letters checked, or two together."""
    across = rows(puzzle)
    found = []
    for lines in (across, ["".join(column) for column in zip(*across, strict=True)]):
        padded = ["." * len(lines[0]), *lines, "." * len(lines[0])]
        for above, line, below in zip(padded, padded[1:], padded[2:], strict=False):
            for word in re.finditer(r"[^.]{2,}", line):
                marks = "".join("xu"[above[n] == below[n] == "."] for n in range(*word.span()))
                if "uu" in marks or marks.count("u") > marks.count("x"):
                    found.append(word[0])
    return found


def assert_acceptable(puzzle):
    words = answers(puzzle)
    assert len(set(words)) == len(words)
    assert inflected_pairs(words) == []
    assert shared_long_words(puzzle) == []
    assert clue_faults(puzzle) == []
