"""A book file, its Markdown, and the guard on what a book's job writes."""

import json
import tomllib
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import gridpress
from gridpress import PuzzleError
from gridpress.jobs.book.markdown import from_markdown
from gridpress.jobs.book.planning import plan_book
from gridpress.jobs.book.settings import settings_with_options
from gridpress.jobs.book.settings_reader import parse_book_settings
from gridpress.model.notes import Notes
from gridpress.model.text import RichText
from gridpress.renderers.pdf.engine import load_weasyprint
from gridpress.renderers.print_options import BookOptions, PrintOptions
from scripts.write_schemas import SCHEMAS
from tests.support.books import make_book, planned_book, row, titles
from tests.support.files import make, report
from tests.support.pdfs import Printed
from tests.support.puzzles import ROOT, spec

VERSION_1 = (ROOT / "tests/fixtures/v1/book.toml").read_text("utf-8")
IN = 'puzzles = ["in"]\n'

pytestmark = pytest.mark.usefixtures("cli")


@pytest.fixture
def evenings():
    """In a folder whose name is also a glob."""
    files = {
        "book.toml": VERSION_1,
        "easy/10.exolve": row("TEN", title="Ten"),
        "easy/2.exolve": row("TWO", title="Two"),
        "hard/1.exolve": row("ONE", title="One"),
        "hard/other.txt": spec(),
        "text/introduction.md": "# Welcome",
        "text/thanks.md": "Thank *you*.",
        "text/stiff.md": "Good luck.",
    }
    make({f"mine [1]/{name}": text for name, text in files.items()})
    return "mine [1]/book.toml"


def test_a_file_of_version_1_fills_in_the_book(evenings):
    jsonschema.validate(tomllib.loads(VERSION_1), SCHEMAS["book"])
    book = planned_book(evenings)
    assert (book.title, book.subtitle) == ("Evenings", "Three to wind down with")
    assert (book.author, book.publisher) == ("Ada Tern", "Tern Press")
    assert (book.copyright, book.isbn) == ("2027 Tern Press", "978-0-00-000000-2")
    assert book.language == "en-GB"
    assert (book.front, book.back) == (["<h1>Welcome</h1>"], ["<p>Thank <em>you</em>.</p>"])
    assert [(s.title, titles(s.chapters), s.introduction.line) for s in book.sections] == [
        ("Gentle", ["Two", "Ten"], "Start here."),
        ("Stiff", ["One"], "Good luck."),
    ]
    assert not any(c.puzzle.copyright or c.puzzle.publisher for c in book.chapters)


def test_the_command_and_the_function_make_the_same_files(cli, evenings):
    result = cli("book", evenings, "-o", "a.pdf", "--cover", "a-cover.pdf", "--jobs", "2")
    assert result.exit_code == 0 and "3 in the book" in result.output
    own, *puzzles = gridpress.build_book(evenings, "b.pdf", cover=Path("b-cover.pdf")).files
    assert (own.input, own.outputs, len(puzzles)) == (evenings, ("b.pdf", "b-cover.pdf"), 3)
    assert [note.code for note in own.notes] == ["page-count"]
    for name in (".pdf", "-cover.pdf"):
        assert Path(f"a{name}").read_bytes() == Path(f"b{name}").read_bytes()
    assert Printed(Path("a.pdf").read_bytes()).pages[0].width == 6 * 72


def test_flags_override_the_file_and_leave_the_rest(cli, evenings):
    options = plan_book(
        [evenings], {"paper": "A5", "print_on_demand": False, "order": None}
    ).options
    assert (options.of(PrintOptions).paper, options.of(PrintOptions).margin) == ("A5", "0.5in")
    assert options.of(BookOptions) == BookOptions(order="name")
    assert cli("book", evenings, "-o", "a.pdf", "--title", "Mornings").exit_code == 0
    printed = Printed(Path("a.pdf").read_bytes())
    assert printed.has("Mornings") and not printed.has("Evenings")
    assert "Outlines" not in printed.pdf.doc.catalog


def test_every_book_and_print_option_is_a_setting():
    names = {*BookOptions.__struct_fields__, *PrintOptions.__struct_fields__}
    names -= {"manuscript", "fit", "previous", "no_heading"}
    assert names <= SCHEMAS["book"]["properties"].keys()
    assert not jsonschema.Draft202012Validator(SCHEMAS["book"]).is_valid({"papre": "A4"})


def test_the_paths_of_options_are_relative_to_the_file():
    settings = f'{IN}css = "my.css"\nfont = "DejaVu Sans"'
    make({"b/book.toml": settings, "b/my.css": "", "b/in/a.exolve": spec(), "flag.css": ""})
    options = plan_book(["b/book.toml"], {}).options.of(PrintOptions)
    assert (Path(options.css), options.font) == (Path("b/my.css"), "DejaVu Sans")
    assert plan_book(["b/book.toml"], {"css": "flag.css"}).options.paths()[-1] == "flag.css"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("version = 2\nnovelty = 1", "version: these settings are for a newer gridpress"),
        ("version = 0", "version: should be 1"),
        ("titel = 'x'", "there is no setting `titel`; did you mean `title`?"),
        ("large-print = true", "did you mean `large_print`?"),
        ("size = '6x9in'", "did you mean `paper`?"),
        ("force = true", "there is no setting `force` in a book file"),
        ("blurb = 'x'", "put it under the line [cover]"),
        ("[[sections]]\npaper = 'A4'", "section 1: there is no setting `paper` here; move it"),
        ("[[sections]]\n[[sections]]\ntitle = 2", "section 2, title: should be text in quotes"),
        ("[sections]\ntitle = 'x'", "sections: start each section with the line [[sections]]"),
        ("[[sections]]\ntitle = 'x'", "section 1: it names no puzzles"),
        (f"[[sections]]\n{IN}introduction = 'x'", "section 1: it needs a title"),
        ("[[sections]]\npuzzles = 'empty'", "section 1, puzzles: found no puzzles in empty"),
        ("puzzles = 'bad.ipuz'", "that can be printed (bad.ipuz: "),
        (f"{IN}[[sections]]\n{IN}", "puzzles: a book with [[sections]] lists its puzzles in them"),
        ("title = 'x'", "it names no puzzles"),
        ("puzzles = ['in', 3]", "puzzles, item 2: should be text in quotes"),
        ("puzzles = ['inn']", "puzzles: there is no inn; did you mean `in`?"),
        ("puzzles = ['in/*.puz']", "puzzles: nothing matches in/*.puz"),
        ("puzzles = ['']", "puzzles: a path is empty"),
        ("puzzles = [in]", "put text in quotes"),
        ("title = “x”", "use straight quotes"),
        ("title = 'x'\ntitle = 'y'\n", "it is set twice"),
        ("large_print = 'no'", "large_print: should be true or false"),
        ("order = 'size'", 'order: should be one of "given", "name", "date"'),
        ("min_font = 2", "min_font: should be at least 4"),
        ("title = 'x'\npaper = 'napkin'", "paper: 'napkin' is not a paper"),
        ("isbn = 9780000000002", "isbn: should be text in quotes"),
        ("isbn = 978-0-00-000000-2", "put text in quotes"),
        ("isbn = '978-0-00-000000-3'", "is not an ISBN: its last digit"),
        (f"{IN}language = 'in English'", 'language: "in English" is not a language code'),
        (f"{IN}css = 'my.css'", "css: there is no my.css"),
        (f"{IN}font = 'my.ttf'", "font: there is no my.ttf"),
        (f"{IN}front = ['intro.md']", "front: there is no intro.md"),
        (f"{IN}front = ['in']", "front: in: is a directory"),
        (f"{IN}back = ['blank.md']", "back: blank.md: there is nothing in it"),
        (f"{IN}back = ['word.docx']", "back: word.docx: not a Markdown file"),
        (f"{IN}margin = 0.5", "margin: it needs a unit"),
        (f"{IN}cover = 'cover.pdf'", "cover: should be a table"),
        (
            f"{IN}[cover]\ncolor = 'red'",
            "cover: there is no setting `color`; did you mean `colour`",
        ),
        (f"{IN}[cover]\ncolour = 'reddish'", 'cover.colour: "reddish" is not a CSS colour'),
        (f"{IN}[cover]\nstock = 'blue'", 'cover.stock: should be one of "white", "cream"'),
        (f"{IN}[cover]\nspine_width = '0.5'", "is not a length with its unit"),
        (f"{IN}[cover]\npage_thickness = '0.1in'", "should be from 0.02mm to 0.3mm"),
        (f"{IN}[cover]\nblurb = 'blurb.md'", "cover.blurb: there is no blurb.md"),
        (f"{IN}[cover]\npicture = 'bad.ipuz'", "cover.picture: bad.ipuz is not a whole PNG"),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_cause(cli, settings, message):
    files = {"empty/a.md": "Hello", "bad.ipuz": "{", "blank.md": "\n", "word.docx": "PK\3\4"}
    make_book(settings, **files)
    result = cli("book", "book.toml", "-o", "a.pdf")
    assert result.exit_code == 1 and result.output.startswith("book.toml: error: ")
    assert message in result.output and not Path("a.pdf").exists()


_VALUES = st.recursive(
    st.booleans() | st.integers(-5, 50) | st.text("a5in*/-", max_size=4), st.lists, max_leaves=3
)


@given(st.dictionaries(st.sampled_from(settings_with_options().__struct_fields__), _VALUES))
def test_any_settings_are_refused_clearly_or_fit_the_schema(document):
    for name, value in document.items():
        one = {"puzzles": "in", name: value}
        try:
            parse_book_settings("\n".join(f"{k} = {json.dumps(v)}" for k, v in one.items()))
        except PuzzleError as error:
            assert name in str(error)
        else:
            jsonschema.validate(one, SCHEMAS["book"])


def test_an_isbn_flag_is_checked(cli):
    make_book()
    result = cli("book", "in", "-o", "a.pdf", "--isbn", "12345")
    assert result.exit_code == 2 and "is not an ISBN" in result.output
    assert planned_book("in", isbn="0 00 000000 0").isbn == "0 00 000000 0"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_as_people_save_them(encoding):
    make_book()
    Path("book.toml").write_bytes(f'title = "Café"\r\n{IN}front = "a.md"\r\n'.encode(encoding))
    Path("a.md").write_bytes("# Déjà vu\r\n\r\nIt’s here.\r\n".encode(encoding))
    book = planned_book()
    assert (book.title, book.front) == ("Café", ["<h1>Déjà vu</h1> <p>It’s here.</p>"])


def test_a_book_file_in_a_folder_is_not_used_and_says_so(cli):
    make_book(**{"in/book.toml": 'title = "Unused"\npuzzles = "."'})
    result = cli("book", "in", "-o", "a.pdf")
    assert result.exit_code == 0 and "book.toml: warning: its settings were not" in result.output
    assert not Printed(Path("a.pdf").read_bytes()).has("Unused")
    assert cli("book", "in/book.toml", "in", "-o", "a.pdf").exit_code == 2


def test_a_book_does_not_take_its_own_files_for_puzzles(cli):
    make({"book.toml": 'puzzles = "."\nfront = "a.md"', "a.md": spec(), "b.exolve": spec()})
    for _ in range(2):
        assert cli("book", "book.toml", "-o", "a.pdf", "--report", "report.json").exit_code == 0
    assert [name for name, each in report().items() if each["outputs"]] == [
        "book.toml",
        "./b.exolve",
    ]


@pytest.mark.parametrize("flag", ["-o", "--cover", "--report"])
@pytest.mark.parametrize("name", ["book.toml", "a.md", "p.png", "c.png", "in/a.exolve", "my.css"])
def test_no_result_replaces_an_input(cli, flag, name):
    settings = f'{IN}front = "a.md"\ncss = "my.css"\n[cover]\npicture = "c.png"'
    make_book(settings, **{"a.md": "![](p.png)", "my.css": "p {}"})
    for picture in ("p.png", "c.png"):
        Image.new("RGB", (4, 4)).save(picture)
    before = Path(name).read_bytes()
    Path("link.pdf").symlink_to(name)
    result = cli("book", "book.toml", "-o", "a.pdf", flag, "link.pdf", "--force")
    assert result.exit_code == 2 and "is one of the inputs" in result.output
    assert Path(name).read_bytes() == before and not Path("a.pdf").exists()


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("#### Small", "<h3>Small</h3>"),
        ("~~a~~ 1 < 2 & <!-- mine -->b", "<p><s>a</s> 1 &lt; 2 &amp; b</p>"),
        ("x\n\n```\na <b>\n  c\n```", "<p>x</p> <p><code>a &lt;b&gt;<br>&nbsp;&nbsp;c</code></p>"),
        ("|a|\n|-:|\n|1|", '<td style="text-align:right">1</td>'),
        ("3. three", '<ol start="3">'),
        ("a\n\n---\nb: c\n---", "<h2>b: c</h2>"),
    ],
)
def test_markdown(text, html):
    notes = Notes()
    assert html in from_markdown(text, str, notes, "a.md") and not list(notes)


@given(st.lists(st.sampled_from([*"*_`#>-|[]()!<&\n ", "a", "<script>", "<b", "```", "\n\n"])))
def test_markdown_always_gives_clean_text(parts):
    text = from_markdown("".join(parts), str, Notes(), "a.md")
    assert "<script" not in text and RichText(text).line == text.line


def test_raw_html_is_sanitised_with_a_note(cli):
    make_book(f'{IN}front = "a.md"', **{"a.md": "Hi<script>x</script>"})
    plan = plan_book(["book.toml"], {})
    assert plan.front == ["<p>Hi</p>"] and "removed (a.md)" in plan.notes[0].message
    assert cli("book", "book.toml", "-o", "a.pdf", "--strict").exit_code == 1


def test_a_site_builders_header_is_skipped():
    assert from_markdown("---\ntitle: A\ntags:\n  - b\n---\nHi", str, Notes(), "") == "<p>Hi</p>"


@pytest.mark.parametrize("text", ["![A tern](<my tërn.jpg>)", '<img src="my tërn.jpg">'])
def test_a_picture_comes_from_beside_its_markdown(text):
    make_book(f'{IN}front = "text/a.md"', **{"text/a.md": text})
    Image.new("RGB", (4, 4)).save("text/my tërn.jpg")
    assert '<img src="data:image/jpeg;base64,/9j/' in planned_book().front[0]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("../outside.png", "is outside the book's folder"),
        ("link.png", "is outside the book's folder"),
        ("https://example.org/a.png", "is not fetched"),
        ("absent.png", "there is no"),
        ("a.md", "is not a whole PNG"),
    ],
)
def test_a_picture_from_anywhere_else_is_refused(source, cause):
    make({"b/book.toml": f'{IN}front = "a.md"', "b/a.md": f"One\n\nTwo\n![]({source})"})
    Image.new("RGB", (4, 4)).save("outside.png")
    Path("b/link.png").symlink_to("../outside.png")
    with pytest.raises(PuzzleError, match=f"b/book.toml: front: b/a.md, line 4: .*{cause}"):
        planned_book("b/book.toml")


def test_half_a_picture_is_refused_even_once_a_pdf_has_been_made():
    load_weasyprint()
    make_book(f'{IN}front = "a.md"', **{"a.md": "![](half.png)"})
    Image.effect_noise((200, 200), 50).save("whole.png")
    Path("half.png").write_bytes(Path("whole.png").read_bytes()[:9000])
    with pytest.raises(PuzzleError, match="is not a whole PNG"):
        planned_book()


def test_a_header_that_never_closes_is_kept_as_text():
    assert "title: A" in from_markdown("---\ntitle: A\n" + "-a: b\n" * 60, str, Notes(), "")
