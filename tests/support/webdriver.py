"""Drives the system's Firefox and WebKit, which Playwright cannot, with WebDriver's commands."""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from tests.support.other_browsers import find_firefox, find_webkit

_TIMEOUT = 60
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    # Nothing is to be asked of any other host.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class DriverError(Exception):
    pass


def wait_for(probe, what: str) -> Any:
    """Calls `probe` until it gives something true. A page that is loading may make it fail."""
    deadline, last = time.monotonic() + _TIMEOUT, None
    while time.monotonic() < deadline:
        try:
            if last := probe():
                return last
        except (DriverError, OSError) as error:
            last = error
        time.sleep(0.05)
    raise AssertionError(f"waited in vain for {what}; the last answer was {last!r}")


class Browser(ABC):
    """One window, in a new profile."""

    def __init__(self, command: list[str], home: Path) -> None:
        folders = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        with (home / "log").open("w") as log:
            self._process = subprocess.Popen(
                command,
                env=os.environ | dict.fromkeys(folders, str(home)),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @abstractmethod
    def connect(self) -> None: ...

    @abstractmethod
    def _send(self, command: str, parameters: dict[str, Any]) -> Any:
        """`command` is as Marionette names it."""

    def close(self) -> None:
        os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()

    def open(self, url: str) -> None:
        self._send("Navigate", {"url": url})

    def reload(self) -> None:
        """As the toolbar's button does. Firefox's own Refresh command bypasses service workers."""
        self.value("void (window.isOld = true, setTimeout(() => location.reload()))")
        self.wait_until("!window.isOld && document.readyState === 'complete'")

    def enter_frame(self) -> None:
        self._send("SwitchToFrame", {"id": 0})

    def value(self, expression: str) -> Any:
        return self._send("ExecuteScript", {"script": f"return {expression}", "args": []})

    def wait_until(self, expression: str) -> Any:
        return wait_for(lambda: self.value(expression), expression)

    def click(self, selector: str) -> None:
        element = self._send("FindElement", {"using": "css selector", "value": selector})
        self._send("ElementClick", {"id": element[_ELEMENT]})

    def type(self, text: str) -> None:
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._send("PerformActions", {"actions": [{"type": "key", "id": "keys", "actions": keys}]})


class Firefox(Browser):
    """Spoken to by Marionette, its own form of WebDriver, which needs no driver program."""

    def __init__(self, home: Path) -> None:
        self._profile = home / "profile"
        self._profile.mkdir()
        lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
        (self._profile / "user.js").write_text("".join(lines))
        flags = ["--headless", "--marionette", "--no-remote", "--profile", str(self._profile)]
        super().__init__([find_firefox(), *flags], home)

    def connect(self) -> None:
        port = wait_for((self._profile / "MarionetteActivePort").read_text, "Firefox to start")
        with socket.create_connection(("127.0.0.1", int(port)), _TIMEOUT) as connection:
            self._stream = connection.makefile("rwb")
        self._receive()
        self._send("NewSession", {})

    def _send(self, command: str, parameters: dict[str, Any]) -> Any:
        body = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(body), body))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(error["message"])
        return (result or {}).get("value")

    def _receive(self) -> Any:
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))


class WebKit(Browser):
    """WebKitGTK's MiniBrowser, which has no headless mode and so gets a virtual screen."""

    def __init__(self, home: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self._port = spare.getsockname()[1]
        self._session = ""
        super().__init__(["xvfb-run", "-a", find_webkit(), f"--port={self._port}"], home)

    def connect(self) -> None:
        wait_for(lambda: self._request("GET", "/status"), "WebKit's driver to start")
        self._session = self._request("POST", "/session", {"capabilities": {}})["sessionId"]

    def _send(self, command: str, parameters: dict[str, Any]) -> Any:
        path = {
            "Navigate": "url",
            "SwitchToFrame": "frame",
            "ExecuteScript": "execute/sync",
            "FindElement": "element",
            "ElementClick": f"element/{parameters.get('id')}/click",
            "PerformActions": "actions",
        }[command]
        return self._request("POST", f"/session/{self._session}/{path}", parameters)

    def _request(self, method: str, path: str, body: object = None) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=_TIMEOUT)
        try:
            connection.request(method, path, None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise DriverError(value)
        return value
