"""Chromium, and sites served to it on loopback."""

import threading
import warnings
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.support.chromium import QUIET_FLAGS, find_chromium
from tests.support.other_browsers import find_firefox, find_webkit
from tests.support.webdriver import Firefox, WebKit

OTHERS = {"firefox": (Firefox, find_firefox), "webkit": (WebKit, find_webkit)}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Server:
    """Serves a folder under a policy that bans inline script, and lists what was asked for."""

    def __init__(self, folder):
        self.requests = requests = []

        class Handler(SimpleHTTPRequestHandler):
            def send_head(self):
                requests.append(self.path.partition("?")[0])
                # Files rebuilt within one second would pass for unchanged.
                del self.headers["If-Modified-Since"]
                return super().send_head()

            def end_headers(self):
                # In a sandboxed frame, WebKit matches nothing to 'self'.
                own = f"'self' http://127.0.0.1:{self.server.server_port}"
                self.send_header(
                    "Content-Security-Policy",
                    f"default-src {own}; img-src {own} data:; style-src {own} 'unsafe-inline'",
                )
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture
def serve():
    servers = []

    def start(folder):
        servers.append(Server(folder))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile. Any error in its console fails the test."""
    contexts, errors = [], []

    def open_page(device=DESKTOP, *, expect_errors=False, **options):
        contexts.append(context := browser.new_context(**device, **options))
        context.set_default_timeout(60_000)
        if not expect_errors:
            context.on("weberror", lambda event: errors.append(str(event.error)))
            context.on(
                "console", lambda message: message.type == "error" and errors.append(message.text)
            )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="module", params=OTHERS)
def other(request, tmp_path_factory):
    """Firefox, then WebKit."""
    kind, find = OTHERS[request.param]
    if not find():
        reason = f"{request.param} is not tested; to install it: sh scripts/need {request.param}"
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    browser = kind(tmp_path_factory.mktemp(request.param))
    try:
        browser.connect()
        yield browser
    finally:
        browser.close()
