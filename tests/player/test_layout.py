"""What is in view, and what is legible: on a phone, in a frame and on paper."""

import io
import itertools
import re
import unicodedata

import pdfplumber
import pytest
from msgspec.structs import replace

import gridpress
from gridpress.model.colours import from_channels, luminance
from gridpress.model.grid import update_cells
from gridpress.model.text import RichText
from gridpress.model.transforms import map_clues
from tests.support.browser import DESKTOP, PHONE
from tests.support.player import FULL_STORAGE, Player, pass_seconds, stop_timer
from tests.support.puzzles import CLUES, SAMPLES, ring, spec

AMERICAN = gridpress.read(SAMPLES / "pushing-ahead.puz")
SEA = gridpress.read(SAMPLES / "beside-the-sea.ipuz")
SCREENS = {
    "desktop": DESKTOP,
    "phone": PHONE,
    "phone on its side": PHONE | {"viewport": {"width": 740, "height": 360}},
    "frame": {"viewport": {"width": 640, "height": 720}},
    "narrow frame": {"viewport": {"width": 480, "height": 720}},
}


def boxes(page, selector):
    return [each.bounding_box() for each in page.locator(f":is({selector}):visible").all()]


def overlap(a, b):
    return all(
        min(a[start] + a[size], b[start] + b[size]) - max(a[start], b[start]) > 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def is_whole_on_screen(page, selector):
    return page.eval_on_selector(
        selector,
        """(element) => new Promise((done) => new IntersectionObserver(
            ([{ intersectionRatio }]) => done(intersectionRatio > 0.99)).observe(element))""",
    )


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("puzzle", [AMERICAN, SEA], ids=["crossword", "word search"])
def test_banners_cover_nothing_and_each_can_be_closed(play, new_page, tmp_path, puzzle, screen):
    page = new_page(SCREENS[screen])
    page.add_init_script(FULL_STORAGE)
    (tmp_path / "junk.json").write_text("[]")
    play(puzzle, page=page).import_file(tmp_path / "junk.json")
    page.evaluate("document.querySelector('#update').hidden = false")
    banners = boxes(page, ".notices > *")
    others = boxes(page, "#viewport, .toolbar, .grid-tools, .clue-bar, #keyboard")
    assert len(banners) == 3
    assert not any(overlap(*pair) for pair in itertools.product(banners, others))
    for banner in ("#unsaved", "#update", "#notice"):
        assert is_whole_on_screen(page, banner)
        page.click(f"{banner} [data-action=dismiss]")
    page.wait_for_selector("#time:not(:text('0:00'))")
    page.keyboard.type("a")
    assert boxes(page, ".notices > *") == []


@pytest.mark.parametrize("screen", SCREENS)
def test_a_notice_leaves_the_grid_where_it_is(play, screen):
    player = play(AMERICAN, SCREENS[screen])
    before = boxes(player.page, "#viewport")
    player.choose("check", "Word")
    assert player.notice and boxes(player.page, "#viewport") == before


@pytest.mark.parametrize("screen", SCREENS)
def test_a_long_clue_is_shown_whole(play, screen):
    clue = "A clue that goes on and on, " * 10
    page = play(ring(clues=CLUES.replace("Mouser", clue)), SCREENS[screen]).page
    assert all(is_whole_on_screen(page, each) for each in ("#in-hand p", "#grid"))


@pytest.mark.parametrize("paper", ["#dcdcdc", "#ffc0cb", "#8a8a8a", "#6a6a6a", "#000080", ""])
def test_pencil_and_wrong_letters_are_legible_on_any_square_in_the_dark(play, paper):
    shading = {(0, column): {"colour": paper} for column in range(3)}
    player = play(replace(ring(), grid=update_cells(ring().grid, shading)), color_scheme="dark")
    player.press("x", "Control+.", "a", "ArrowLeft", "ArrowLeft")
    player.choose("check", "Letter")
    player.press("Tab")
    for cell in (0, 1):
        colours = player.cell(cell).evaluate(
            "(e) => [getComputedStyle(e).backgroundColor, getComputedStyle(e.firstChild).color]"
        )
        values = (from_channels(tuple(map(int, re.findall(r"\d+", each)))) for each in colours)
        darker, lighter = sorted(map(luminance, values))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_back_closes_the_clue_list_and_then_leaves(publish, new_page):
    page = new_page(PHONE)
    page.goto(publish({"ring.exolve": spec()}))
    page.tap(".card a")
    for close in (page.go_back, lambda: page.tap(".back"), lambda: page.tap(".clue >> nth=1")):
        page.tap(".toolbar [data-action=clues]")
        assert page.is_visible("#lists") and not page.is_visible("#grid")
        assert not overlap(*boxes(page, ".heading, .toolbar"))
        close()
        page.wait_for_function("() => history.state === null")
        assert page.is_visible("#grid")
    page.go_back()
    assert page.is_visible(".card")


def test_the_lists_open_at_the_current_clue_but_from_the_title_at_the_preamble(play):
    player = play(replace(AMERICAN, preamble=RichText("Mind the stars.")), PHONE)
    page = player.page
    player.press("Shift+Tab", "Shift+Tab")
    page.tap(".strip")
    assert is_whole_on_screen(page, ".preamble")
    page.go_back()
    page.tap(".toolbar [data-action=clues]")
    assert is_whole_on_screen(page, ".clue.current + .clue")


def test_a_small_grid_leaves_its_question_in_view(play):
    assert is_whole_on_screen(play(ring("exolve-question: Who? (3) TOM")).page, ".question")


@pytest.mark.parametrize("screen", ["phone", "phone on its side"])
def test_a_word_searchs_instructions_are_in_view(play, screen):
    page = play(SEA, SCREENS[screen]).page
    assert all(is_whole_on_screen(page, each) for each in (".preamble", "#letters", "#words"))


def with_longer_clues(puzzle):
    def longer(_, clue):
        return replace(clue, text=RichText(f"{clue.text}, as it were, so to say"))

    return map_clues(puzzle, longer)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("puzzle", [AMERICAN, with_longer_clues(AMERICAN)], ids=["plain", "wordy"])
def test_a_15x15_prints_on_one_sheet(play, puzzle, paper):
    page = play(puzzle, color_scheme="dark").page
    with pdfplumber.open(io.BytesIO(page.pdf(format=paper))) as pdf:
        (sheet,) = pdf.pages
        text = "".join(char["text"] for char in sheet.chars).replace(" ", "")
    text = unicodedata.normalize("NFKC", text)  # some fonts join "ffi" into one character
    for clue_list in puzzle.clue_lists:
        assert clue_list.clues[-1].text.line.replace(" ", "") in text


def test_a_printed_word_search_asks_for_its_final_word(play):
    with pdfplumber.open(io.BytesIO(play(SEA).page.pdf(format="Letter"))) as pdf:
        (sheet,) = pdf.pages
        assert "The letters left over spell" in sheet.extract_text()


@pytest.fixture
def blog(publish, new_page, tmp_path):
    """Opens a page that has a puzzle in a frame, below some space."""

    def start(width, *, space=0, sandbox="", device=DESKTOP):
        url = publish({"ring.exolve": spec()})
        frame = f'<iframe src="ring.html" width="{width}" height="720" {sandbox}></iframe>'
        head = '<!DOCTYPE html><link rel="icon" href="data:,">'
        (tmp_path / "site/blog.html").write_text(f'{head}<p style="height:{space}px"></p>{frame}')
        page = Player(stop_timer(new_page(device)), url + "blog.html").page
        return page, page.frames[1]

    return start


@pytest.mark.parametrize("width", [420, 640, 720])
def test_an_embed_gives_a_mouse_the_lists_and_no_keyboard(blog, width):
    _, frame = blog(width)
    assert [frame.is_visible(each) for each in ("#grid", "#keyboard")] == [True, False]
    assert all(is_whole_on_screen(frame, f".list:nth-child({n}) .clue") for n in (1, 2))


def test_an_embed_still_gives_a_finger_the_keyboard(blog):
    assert blog(360, device=PHONE)[1].is_visible("#keyboard")


def test_an_embeds_clock_waits_until_it_is_seen(blog):
    page, frame = blog(640, space=3000)
    pass_seconds(frame, 60)
    assert frame.text_content("#time") == "0:00"
    page.locator("iframe").scroll_into_view_if_needed()
    assert is_whole_on_screen(frame, "#grid")
    pass_seconds(frame, 0)
    pass_seconds(frame, 5)
    assert frame.text_content("#time") == "0:05"


def test_an_embed_plays_with_its_storage_blocked(blog):
    page, frame = blog(640, sandbox='sandbox="allow-scripts"')
    frame.click('[data-cell="1"]')
    page.keyboard.type("at")
    assert frame.locator(".letter").all_text_contents()[:3] == ["", "A", "T"]
    frame.click("[popovertarget=clear]")
    frame.click("#clear >> text=Puzzle")
    frame.click("#confirm-clear >> text=Cancel")
    assert frame.is_visible("#unsaved") and not frame.is_visible("#confirm-clear")


@pytest.mark.parametrize("language", ["de", "fr", "nl", "ru"])
@pytest.mark.parametrize("width", [320, 1000])
def test_long_labels_leave_every_tool_on_the_screen(play, language, width):
    screen = PHONE | {"viewport": {"width": width, "height": 640}}
    page = play(replace(AMERICAN, language=language), screen).page
    tools = boxes(page, ".toolbar > .tool, .grid-tools .tool")
    assert len(tools) > 5 and all(0 <= box["x"] <= width - box["width"] for box in tools)
    assert not any(overlap(a, b) for a, b in itertools.combinations(tools, 2))
