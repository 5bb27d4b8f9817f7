"""An emulated phone with the real page on it."""

from pathlib import Path
from urllib.parse import urlsplit

from tests.phones.room import cards_in

UPRIGHT, SIDEWAYS = (320, 454), (568, 260)

_PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")


class Handset:
    """One tab. Tabs of the same `name` share their storage. Its clock stands still until a test moves it."""

    def __init__(self, engine, name="anna"):
        self._engine, self._tab, self._name = engine, engine.new_tab(), name
        self._blank = True

    def scan(self, url, size=UPRIGHT, language="it", *, forgetting=False):
        self._scanned = url, size, language
        if forgetting:
            self.run("() => { Storage.prototype.setItem = () => {}; localStorage.clear(); }")
        if not self._blank:
            self._engine.go(self._tab, "about:blank")  # or only the part after # would change
        self._blank = False
        self._engine.go(self._tab, f"http://{self._name}.tivitti.test/#{urlsplit(url).fragment}")
        self.run(f"async (language) => {{ {_PROBE}\n await probe.start(language); }}", language)
        return self.turn(size)

    def reload(self):
        return self.scan(*self._scanned)

    def turn(self, size):
        self._engine.resize(self._tab, *size)
        self.run("() => probe.page.draw()")
        return self

    def put_away(self):
        """Gives the errors that the page met."""
        errors = self.run("() => window.probe?.errors ?? []")
        self._engine.go(self._tab, "about:blank")
        self._blank = True
        return errors

    def close(self):
        self._engine.close(self._tab)

    def run(self, function, *arguments):
        return self._engine.run(self._tab, function, list(arguments))

    def until(self, condition, *arguments):
        """What this function of the page gives, as soon as that is anything."""
        return self.run(f"(...all) => probe.until(() => ({condition})(...all))", *arguments)

    def find(self, selector):
        """Where a thumb would aim."""
        return self.until("probe.aim", selector)

    def wait(self, milliseconds):
        self.run("(milliseconds) => probe.skip(milliseconds)", milliseconds)

    def tap_at(self, point):
        self._engine.tap(self._tab, *point)

    def tap(self, *selectors):
        """Having had a good look first."""
        for selector in selectors:
            self.tap_at(self.until("(selector) => probe.aim(selector, 3000)", selector))

    def touch(self, *keys):
        self.tap(*(f'button[data-key="{key}"]:not([data-idle])' for key in keys))

    def confirm(self):
        self.tap("button.main:not([data-idle])")

    def type(self, text):
        self._engine.type(self._tab, text)

    def sees(self, words, where="#page"):
        return self.until("(words, where) => document.querySelector(where)?.textContent.includes(words)", words, where)

    def was_told(self, words):
        """On the screen or aloud, however briefly."""
        return self.until("(words) => probe.told.some((each) => each.includes(words))", words)

    def cards_received(self):
        return cards_in(self.run("() => probe.received.join()").encode())

    def keys(self, selector):
        return self.run("(selector) => probe.all(selector).map((each) => each.dataset.key)", selector)
