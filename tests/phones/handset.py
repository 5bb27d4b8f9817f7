"""An emulated phone with the real page on it."""

from contextlib import suppress

from playwright.sync_api import Error

from tests.phones.room import LOOPBACK, cards_in

HOST = "tivitti.test"  # a browser trusts 127.0.0.1 more than it would a home address
UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}
PATIENCE = 60_000  # milliseconds

# A message shows for three seconds, which a busy machine could miss.
_KEEP_MESSAGES = """
window.messages = new Set();
new MutationObserver(() => messages.add(document.querySelector(".message")?.textContent))
  .observe(document, { subtree: true, childList: true, characterData: true });
"""
# The buttons of which a thumb could not find a clear square of 30 pixels.
_HARD_TO_TOUCH = """() => [...document.querySelectorAll("button")].filter((button) => {
  const box = button.getBoundingClientRect();
  const hits = (x, y) => button.contains(document.elementFromPoint(x, y));
  for (let y = box.top; y < box.bottom; y += 2)
    for (let x = box.left; x < box.right; x += 2)
      if (hits(x, y) && hits(x + 30, y) && hits(x, y + 30) && hits(x + 30, y + 30)) return false;
  return true;
}).map((button) => button.outerHTML)"""


class Handset:
    def __init__(self, browser, locale):
        self.context = browser.new_context(
            locale=locale, viewport=UPRIGHT, has_touch=True, is_mobile=True, reduced_motion="reduce"
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(_KEEP_MESSAGES)
        self.page = self.context.new_page()
        self.answers, self.errors = [], []
        self.page.on("requestfinished", self._keep)
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message))
        self.title, self.heading = self.page.locator("h1"), self.page.locator("h2")

    def scan(self, url):
        self.page.goto(url.replace(LOOPBACK, HOST))

    def put_away(self):
        """Ready for the next test. Gives the errors of this one."""
        self.page.goto("about:blank")
        self.context.set_offline(False)
        errors = self.errors.copy()
        self.errors.clear()
        self.answers = []
        return errors

    def _keep(self, request):
        answers = self.answers  # of this test, also if the body arrives during the next
        with suppress(Error):  # the page was reloaded meanwhile
            if request.method == "POST":
                answers.append(request.response().body())

    def tap(self, *selectors):
        for selector in selectors:
            self.page.tap(selector, position={"x": 20, "y": 20})  # the corner that no other card covers

    def touch(self, *keys):
        self.tap(*(f'button[data-key="{key}"]' for key in keys))

    def confirm(self):
        self.tap("button.main:enabled")

    def wait_for_turn(self):
        self.page.wait_for_selector("header[data-mine]")

    def wait_for_message(self, sentence):
        self.page.wait_for_function("(sentence) => messages.has(sentence)", arg=sentence)

    def cards_sent(self):
        cards = set().union(*map(cards_in, self.answers))
        self.answers.clear()
        return cards

    def assert_fits(self):
        assert self.page.locator("button").count() and self.page.evaluate(_HARD_TO_TOUCH) == []
