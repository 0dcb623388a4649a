"""The core of the studio in Firefox and WebKit."""


def test_a_grid_is_typed_in_filled_and_printed(other, shared_studio):
    def click_when_shown(selector):
        other.wait_until(f"Boolean(document.querySelector('{selector}')?.offsetHeight)")
        other.click(selector)

    name = shared_studio.ask("POST", "drafts", size=[4, 4])["name"]
    other.open(f"{shared_studio.url}#construct/{name.replace('/', '%2F')}")
    other.wait_until("document.activeElement.id === 'typing'")
    other.type(".sea")
    other.wait_until("document.querySelector('#present .word')?.textContent === 'SEA'")
    other.click("[data-action=fill]")
    click_when_shown("[data-action=accept]")
    other.wait_until("document.querySelector('#tally').textContent.includes('8 filled')")
    other.click("[data-action=download]")
    click_when_shown("#print-tab")
    assert other.wait_until("document.querySelector('#print img')?.naturalHeight") == 1600
