"""Convert, in a browser, from an empty folder to downloaded files."""

import io
import zipfile

from playwright.sync_api import expect

import gridpress
from tests.support.pdfs import Printed
from tests.support.player import axe_violations
from tests.support.puzzles import SAMPLES, ipuz_text, spec
from tests.support.studio import choose_files, downloaded, drop, press


def test_a_file_is_seen_played_and_downloaded_with_its_losses_marked(studio, new_page):
    page = new_page()
    page.goto(studio.url)
    source = SAMPLES / "any-other-business.exolve"
    choose_files(page, "Choose files", source)
    expect(page.locator(".shown h2")).to_have_text("Any Other Business")
    page.locator(".saving").get_by_label("Format").select_option("puz")
    expect(page.locator("#losses")).to_contain_text(".puz")
    expect(page.locator("#clue-lists li", has_text="Trunk and crown")).to_contain_text("hints")
    assert axe_violations(page) == []
    wanted = gridpress.to_bytes(gridpress.read(source), "puz", on_note=str)
    assert downloaded(page, "Download") == ("any-other-business.puz", wanted)

    page.get_by_role("tab", name="Play").click()
    first = page.frame_locator("iframe").locator(".cell.current")
    first.click()
    page.keyboard.type("r")
    expect(page.frame_locator("iframe").locator("#grid .letter", has_text="R")).to_have_count(1)

    page.get_by_role("tab", name="Page").click()
    expect(page.locator("#print img")).to_have_count(1)
    page.get_by_label("Answer key").select_option("page")
    expect(page.locator("#print img")).to_have_count(2)
    assert len(Printed(downloaded(page, "Download")[1]).pages) == 2


def test_a_folder_becomes_a_zip_a_book_and_a_site(studio, new_page):
    page = new_page()
    page.goto(studio.url)
    expect(page.get_by_text("Drop puzzles here")).to_be_visible()
    marked = ipuz_text(title="&lt;img src=x&gt; Two")
    drop(page, {"one.exolve": spec("exolve-title: One"), "two.ipuz": marked, "bad.ipuz": "{"})
    expect(page.locator("#file-list .name")).to_have_text(["bad.ipuz", "One", "<img src=x> Two"])
    page.get_by_role("button", name="bad.ipuz").click()
    expect(page.locator("#faults")).to_contain_text("puzzles/bad.ipuz: ")

    press(page, "Zip")
    page.locator("#batch").get_by_label("Format").select_option("json")
    _, data = downloaded(page, "Make the zip")
    assert {"one.json", "two.json"} <= set(zipfile.ZipFile(io.BytesIO(data)).namelist())
    expect(page.locator("#batch-result")).to_contain_text("2 files converted, 1 failed")
    assert axe_violations(page) == []
    page.keyboard.press("Escape")

    (studio.folder / "puzzles/bad.ipuz").unlink()
    press(page, "Book")
    page.locator("#batch").get_by_label("Title", exact=True).fill("Two Rings")
    name, data = downloaded(page, "Make the book")
    assert (name, Printed(data).has("Two Rings")) == ("two-rings.pdf", True)
    page.keyboard.press("Escape")

    press(page, "Site")
    press(page, "Build the site")
    # The studio refuses the site's service worker, and the console says so.
    site = new_page(expect_errors=True)
    site.goto(page.get_by_role("link", name="Open the site").evaluate("link => link.href"))
    expect(site.get_by_role("link", name="One")).to_be_visible()
    assert (studio.folder / "sites/puzzles/index.html").is_file()


def test_a_long_job_is_cancelled_and_the_page_goes_on(studio, new_page):
    for number in range(600):
        (studio.folder / f"{number}.exolve").write_text(spec(f"exolve-title: Ring {number}"))
    page = new_page()
    page.goto(studio.url)
    press(page, "Book")
    press(page, "Make the book")
    page.locator("#batch").get_by_role("button", name="Cancel").click()
    expect(page.locator("#batch-result")).to_have_text("Cancelled.")
    page.keyboard.press("Escape")
    page.get_by_label("Find by file name").fill("599")
    page.get_by_role("button", name="Ring 599").click()
    expect(page.locator(".shown h2")).to_have_text("Ring 599")
    assert downloaded(page, "Download")[0] == "599.pdf"


def test_an_encoding_is_for_one_file_and_can_be_kept(studio, new_page):
    titles = {"cp1250": "Żółć", "cp1252": "Crème"}
    for encoding, title in titles.items():
        text = spec(f"exolve-title: {title}")
        (studio.folder / f"{encoding}.exolve").write_text(text, encoding)
    french = gridpress.read(studio.folder / "cp1252.exolve", on_note=str).title
    page = new_page()
    page.goto(studio.url + "#convert/cp1250.exolve")
    page.get_by_text("If it was misread").click()
    page.get_by_label("Encoding").fill("cp1250")
    page.keyboard.press("Tab")
    expect(page.locator(".shown h2")).to_have_text("Żółć")
    press(page, "Keep this reading")
    expect(page.locator("#file-list")).to_contain_text("cp1250.json")
    press(page, "Zip")
    page.locator("#batch").get_by_label("Format").select_option("ipuz")
    archive = zipfile.ZipFile(io.BytesIO(downloaded(page, "Make the zip")[1]))
    read = [gridpress.read(archive.read(f"{name}.ipuz")).title for name in titles]
    assert read == ["Żółć", french]
    assert (studio.folder / ".removed/cp1250.exolve").is_file()
