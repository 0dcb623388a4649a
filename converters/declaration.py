"""What a format says of itself. The core knows a format by this alone."""

from collections.abc import Callable
from zipfile import ZipFile

from msgspec import Struct
from msgspec.structs import replace

from gridpress.converters.common.input_file import InputFile
from gridpress.model.features import Feature
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import Groups, OptionSet
from gridpress.model.puzzle import Puzzle

JSON_OBJECT = r"(?s)\A\s*(?:[\w.$]+\s*\(\s*)?\{"
"""The start of the signature of a format in JSON, which may be wrapped in a function call."""

Write = Callable[[Puzzle, Notes, OptionSet], bytes]


class Format(Struct, frozen=True, kw_only=True, eq=False):
    """Every command loads every declaration, so its functions import what they need when called."""

    name: str
    """As `--from` and `--to` take it."""
    title: str
    """As messages give it."""
    suffixes: tuple[str, ...]
    """The first is the one written."""
    read_only_suffixes: tuple[str, ...] = ()

    recognises: Callable[[InputFile], bool] | None = None
    """Tells the format from a file's content. Zips go to `recognises_zip` instead."""
    recognises_zip: Callable[[ZipFile], bool] | None = None
    read: Callable[[InputFile, Notes], list[Puzzle]] | None = None
    read_options: Groups = ()
    second_opinion: Callable[[InputFile, Notes], str] | None = None
    """For `check`: notes what another program objects to in a file, or returns its approval."""

    write: Write | None = None
    """Gets only the kinds that the format lists, with stand-ins for the features that it lacks."""
    write_options: Groups = ()
    is_slow: bool = False
    """Whether even a few results are worth sharing among processes."""
    is_download: bool = False
    """Whether a site may offer it beside a puzzle's page."""

    kinds: frozenset[Kind]
    """Any other kind is refused."""
    holds: frozenset[Feature]
    """Any other feature is reported, and gets its stand-in."""
    refuses: frozenset[Feature] = frozenset()
    """Without these it would be a different puzzle, so a puzzle that has one is refused."""
    handles: frozenset[Feature] = frozenset()
    """Features with no general stand-in, for which the writer makes and reports its own."""
    gives_back: frozenset[Feature] = frozenset()
    """Features that few of its apps show, so they are written only for a puzzle that came in this
    format with them. Its reader marks those with `Feature.origin_key` among its extensions."""
    namespace: str = ""
    """That of the extensions that its reader makes and its writer gets back."""
    keeps_all_extensions: bool = False
    safe_extensions: frozenset[str] = frozenset()
    """The keys in its namespace that cannot give an answer away. Withholding drops the others."""
    purpose: str = ""
    """Of a format that shows a puzzle and is never read back, what it is for, as in "to print it".
    Such a format misses only those extensions that would show."""
    is_in_matrix: bool = True
    """Whether `gridpress formats` gives it a column."""

    def spelling(self, name: str, suffixes: tuple[str, ...], write: Write) -> "Format":
        """Another way to write this format, whose reader takes both."""
        return replace(
            self,
            name=name,
            suffixes=suffixes,
            read_only_suffixes=(),
            recognises=None,
            recognises_zip=None,
            write=write,
            is_download=False,
            is_in_matrix=False,
        )


def only_read(
    name: str,
    title: str,
    suffix: str,
    recognises: Callable[[InputFile], bool],
    read: Callable[[InputFile, Notes], list[Puzzle]],
) -> Format:
    """A format of crosswords that is never written, so no feature has to fit into it."""
    return Format(
        name=name,
        title=title,
        suffixes=(suffix,),
        recognises=recognises,
        read=read,
        kinds=frozenset({Kind.CROSSWORD}),
        holds=frozenset(),
        namespace=name,
        is_in_matrix=False,
    )
