"""Thirty mixed puzzles, one a prize, solved offline on a phone, corrected and published again."""

import shutil
from pathlib import Path

import gridpress
from tests.support.browser import PHONE
from tests.support.player import Player, wait_until_offline_ready
from tests.support.puzzles import SAMPLES, spec


def test_the_whole_job(cli, serve, new_page):
    for folder in ("puzzles/a", "puzzles/b"):
        shutil.copytree(SAMPLES, folder, ignore=shutil.ignore_patterns("*.toml"))
    cli("wordsearch", "--count", 5, "--seed", 1, "--to", "ipuz", "-o", "puzzles/searches/")
    (prize := Path("puzzles/prize.exolve")).write_text(spec("exolve-title: Prize"))
    Path("puzzles/gridpress.toml").write_text('[puzzles."prize.exolve"]\nsolution = false')
    assert "30 published" in cli("site", "puzzles", "-o", "public").stderr
    assert '"solution"' not in Path("public/prize.html").read_text("utf-8")

    server, page = serve(Path("public").resolve()), new_page(PHONE, expect_errors=True)
    page.goto(server.url)
    wait_until_offline_ready(page)
    page.context.set_offline(True)
    player = Player(page, server.url + "prize.html")
    player.tap_keys(*"CAT")

    prize.write_text(prize.read_text("utf-8").replace("Mouser", "Tabby"))
    assert gridpress.build_site("puzzles", "public").ok
    page.context.set_offline(False)
    page.reload()
    page.click("#update button")
    page.wait_for_selector("#lists:has-text('Tabby')", state="attached")
    assert player.letters == "CAT------"
