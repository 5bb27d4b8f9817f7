"""Which message is up: what the program has just said, or else the data folder's next notice."""

from game.locales import say
from game.storage.home import Home
from game.ui.toast import Toast


class Toasts:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.current: Toast | None = None
        self._postponed: Toast | None = None  # a notice that another message interrupted

    def tell(self, text: str) -> None:
        if self.current and self.current.lasting:
            self._postponed = self.current
        self.current = Toast(text, 1.8 + len(text) / 22)

    def hush(self) -> None:
        if self.current and not self.current.lasting:
            self.current = None

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a message came or went."""
        before = self.current
        if self.current:
            self.current.seconds_left -= seconds
            if self.current.seconds_left <= 0:
                self.current = None
        elif self._postponed:
            self.current, self._postponed = self._postponed, None
        elif self._home.notices:
            notice = self._home.notices.pop(0)
            self.current = Toast(say(f"notice.{notice.reason}", path=notice.path, keys=notice.keys), 10, lasting=True)
        return self.current is not before
