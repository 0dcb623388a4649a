"""The manual's commands and programs work, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

from gridpress.generators.common_words import common_words
from gridpress.renderers.site.settings_reader import parse_settings
from scripts.write_tables import codes_table
from tests.support.files import make
from tests.support.puzzles import ROOT, SAMPLES, read, spec

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text("utf-8"))


@pytest.mark.filterwarnings("ignore::gridpress.PuzzleWarning")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page, cli):
    Path("samples").symlink_to(SAMPLES)
    for name, text in re.findall(r'(?s)```\w+ title="(.*?)"\n(.*?)```', page.read_text("utf-8")):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")
    if "generate clues.csv" in page.read_text("utf-8"):
        Path("clues.csv").write_text("".join(f"{w},Clue for {w}\n" for w in common_words().scores))
    if "--assets fotos" in page.read_text("utf-8"):
        Path("fotos").mkdir()
        for name in ("gato.png", "perro.jpg", "caballo.png"):
            Image.new("RGB", (40, 30), "grey").save(Path("fotos", name))
    for line in "".join(examples(page, "sh")).splitlines():
        if line.startswith("gridpress "):
            assert cli(*shlex.split(line)[1:]).exit_code == 0, line
    for program in examples(page, "python"):
        if "distributed" not in program:
            exec(program, {})
    for settings in examples(page, "toml"):
        assert parse_settings(settings).name
    for text in examples(page, "csv") + [e for e in examples(page, "json") if '"grid"' in e]:
        assert read(text)[0].has_solution
    for link in re.findall(r"\]\(([^):#]+)[#)]", page.read_text("utf-8")):
        assert (page.parent / link).exists(), link


def test_the_tables_are_those_that_the_source_gives(cli):
    assert cli("formats", "--markdown").stdout in (ROOT / "docs/formats.md").read_text("utf-8")
    assert codes_table() in (ROOT / "docs/notes.md").read_text("utf-8")


SITE = ("site", "a.exolve", "-o", "site")
SHEET = ("convert", "a.exolve", "--templates", "look", "-o", "a.pdf")
COVER = ("book", "a.exolve", "--templates", "look", "-o", "a.pdf", "--cover", "cover.pdf")


@pytest.mark.parametrize(
    ("heading", "template", "command"),
    [
        ("Every page of a site", "site/footer.html", SITE),
        ("A puzzle's page", "site/crossword.html", SITE),
        ("The index", "site/index.html", SITE),
        ("The page for a missing address", "site/404.html", SITE),
        ("The feed", "site/feed.xml", SITE),
        ("A printed document", "print/document.html", SHEET),
        ("A cover", "cover/cover.html", COVER),
    ],
)
def test_a_template_has_the_variables_that_the_manual_lists(cli, heading, template, command):
    manual = (ROOT / "docs/templates.md").read_text("utf-8")
    section = manual.split(f"### {heading}\n")[1].split("###")[0]
    variables = re.findall(r"`(.+?)`", "".join(re.findall(r"(?m)^\| (`.*?) \|", section)))
    ours = (ROOT / "templates" / template).read_text("utf-8")
    make({"gridpress.toml": 'templates = "look"', "a.exolve": spec()})

    def run_with(names):
        uses = "".join(f"{{% set _ = ({name}) | string %}}" for name in names)
        make({f"look/{template}": uses + ours})
        return cli(*command)

    assert (done := run_with(variables)).exit_code == 0, done.stderr
    assert "misspelt" in run_with(["misspelt"]).stderr
