"""Fuzzes one reader with atheris, from the samples. A `PuzzleError` is the only failure allowed.

python scripts/fuzz.py FORMAT FOLDER [-max_total_time=600]
"""

import contextlib
import sys
from pathlib import Path

import atheris

from gridpress.formats.table import FORMATS

SAMPLES = Path(__file__).parents[1] / "samples"


def ignore(_note: object) -> None:
    pass


def main(name: str, folder: str, *flags: str) -> None:
    with atheris.instrument_imports(include=["gridpress"]):
        FORMATS[name].function(FORMATS[name].reader, "read")
    from gridpress import PuzzleError, read, read_all, to_bytes

    def try_input(data: bytes) -> None:
        with contextlib.suppress(PuzzleError):
            for puzzle in read_all(data, format=name, on_note=ignore):
                to_bytes(puzzle, "json", on_note=ignore)

    Path(folder).mkdir(parents=True, exist_ok=True)
    for path in (each for each in SAMPLES.iterdir() if each.suffix != ".toml"):
        with contextlib.suppress(PuzzleError):
            seed = to_bytes(read(path, on_note=ignore), name, on_note=ignore)
            Path(folder, path.stem).write_bytes(seed)
    limits = ["-max_total_time=600", "-timeout=20", f"-artifact_prefix={folder}-"]
    atheris.Setup([sys.argv[0], folder, *limits, *flags], try_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
