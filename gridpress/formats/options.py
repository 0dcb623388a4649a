"""The options of reading and writing. Each has a command-line flag of the same name."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, TypedDict


class ReadOptions(TypedDict, total=False):
    unlock: bool | int
    columns: Sequence[str]


class WriteOptions(TypedDict, total=False):
    exolve_url: str
    exolve_dir: str | PathLike[str]
    paper: str
    solution: Literal["none", "page"]


class Options(ReadOptions, WriteOptions, total=False):
    pass


def check_names(options: Mapping[str, object], known: type) -> None:
    if unknown := options.keys() - known.__annotations__.keys():
        raise TypeError(f"unknown option {min(unknown)!r}")
