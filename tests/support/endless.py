"""Puzzles from the JavaScript filler, and a judge of them that shares no code with it."""

import json
import re
import subprocess
from itertools import groupby

from tests.support.puzzles import ROOT

DRIVER = ROOT / "tests/support/filler.cjs"


def made_by(site, size, seeds):
    command = ["node", DRIVER, site, size, *map(str, seeds)]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    return list(map(json.loads, lines))


def answers_in(rows):
    """Those across, and then those down, each in the order of its first cell."""

    def runs(lines):
        for number, line in enumerate(lines):
            for is_light, run in groupby(enumerate(line), lambda cell: bool(cell[1])):
                places, letters = zip(*run, strict=True)
                if is_light and len(letters) > 1:
                    yield number, places[0], "".join(letters)

    down = sorted((row, column, word) for column, row, word in runs(zip(*rows, strict=True)))
    return [word for _, _, word in (*runs(rows), *down)]


def is_in_one_piece(rows):
    lights = {(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter}
    edge = [lights.pop()]
    for row, column in edge:
        near = lights & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        lights -= near
        edge += near
    return not lights


def faults_in(made, size, bank, stem):
    """`bank` has each answer's clues, and `stem` takes a word in lower case."""
    rows, answers = made["rows"], answers_in(made["rows"])
    texts = [text for text, _ in made["clues"]]
    stems = [stem(answer.lower()) for answer in answers]
    if size != f"{len(rows[0])}x{len(rows)}":
        yield "another size"
    if not is_in_one_piece(rows):
        yield "in pieces"
    if len(set(stems)) < len(stems):
        yield f"a repeat or a shared stem: {answers}"
    if len(set(texts)) < len(texts):
        yield "a clue twice"
    for answer, (text, lengths) in zip(answers, made["clues"], strict=True):
        if text not in bank.get(answer, ()):
            yield f"{text!r} is no clue for {answer}"
        if lengths and sum(map(int, re.findall(r"\d+", lengths))) != len(answer):
            yield f"{answer} is not ({lengths})"
        named = set(re.findall(r"\w+", text.upper())).intersection(answers)
        if any(len(each) >= (3 if each == answer else 5) for each in named):
            yield f"{text!r} gives away {named}"
