"""All that the model holds plays."""

from msgspec.structs import replace

from gridpress.model.grid import CellType, update_cells
from tests.support.browser import PHONE
from tests.support.puzzles import CLUES, PIXEL, read, ring, spec, write


def test_what_a_cell_can_show(play, device):
    puzzle = ring(
        "exolve-colour: pink c3", grid="C@A!T\nO.O_\nWIN", clues="exolve-across:\n3 W (1-2)"
    )
    changes = {(1, 1): {"type": CellType.VOID}, (2, 2): {"image": PIXEL}}
    player = play(replace(puzzle, grid=update_cells(puzzle.grid, changes)), device)
    shown = [":has(.circle)", ".given", ":has(.bar.below)", ".void", ":has(.hyphen)"]
    assert [player.indexes(each) for each in shown] == [[0], [1], [5], [4], [6]]
    assert player.indexes("[style*='--paper']:not([style*='data:image'])") == [2]
    assert player.indexes("[style*='data:image']") == [8]
    assert player.letters == "-A-------"


def test_linked_and_reversed_entries(play):
    clues = "exolve-across:\n1, 2d Long way round (5)\n3b Back (3)"
    player = play(ring("exolve-reversals: a1-c1", clues=clues))
    player.type("caton")
    player.page.click(".clue:has-text('Back')")
    player.type("iw")
    assert player.letters == "CAT--OWIN"


def test_a_free_path(play):
    player = play(ring(clues="exolve-nodir:\n#a3 #c1 #b3 [P] Scattered (3)"))
    player.type("cna")
    assert player.letters == "CA------N"


def test_an_alternative_answer_solves_it(play):
    puzzle = ring("exolve-alternatives: b3:U")
    player = play(puzzle)
    player.solve(ring(grid="CUT\nO.O\nWIN"))
    assert player.status == "solved"


def test_hints_come_one_by_one_and_the_rest_after_solving(play):
    clues = CLUES.replace("Mouser (3)", "Mouser (3) Purrs\nHint: Feline\nHint: Tabby")
    player = play(ring("exolve-explanations: Farm", "exolve-nina: a3", clues=clues))
    secrets = [".list .annotation:has-text('Purrs')", "text=Farm", ".nina"]
    assert not any(map(player.page.is_visible, secrets))
    player.page.click("[data-action=hint]")
    assert "Feline" in player.clue and "Tabby" not in player.clue
    player.choose("reveal", "Puzzle")
    assert all(map(player.page.is_visible, secrets))


def test_questions_are_sent_with_the_grid(play):
    player = play(ring("exolve-question: Who? (3) TOM", "exolve-submit: https://a.example/in g q"))
    player.type("cat")
    player.page.fill(".question input", "Tom")
    player.page.evaluate("() => { window.open = (address) => { window.sent = address } }")
    player.page.click("[data-action=submit]")
    assert player.page.evaluate("sent") == "https://a.example/in?g=CAT0.0000&q=Tom"


def test_a_diagramless_grid_hides_its_blocks_until_the_solver_places_them(play, device):
    player = play(ring(grid="C*A*T*\nO*.*O*\nW*I*N*"), device)
    colours = player.page.eval_on_selector_all(
        ".cell:not(.in-word)",
        "cells => cells.map((cell) => getComputedStyle(cell).backgroundColor)",
    )
    assert (len(set(colours)), player.page.locator(".label:visible").count()) == (1, 0)
    player.cell(4).click()
    player.page.click("[data-action='mark block']")
    assert player.indexes("[data-marks~=block]") == [4]


def test_a_jigsaw_answer_is_jotted_then_placed(play):
    player = play(ring(clues="exolve-nodir:\n[A] Come first (3)"))
    player.page.fill(".jotting input", "win")
    player.cell(7).click()
    player.page.click("[data-action=place]")
    assert player.letters == "------WIN"


def test_layers(play):
    clues = "exolve-3d: 2\nexolve-3d-down:\n1 Through (2)"
    player = play(read(spec(grid="AB\nCD\nEF\nGH", width=2, clues=clues))[0])
    assert player.page.locator(".layer").count() == 2
    assert player.word[1] - player.word[0] == 4


def test_a_right_to_left_grid_with_its_own_keyboard(play):
    text = spec(
        "exolve-language: he Hebrew",
        "exolve-reversals: a3-c3 a1-c1",
        grid="גבא\nה.ד\nחזו",
        clues="exolve-across:\n2b ראשון (3)\n3b שני (3)",
    )
    player = play(read(text)[0], PHONE)
    player.tap_keys("א", "ב", "ת")
    assert player.letters == "תבא------"


def test_without_a_solution_there_is_no_check_or_reveal(play):
    player = play(read(write(ring(), "json", no_solution=True)[0])[0])
    assert player.page.locator("#check, #reveal").count() == 0
    player.solve(ring())
    assert player.notice == "Every square is filled."


def test_puzzle_text_stays_text(play):
    title = "&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;"
    player = play(ring(f"exolve-title: {title}"))
    assert player.page.inner_text("h1") == "</script><img src=x onerror=alert(1)>"
