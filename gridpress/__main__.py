"""Starts the command line."""

import gc

from gridpress.checkout import missing_links

# Importing makes many objects and no garbage, and reading and writing make few cycles.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def start() -> None:
    if advice := missing_links():
        raise SystemExit(advice)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    from gridpress.cli import main

    try:
        main(prog_name="gridpress")
    finally:
        # Spares Python a last search for cycles, which is a tenth of a short run.
        gc.freeze()


if __name__ == "__main__":
    start()
