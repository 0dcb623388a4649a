import shutil

import pytest

import gridpress
from tests.support.browser import DESKTOP, PHONE
from tests.support.player import Player
from tests.support.puzzles import write


@pytest.fixture
def play(new_page, tmp_path):
    """Opens a puzzle's standalone page from file://."""

    def start(puzzle, device=DESKTOP, *, page=None, name="puzzle.html", **options):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(write(puzzle, "standalone")[0])
        return Player(page or new_page(device, **options), path.as_uri())

    return start


@pytest.fixture
def publish(serve, tmp_path):
    """Builds a site of the files given, and returns the address that it is served at."""
    server, sources = serve(tmp_path / "site"), tmp_path / "puzzles"

    def build(files):
        shutil.rmtree(sources, ignore_errors=True)
        for name, content in ({"gridpress.toml": "previews = false"} | files).items():
            (sources / name).parent.mkdir(parents=True, exist_ok=True)
            (sources / name).write_bytes(content.encode() if isinstance(content, str) else content)
        gridpress.build_site(sources, tmp_path / "site")
        return server.url

    return build


@pytest.fixture
def visitor(new_page):
    """A page that always gets a site's latest build."""
    return new_page(service_workers="block")


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def device(request):
    return request.param
