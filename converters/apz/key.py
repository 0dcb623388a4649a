"""An APZ's key: for each answer, the numbers of its letters in the quotation, from 1."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random

from gridpress.model.letters import capitals, graphemes
from gridpress.model.notes import PuzzleError, quote

Key = list[list[int]]


def letter_test(lines: list[str], answers: list[str], quotation: str) -> Callable[[str], bool]:
    """Digits that the answers leave out, such as a year's, are given like punctuation."""
    if answers:
        has_digits = any(map(str.isnumeric, "".join(answers)))
    else:
        letters = sum(each[0].isalpha() for each in graphemes(quotation))
        has_digits = len(re.findall("[0-9]+", " ".join(lines))) != letters
    return str.isalnum if has_digits else str.isalpha


def read_key(lines: list[str], answers: list[str], letters: list[str]) -> Key:
    """A file may give the key, the answers or both. `letters` are the quotation's."""
    spelt = [[x for x in graphemes(capitals(each)) if x[0].isalnum()] for each in answers]
    if not lines and not answers:
        raise PuzzleError("an APZ file needs a <gridkey> or <answers>")
    if [] in spelt:
        raise PuzzleError("has no letters", f"line {spelt.index([]) + 1} of <answers>")
    if not lines:
        return _dealt(spelt, letters)
    key = [_numbers(line, index) for index, line in enumerate(lines, 1)]
    _check_numbers(key, len(letters))
    if answers:
        _check_answers(key, spelt, letters)
    return key


def _numbers(line: str, index: int) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,9}(?:[\s,]+[0-9]{1,9})*,?", line):
        raise PuzzleError(f"{quote(line)} should be numbers", f"line {index} of <gridkey>")
    return list(map(int, re.findall("[0-9]+", line)))


def _check_numbers(key: Key, total: int) -> None:
    uses = Counter(number for numbers in key for number in numbers)
    for number in sorted({*uses, *range(1, total + 1)}):
        if not 1 <= number <= total:
            raise PuzzleError(f"has {number}, but the quotation has {total} letters", "<gridkey>")
        if uses[number] != 1:
            fault = f"has {number} more than once" if uses[number] else f"lacks {number}"
            raise PuzzleError(fault, "<gridkey>")


def _check_answers(key: Key, answers: list[list[str]], letters: list[str]) -> None:
    if len(answers) != len(key):
        raise PuzzleError(f"has {len(answers)} lines, but <gridkey> has {len(key)}", "<answers>")
    for index, (numbers, answer) in enumerate(zip(key, answers, strict=True), 1):
        keyed = [letters[number - 1] for number in numbers]
        if keyed != answer:
            cause = f"is {quote(''.join(answer))}, but <gridkey> spells {quote(''.join(keyed))}"
            raise PuzzleError(cause, f"line {index} of <answers>")


def _dealt(answers: list[list[str]], letters: list[str]) -> Key:
    """Shuffled, so that an answer's letters lie apart, but alike every time that it is read."""
    wanted, there = Counter(x for answer in answers for x in answer), Counter(letters)
    if odd := sorted((wanted - there) + (there - wanted)):
        counts = f"{wanted[odd[0]]} of the letter {quote(odd[0])}"
        raise PuzzleError(f"have {counts}, but the quotation has {there[odd[0]]}", "<answers>")
    numbers, random = defaultdict(list), Random(0)
    for number, letter in sorted(enumerate(letters, 1), key=lambda _: random.random()):
        numbers[letter].append(number)
    return [[numbers[letter].pop() for letter in answer] for answer in answers]
