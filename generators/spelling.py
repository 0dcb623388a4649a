"""Spells answers with one character a cell, whatever their script, as the searches need."""

from collections.abc import Iterable

from gridpress.model.letters import graphemes

_FIRST_PRIVATE_CHARACTER = 0xF0000


class Spelling:
    """A letter of several code points, such as कि, goes by a private character."""

    def __init__(self, clusters: Iterable[str] = ()) -> None:
        self._characters: dict[str, str] = {}
        self._letters: dict[str, str] = {}
        for each in clusters:
            self._coin(each)

    @property
    def clusters(self) -> list[str]:
        """Those met so far, from which the same spelling can be made again."""
        return list(self._characters)

    def coded(self, answer: str) -> str:
        if answer.isascii():
            return answer
        return "".join(each if len(each) == 1 else self._coin(each) for each in graphemes(answer))

    def letters(self, coded: str) -> list[str]:
        return [self._letters.get(each, each) for each in coded]

    def plain(self, coded: str) -> str:
        return "".join(self.letters(coded)) if self._letters else coded

    def _coin(self, letter: str) -> str:
        spare = chr(_FIRST_PRIVATE_CHARACTER + len(self._characters))
        self._letters[self._characters.setdefault(letter, spare)] = letter
        return self._characters[letter]
