"""The engine is not ours to ship, so a stand-in shows what the page hands to it."""

import pytest

from gridpress import SetupError
from tests.support.puzzles import read, ring, write

AWKWARD = "exolve-title: `${x}` &lt;/script&gt; \\n"
STAND_IN = (
    "function createExolve(spec, id) { document.getElementById(id).innerText = "
    "'</script><!--'; window.spec = spec }"
)


@pytest.fixture
def engine(tmp_path):
    (tmp_path / "exolve-m.js").write_text(STAND_IN)
    (tmp_path / "exolve-m.css").write_text("body { color: rgb(1, 2, 3) }")
    return tmp_path


def opened(page, folder, data):
    (folder / "page.html").write_bytes(data)
    page.goto((folder / "page.html").as_uri())
    return page


@pytest.mark.parametrize("option", ["exolve_url", "exolve_dir"])
def test_the_engine_gets_the_spec_intact(new_page, engine, option):
    data, _ = write(ring(AWKWARD), "html", **{option: "." if option == "exolve_url" else engine})
    page = opened(new_page(), engine, data)
    assert page.evaluate("spec") == write(ring(AWKWARD), "exolve")[0].decode()
    assert page.inner_text("body") == "</script><!--"
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(1, 2, 3)"
    assert (b" src=" in data) == (option == "exolve_url")


def test_without_the_engine_the_grid_and_clues_show_and_say_why(new_page, tmp_path):
    page = opened(
        new_page(expect_errors=True), tmp_path, write(ring(), "html", exolve_url="gone")[0]
    )
    assert "could not be loaded from gone/exolve-m.js" in page.inner_text("#why")
    assert page.is_visible("svg") and page.is_visible("text=Milk giver")


def test_the_default_engine_is_its_authors():
    assert b'src="https://viresh-ratnakar.github.io/exolve-m.js"' in write(ring(), "html")[0]


def test_our_own_page_reads_back_with_no_loss(engine):
    assert read(write(ring(AWKWARD), "html", exolve_dir=engine)[0]) == (ring(AWKWARD), {})


def test_a_folder_without_the_engine(tmp_path):
    with pytest.raises(SetupError, match=r"exolve-m\.js"):
        write(ring(), "html", exolve_dir=tmp_path)


def test_a_diagramless_rebus_is_written_with_its_blocks_shown():
    data, notes = write(
        ring("exolve-option: rebus-cells", grid="CC* A* T*\nO* .* O*\nW* I* N*"), "exolve"
    )
    assert notes["diagramless"].startswith("loss: ")
    assert (
        read(data)[0].grid == ring("exolve-option: rebus-cells", grid="CC A T\nO . O\nW I N").grid
    )
