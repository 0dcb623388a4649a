"""The studio, run as a user runs it, and ways to work its page and its API."""

import http.client
import json
import subprocess
import sys
import time
from urllib.parse import quote, unquote, urlsplit

from playwright.sync_api import expect


class Studio:
    def __init__(self, folder, port=0):
        self.folder = folder
        command = [sys.executable, "-m", "gridpress", "studio", str(folder), "--no-browser"]
        self.process = subprocess.Popen(
            [*command, "--port", str(port)], stdout=subprocess.PIPE, text=True
        )
        self.url = self.process.stdout.readline().strip()
        self.port, self.path = urlsplit(self.url).port, urlsplit(self.url).path

    def kill(self):
        self.process.kill()
        self._wait()

    def stop(self):
        self.process.terminate()
        self._wait()

    def request(self, method, path, body=None, headers=None):
        """The status and the bytes. `path` is the whole of it, token and all."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def ask(self, method, path, **message):
        body, headers = json.dumps(message), {"Content-Type": "application/json"}
        return json.loads(self.request(method, f"{self.path}api/{path}", body, headers)[1])

    def upload(self, name, data):
        return json.loads(self.request("PUT", f"{self.path}api/files?name={quote(name)}", data)[1])

    def run(self, kind, /, **work):
        """A task's last state, with its `result` or its `error`."""
        state = self.ask("POST", "tasks", work={"type": kind, **work})
        while "progress" in state:
            state = self.ask("GET", f"tasks/{state['id']}")
        return state

    def _wait(self):
        self.process.wait()
        self.process.stdout.close()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, button):
    """The name and the bytes of the file that a button gives."""
    with page.expect_download() as caught:
        press(page, button)
    return caught.value.suggested_filename, caught.value.path().read_bytes()


def drop(page, files):
    """Text files, by name, dropped on the page."""
    page.evaluate(
        """files => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of Object.entries(files))
            dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        files,
    )


def choose_files(page, button, files):
    with page.expect_file_chooser() as caught:
        press(page, button)
    caught.value.set_files(files)


def eventually(read, wanted, seconds=60):
    deadline = time.monotonic() + seconds
    while read() != wanted and time.monotonic() < deadline:
        time.sleep(0.05)
    assert read() == wanted


class Constructor:
    """Works the editor's page."""

    def __init__(self, page):
        self.page = page

    def start(self, studio, pattern):
        self.page.goto(studio.url + "#construct")
        self.page.get_by_label("Pattern", exact=True).check()
        self.page.get_by_label("A line for each row").fill(pattern.replace("/", "\n"))
        press(self.page, "Start")
        expect(self.page.locator("#typing")).to_be_attached(timeout=60_000)
        return self

    @property
    def name(self):
        """Of the draft's file."""
        return unquote(self.page.url.partition("#construct/")[2])

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def cell(self, row, column):
        return self.page.locator(f'[data-cell="{row * self._width() + column}"]')

    def grid(self):
        """Such as "CAT/.#./..."."""
        return self.page.evaluate(
            """width => [...document.querySelectorAll("[data-cell]")].map((cell, index) =>
              (index && index % width === 0 ? "/" : "") +
              (cell.matches(".block") ? "#" : cell.querySelector(".letter").textContent || ".")
            ).join("")""",
            self._width(),
        )

    def expect_grid(self, wanted):
        eventually(self.grid, wanted)

    def wait_until_saved(self):
        expect(self.page.locator("#saved")).to_have_attribute("aria-busy", "false", timeout=60_000)

    def _width(self):
        read = "box => Number(box.style.getPropertyValue('--columns'))"
        return self.page.locator("#viewport").evaluate(read)
