import pytest
from playwright.sync_api import expect

from tests.support.studio import Constructor, Studio

expect.set_options(timeout=60_000)


@pytest.fixture
def start_studio(tmp_path):
    """Starts it in the test's own folder, which is empty at first."""
    studios = []

    def start(port=0):
        studios.append(Studio(tmp_path / "studio", port))
        return studios[-1]

    yield start
    for each in studios:
        each.stop()


@pytest.fixture
def studio(start_studio):
    return start_studio()


@pytest.fixture(scope="module")
def shared_studio(tmp_path_factory):
    """For tests that keep to drafts of their own."""
    started = Studio(tmp_path_factory.mktemp("studio"))
    yield started
    started.stop()


@pytest.fixture
def editing(shared_studio, new_page):
    """Opens the editor on a new draft of a pattern."""
    return lambda pattern, **options: Constructor(new_page(**options)).start(shared_studio, pattern)
