"""Fuzzes one reader with atheris, from the samples. A `PuzzleError` is the only failure allowed.

python scripts/fuzz.py READER FOLDER [-max_total_time=600]

READER is a format that gridpress reads, `bank` or `pattern`. A format that is never written starts
from its files in tests/fixtures/publishers/, and any that FOLDER already holds.
"""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import atheris

SAMPLES = Path(__file__).parents[1] / "samples"
FIXTURES = Path(__file__).parents[1] / "tests/fixtures/publishers"


def fixtures(name: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(FIXTURES.glob(f"{name}[-.]*"))]


with atheris.instrument_imports(include=["gridpress"]):
    from gridpress import PuzzleError, read, read_all, to_bytes
    from gridpress.converters import pattern
    from gridpress.converters.bank import reader, writer
    from gridpress.converters.common.input_file import InputFile
    from gridpress.formats.registry import READABLE, WRITABLE
    from gridpress.model.bank import Bank, Use
    from gridpress.model.notes import Notes

    # Readers are imported when first used, which has to be here for them to be instrumented.
    if (chosen := sys.argv[1]) in READABLE:
        for example in (b"?", *fixtures(chosen)):
            with contextlib.suppress(PuzzleError):
                read_all(example, format=chosen, on_note=lambda _: None)


def ignore(_note: object) -> None:
    pass


def read_bank(data: bytes) -> bytes:
    reader.read(InputFile(data), bank := Bank(use=list(Use)[len(data) % len(Use)]), Notes())
    return writer.write(bank)


def trial(name: str) -> Callable[[bytes], None]:
    def try_input(data: bytes) -> None:
        with contextlib.suppress(PuzzleError):
            if name == "bank":
                read_bank(data)
            elif name == "pattern":
                with contextlib.suppress(PuzzleError):
                    pattern.read_mask(InputFile(data).text)
                to_bytes(pattern.read(InputFile(data).text), "json", on_note=ignore)
            else:
                for puzzle in read_all(data, format=name, on_note=ignore):
                    to_bytes(puzzle, "json", on_note=ignore)

    return try_input


def seeds(name: str) -> Iterator[bytes]:
    yield from fixtures(name)
    for path in sorted(each for each in SAMPLES.glob("*.*") if each.suffix != ".toml"):
        with contextlib.suppress(PuzzleError):
            puzzle = read(path, on_note=ignore)
            if name == "pattern":
                rows = ("".join("." if c.is_light else "#" for c in row) for row in puzzle.grid)
                yield "\n".join(rows).encode()
            elif name == "bank":
                yield (sheet := to_bytes(puzzle, "csv", on_note=ignore))
                yield read_bank(sheet)
                yield "\n".join(["Week 1", "Words", "1. cat, dog", "2. emu - Bird"]).encode()
            elif name in WRITABLE:
                yield to_bytes(puzzle, name, on_note=ignore)


def main(name: str, folder: str, *flags: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(name)):
        Path(folder, f"sample-{number}").write_bytes(seed)
    # Instrumented, the bounded search for a numbered sheet's grid may take half a minute.
    limits = ["-max_total_time=600", "-timeout=90", f"-artifact_prefix={folder}-"]
    atheris.Setup([sys.argv[0], folder, *limits, *flags], trial(name))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
