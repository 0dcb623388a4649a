"""The files in `templates/` that are used as they are."""

from functools import cache
from pathlib import Path

TEMPLATES = Path(__file__).parents[1] / "templates"


@cache
def asset(name: str) -> str:
    return (TEMPLATES / name).read_text("utf-8")
