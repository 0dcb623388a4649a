"""What the commands have in common beyond their groups of options."""

import re
from pathlib import Path
from typing import Any

import click

from gridpress.cli.closing import INTERRUPTED
from gridpress.cli.flags import ANY_PATH, BARE, Flag, InSection, completer
from gridpress.cli.output import say, show_error, tolerate_any_character, warnings_as_lines
from gridpress.formats.registry import WRITABLE
from gridpress.jobs.pool import available_cores
from gridpress.model.notes import PuzzleError, SetupError, UsageError, printable
from gridpress.model.options import Section


class Command(click.Command):
    """Turns our errors into messages and exit codes, and lists its options in sections."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[Section, list[tuple[str, str]]] = {each: [] for each in Section}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                section = parameter.section if isinstance(parameter, InSection) else Section.OWN
                sections[section].append(record)
        for section, records in sections.items():
            if records:
                with formatter.section(section):
                    formatter.write_dl(records, col_max=24)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """After a flag whose value is optional, anything that is no such value is an input."""
        patterns = {
            each.opts[0]: each.field.option.optional_value
            for each in self.params
            if isinstance(each, Flag) and each.field.option.optional_value
        }
        args = [
            f"{arg}={BARE}" if arg in patterns and not re.fullmatch(patterns[arg], after) else arg
            for arg, after in zip(args, [*args[1:], ""], strict=False)
        ]
        tolerate_any_character()
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            # A shell's glob may have put any file's name among the arguments.
            if (message := error.format_message()) != printable(message):
                raise click.UsageError(printable(message), ctx) from None
            raise

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings_as_lines():
                return super().invoke(ctx)
        except UsageError as error:
            raise click.UsageError(printable(str(error)), ctx) from None
        except (PuzzleError, SetupError) as error:
            show_error(error)
            raise SystemExit(1) from None
        except KeyboardInterrupt:
            say("Stopped.")
            raise SystemExit(INTERRUPTED) from None


inputs_argument = click.argument(
    "inputs", metavar="INPUT...", type=ANY_PATH, nargs=-1, required=True
)
output_option = click.option(
    "-o",
    "--output",
    metavar="OUT",
    type=ANY_PATH,
    required=True,
    help="A file, a folder/, or - for standard output.",
)
to_option = click.option(
    "--to",
    metavar="F[,F...]",
    shell_complete=completer(WRITABLE),
    help=f"Formats to write: {', '.join(WRITABLE)}. [default: by OUT's suffix, else json]",
)
report_option = click.option(
    "--report",
    cls=InSection,
    section=Section.FILES,
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write every file's status and notes here: .json, a .html page or a .csv catalogue.",
)
jobs_option = click.option(
    "--jobs",
    cls=InSection,
    section=Section.FILES,
    type=click.IntRange(min=1),
    default=available_cores,
    metavar="N",
    help="Processes to use. [default: all cores]",
)
