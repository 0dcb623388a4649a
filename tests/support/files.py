"""Files in the current folder."""

import json
from pathlib import Path

import jsonschema

from scripts.write_schemas import SCHEMAS


def make(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def tree(folder):
    return sorted(
        path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file()
    )


def report():
    document = json.loads(Path("report.json").read_text("utf-8"))
    jsonschema.validate(document, SCHEMAS["report"])
    return {entry["input"]: entry for entry in document["files"]}
