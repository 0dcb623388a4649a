"""For the workers of a caller's own executor, whose current folders may not be ours."""

import os

from msgspec.structs import replace

from gridpress.model.options import OptionSet
from gridpress.storage.sources import Source


def with_absolute_paths(
    sources: list[Source], options: OptionSet
) -> tuple[list[Source], OptionSet]:
    for group in list(options):
        paths = {
            field.name: _absolute(value)
            for field, value in group.given()
            # Such an option may also take a name that is no path, as --font does.
            if field.option.path and os.path.lexists(value)
        }
        options = options.with_group(replace(group, **paths))
    return [each._replace(path=each.path and _absolute(each.path)) for each in sources], options


def _absolute(path: str) -> str:
    return os.path.abspath(path)  # noqa: PTH100
