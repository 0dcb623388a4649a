"""Finds Firefox and WebKit. Free of other imports, so that scripts/need can ask too."""

import os
import shutil

FIREFOX_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def find_firefox() -> str:
    return os.environ.get("FIREFOX") or next(filter(None, map(shutil.which, FIREFOX_NAMES)), "")


def find_webkit() -> str:
    """Its driver, which is of no use without a virtual screen."""
    driver = shutil.which("WebKitWebDriver")
    return driver if driver and shutil.which("xvfb-run") and shutil.which("xauth") else ""
