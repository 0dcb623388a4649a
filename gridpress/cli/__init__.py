"""The command line: one module a command."""

import os
from importlib import import_module

import click

from gridpress.storage.paths import exists
from gridpress.version import __version__

_COMMANDS = {
    "studio": "Convert, make and construct puzzles in a browser tab.",
    "convert": "Convert puzzles from one format to others.",
    "check": "Proof-read puzzles.",
    "formats": "List the formats, and what each can hold.",
    "site": "Build a static site where the puzzles play, offline too.",
    "serve": "Preview a site on this computer.",
    "book": "Make one PDF of many puzzles.",
    "generate": "Make crosswords or codewords from words and clues.",
    "fill": "Fill a grid with words.",
    "wordsearch": "Make word searches.",
    "bank": "Make one clue bank of clue sheets, puzzles or a library.",
    "index": "Keep an archive's answers and clues in a library.",
    "search": "Find the uses of an answer or a clue in a library.",
    "stats": "Count a library's puzzles, and find its gaps.",
}


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            meant = get_close_matches(args[0], _COMMANDS, 1) or [f"convert {args[0]} -o OUT"]
            is_likely = meant[0] in _COMMANDS or exists(args[0])
            advice = f" Try: gridpress {meant[0]}" if is_likely and args[0].isprintable() else ""
            ctx.fail(f"No such command {args[0]!r}.{advice}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="gridpress")
def main() -> None:
    """The pandoc of crosswords: any puzzle file in; files, pages, PDFs and sites out.

    \b
    Examples:
      gridpress studio crosswords/
      gridpress convert daily.puz -o daily.pdf
      gridpress convert archive/ --to json,html -o out/
      gridpress index archive/ -o library.db
      gridpress site puzzles/ -o public/
      gridpress generate spelling.csv --solution page -o crossword.pdf
      gridpress wordsearch spelling.csv --solution page -o search.pdf
    """
    if os.environ.get("NO_COLOR"):
        click.get_current_context().color = False
