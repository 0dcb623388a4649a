import pytest

from tests.support.browser import DESKTOP, PHONE
from tests.support.player import Player
from tests.support.puzzles import write


@pytest.fixture
def play(new_page, tmp_path):
    """Opens a puzzle's standalone page from file://."""

    def start(puzzle, device=DESKTOP, *, page=None, **options):
        path = tmp_path / "puzzle.html"
        path.write_bytes(write(puzzle, "standalone")[0])
        return Player(page or new_page(device, **options), path.as_uri())

    return start


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def device(request):
    return request.param
