"""The job of merging clue files into one bank."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from gridpress.converters.bank import writer
from gridpress.jobs.making.words import LIST_OPTIONS, Caller, read_bank
from gridpress.model.bank import Use
from gridpress.model.options import Groups, OptionSet
from gridpress.storage.saving import Overwriting, save
from gridpress.storage.sources import StrPath, find_sources, refuse_to_replace
from gridpress.storage.written_files import WrittenFiles

OPTIONS: Groups = (*LIST_OPTIONS, Overwriting)


def build_bank(
    paths: Sequence[StrPath], out: Path, options: OptionSet, caller: Caller
) -> dict[int, int]:
    """Returns how many answers the bank has of each length."""
    refuse_to_replace(out, (each.path for each in find_sources(paths)))
    bank = read_bank(paths, Use.CROSSWORD, options, caller)
    with closing(WrittenFiles()) as written:
        save(out, writer.write(bank), written, force=options.of(Overwriting).force)
    return dict(sorted(Counter(map(len, bank.scores)).items()))
