"""Locked .puz solutions: locking one, carrying one unopened, and opening one."""

import re
from collections.abc import Iterator
from functools import cache
from random import SystemRandom
from typing import Any

import msgspec
import puz
from msgspec import Struct

from gridpress.converters.puz import NAMESPACE
from gridpress.model.codes import Code
from gridpress.model.grid import Extensions
from gridpress.model.notes import Notes, PuzzleError

EXTENSION_KEY = "locked solution"
KEYS = range(10_000)
# Most to least common in the grids of languages written in A to Z.
_LETTERS_BY_FREQUENCY = "EASTORINLDMCPHUGBYKWFVXZJQ"
# Random letters average 12.5 on that scale, and real grids about 6.
_GIBBERISH_RANK = 10


class LockedSolution(Struct):
    """Enough of a locked file to write it back still locked."""

    letters: str
    checksum: int
    rebuses: dict[int, str] = {}


def keep(file: puz.Puzzle, rebuses: dict[int, str]) -> Any:
    locked = LockedSolution(file.solution, file.scrambled_cksum, rebuses)
    return msgspec.json.decode(msgspec.json.encode(locked))


def restore(file: puz.Puzzle, extensions: Extensions, notes: Notes) -> dict[int, str]:
    """Give `file` the locked solution that the puzzle came with, if any. Returns its rebuses."""
    kept = extensions.get(NAMESPACE, {}).get(EXTENSION_KEY)
    if kept is None:
        return {}
    try:
        locked = msgspec.convert(kept, LockedSolution, str_keys=True)
    except msgspec.ValidationError as error:
        raise PuzzleError(str(error), f"extensions.{NAMESPACE}") from None
    letters = re.sub("[.:]", file.blacksquare(), locked.letters)
    if re.sub("[!-\\-/-9;-~]", "X", letters) != file.solution:
        notes.loss(Code.LOCKED, "the locked solution no longer fits the grid; left out")
        return {}
    file.solution, file.scrambled_cksum = letters, locked.checksum
    file.solution_state = puz.SolutionState.Locked
    return {index: answer for index, answer in locked.rebuses.items() if 0 <= index < len(letters)}


def lock(file: puz.Puzzle, key: int | None, notes: Notes) -> None:
    if file.solution_state != puz.SolutionState.Unlocked:
        state = "is already locked" if file.is_solution_locked() else "has no solution to lock"
        notes.warn(Code.LOCKED, f"the puzzle {state}")
        return
    if not re.fullmatch("[A-Z.:]+", file.solution):
        raise PuzzleError(
            "only the letters A to Z can be locked; use --no-solution instead", code=Code.LOCKED
        )
    # Each digit turns the letters round by that many places, which a tiny grid does not have.
    digits = "123456789"[: len(re.sub("[.:]", "", file.solution))]
    if key is not None and max(str(key)) > digits[-1]:
        raise PuzzleError(
            f"a grid this small needs a key with no digit over {digits[-1]}", code=Code.LOCKED
        )
    if key is None:
        key = int("".join(SystemRandom().choices(digits, k=4)))
        notes.warn(Code.LOCKED, f"the solution was locked with the key {key}; keep it")
    if puz.Extensions.Rebus in file.extensions:
        notes.warn(Code.LOCKED_REBUS, "locking does not scramble the answers of rebus cells")
    file.lock_solution(key)


def unlock(file: puz.Puzzle, key: int | None, notes: Notes) -> None:
    """Put the true solution in `file`, trying every key if none is given."""
    columns = puz.square(file.solution, file.width, file.height)
    scrambled = re.sub("[.:]", "", columns)
    if not re.fullmatch("[A-Z]+", scrambled):
        raise PuzzleError("the locked solution is damaged: it holds more than the letters A to Z")
    fitting = dict(_fitting_keys(scrambled, file.scrambled_cksum, KEYS if key is None else [key]))
    if not fitting:
        advice = "" if key is None else "; --unlock alone looks for the key"
        subject = "no key opens" if key is None else f"the key {key:04} does not open"
        raise PuzzleError(f"{subject} the solution{advice}", code=Code.LOCKED)
    # The checksum is short enough for a wrong key to match it too.
    best = min(fitting, key=lambda each: _mean_rank(fitting[each]))
    if _mean_rank(fitting[best]) > _GIBBERISH_RANK:
        notes.warn(Code.LOCKED, f"the key {best:04} fits, but the letters do not look like words")
    elif key is None:
        notes.warn(Code.UNLOCKED, f"the solution was unlocked with the key {best:04}")
    file.solution = puz.square(puz.restore(columns, fitting[best]), file.height, file.width)
    file.solution_state, file.scrambled_cksum = puz.SolutionState.Unlocked, 0


def _fitting_keys(
    scrambled: str, checksum: int, keys: range | list[int]
) -> Iterator[tuple[int, str]]:
    for key in keys:
        letters = _unscramble(scrambled.encode(), puz.key_digits(key))
        if puz.data_cksum(letters) == checksum:
            yield key, letters.decode()


def _unscramble(scrambled: bytes, digits: list[int]) -> bytes:
    """As `puz.unscramble_string`, but a slice at a time, which makes a search ten times faster."""
    letters = bytearray(scrambled)
    for digit in reversed(digits):
        letters = letters[1::2] + letters[::2]
        cut = len(letters) - digit
        letters = letters[cut:] + letters[:cut]
        for offset, shift in enumerate(digits):
            letters[offset::4] = letters[offset::4].translate(_shift_back(shift))
    return bytes(letters)


@cache
def _shift_back(shift: int) -> bytes:
    alphabet = bytes(range(ord("A"), ord("Z") + 1))
    return bytes.maketrans(alphabet[shift:] + alphabet[:shift], alphabet)


def _mean_rank(letters: str) -> float:
    return sum(map(_LETTERS_BY_FREQUENCY.index, letters)) / len(letters)
