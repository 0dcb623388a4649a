"""Questions about a path that a user gave, which may be too long, forbidden, or a loop of links.

`pathlib` raises for those. These do not, so that whatever opens the path can say what is wrong.
"""

import os
from pathlib import Path


def real_path(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def is_dir(path: str | Path) -> bool:
    return os.path.isdir(path)


def is_file(path: str | Path) -> bool:
    return os.path.isfile(path)


def exists(path: str | Path) -> bool:
    return os.path.exists(path)
