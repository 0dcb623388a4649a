"""Rewrites the manual's two tables that come from the source. Each ends its page."""

from pathlib import Path

from click.testing import CliRunner

from gridpress import Code
from gridpress.cli import main

DOCS = Path(__file__).parents[1] / "docs"


def codes_table() -> str:
    rows = (f"| `{code}` | {code.meaning} |\n" for code in sorted(Code))
    return "| Code | Meaning |\n|---|---|\n" + "".join(rows)


def replace_last_table(page: Path, table: str) -> None:
    text = page.read_text("utf-8")
    page.write_text(text[: text.rindex("\n\n|") + 2] + table, "utf-8")


if __name__ == "__main__":
    replace_last_table(DOCS / "notes.md", codes_table())
    matrix = CliRunner().invoke(main, ["formats", "--markdown"]).stdout
    replace_last_table(DOCS / "formats.md", matrix)
