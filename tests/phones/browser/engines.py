"""Chromium and WebKit behind one small interface. Each sends every request to the laptop, as if it were a proxy.

So a browser can reach nothing else, and any name is an origin of its own that is not a secure context.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.phones.room import LOOPBACK

PATIENCE = 60  # seconds


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


class Chromium:
    needs = ("chromium",)
    _THRIFT = ("--disable-gpu", "--blink-settings=imagesEnabled=false")  # no picture sets the size of anything

    def __init__(self, port, stack: ExitStack):
        from playwright.sync_api import sync_playwright

        flags = [f"--proxy-server={LOOPBACK}:{port}", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + LOOPBACK]
        driver = stack.enter_context(sync_playwright())
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=[*flags, *self._THRIFT])
        stack.callback(browser.close)
        self._context = browser.new_context(has_touch=True, is_mobile=True, reduced_motion="reduce")

    def new_tab(self):
        return self._context.new_page()

    def close(self, tab):
        tab.close()

    def go(self, tab, url):
        tab.goto(url)

    def run(self, tab, function, arguments):
        return tab.evaluate(f"(all) => ({function})(...all)", arguments)

    def resize(self, tab, width, height):
        tab.set_viewport_size({"width": width, "height": height})

    def tap(self, tab, x, y):
        tab.touchscreen.tap(x, y)

    def type(self, tab, text):
        tab.keyboard.type(text)


class WebKit:
    """WebKitGTK's driver has no touch screen, so its taps are a mouse's."""

    needs = ("WebKitWebDriver", "Xvfb")
    _ZOOM = 1.5  # its window cannot be as narrow as a phone

    def __init__(self, port, stack: ExitStack):
        def start(command, **keywords):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **keywords))
            stack.callback(process.terminate)
            return process

        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "900x760x24", "-nolisten", "tcp"]
        display = start(screen, stdout=subprocess.PIPE, text=True).stdout.readline().strip()
        settings = {"DISPLAY": f":{display}", "GDK_DPI_SCALE": str(self._ZOOM), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        self._port, self._session, self._tab = free_port(), "", None
        start(["WebKitWebDriver", f"--port={self._port}", f"--host={LOOPBACK}"], env=os.environ | settings)
        proxy = {"proxyType": "manual", "httpProxy": f"{LOOPBACK}:{port}"}
        [program] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        browser = {"binary": str(program), "args": ["--automation", "--auto-load-images=false"]}
        wanted = {"proxy": proxy, "webkitgtk:browserOptions": browser}
        for _ in range(PATIENCE * 20):
            with suppress(ConnectionRefusedError):
                self._session = "/" + self._ask("", capabilities={"alwaysMatch": wanted})["sessionId"]
                break
            time.sleep(0.05)
        stack.callback(self._ask, "", "DELETE")
        self._ask("/timeouts", script=4000 * PATIENCE)
        self._first = self._ask("/window", "GET")

    def _ask(self, path, method="POST", /, **body):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=4 * PATIENCE)
        try:
            connection.request(method, f"/session{self._session}{path}", json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def _in(self, tab, path, method="POST", /, **body):
        if tab != self._tab:
            self._ask("/window", handle=tab)
            self._tab = tab
        return self._ask(path, method, **body)

    def new_tab(self):
        return self._in(self._first, "/window/new", type="window")["handle"]

    def close(self, tab):
        self._in(tab, "/window", "DELETE")

    def go(self, tab, url):
        self._in(tab, "/url", url=url)

    def run(self, tab, function, arguments):
        return self._in(tab, "/execute/sync", script=f"return ({function})(...arguments)", args=arguments)

    def resize(self, tab, width, height):
        for _ in range(100):
            inner = self.run(tab, "() => [innerWidth, innerHeight]", [])
            if inner == [width, height]:
                return
            outer = self._in(tab, "/window/rect", "GET")
            bars = outer["height"] - round(inner[1] * self._ZOOM)
            self._in(tab, "/window/rect", width=round(width * self._ZOOM), height=round(height * self._ZOOM) + bars)
        raise AssertionError(f"the window stays at {inner}")

    def tap(self, tab, x, y):
        move = {"type": "pointerMove", "x": round(x * self._ZOOM), "y": round(y * self._ZOOM), "duration": 0}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._in(tab, "/actions", actions=[{"type": "pointer", "id": "thumb", "actions": steps}])

    def type(self, tab, text):
        keys = text.replace("\n", "\ue007")
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._in(tab, "/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])


ENGINES = {"webkit": WebKit, "chromium": Chromium}
# For what is only the page's own logic. It must be the first, or pytest starts the browsers twice.
in_one_engine = pytest.mark.parametrize("engine", ["webkit"], indirect=True)
