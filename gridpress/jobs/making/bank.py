"""The job of merging clue files into one bank."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from gridpress.converters.bank import writer
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import LIST_OPTIONS
from gridpress.jobs.making.words import built_in_bank, read_bank
from gridpress.model.bank import Use
from gridpress.model.letters import graphemes
from gridpress.model.options import Groups, OptionSet
from gridpress.storage.saving import Overwriting, save
from gridpress.storage.sources import StrPath, find_sources, refuse_to_replace
from gridpress.storage.written_files import WrittenFiles

OPTIONS: Groups = (*LIST_OPTIONS, Overwriting)


def build_bank(
    paths: Sequence[StrPath], out: Path, options: OptionSet, caller: Caller
) -> dict[int, int]:
    """Returns how many answers the bank has of each length. With no paths, it is the starter."""
    refuse_to_replace(out, (each.path for each in find_sources(paths)))
    bank = read_bank(paths, Use.CROSSWORD, options, caller) if paths else built_in_bank("starter")
    with closing(WrittenFiles()) as written:
        save(out, writer.write(bank), written, force=options.of(Overwriting).force)
    return dict(sorted(Counter(len(graphemes(each)) for each in bank.scores).items()))
