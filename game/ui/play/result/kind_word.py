"""What a person is told after losing, or by the host of a stop of the tour."""

from collections.abc import Sequence
from typing import NamedTuple

from game.locales import say_all
from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.play.cast.faces import voices_of
from game.ui.shell.layer import App

_SIZE = 23


class KindWord(NamedTuple):
    words: str
    speaker: Seat | None

    @staticmethod
    def after(app: App, seats: Sequence[Seat], winners: Sequence[int]) -> "KindWord":
        """From a winner, unless the opponents are to be silent or have nothing new to say."""
        voices = voices_of(app)
        speaker = seats[voices.pick(winners)]
        if app.settings.speech and (line := voices.line(speaker, "consoles")):
            return KindWord(line, speaker)
        return KindWord(say_all("voices.anyone.consoles")[0], None)

    def paint(self, canvas: Canvas, room: Box) -> None:
        side = room.h if self.speaker else 0
        box = around(room.center, min(room.w, canvas.text_width(self.words, _SIZE, "bold") + side + 48), room.h + 2)
        canvas.slab(box, theme.FIELD, box.h / 2)
        if self.speaker:
            canvas.portrait(self.speaker.portrait, (box.x + side * 0.4, box.centery), side + 4)
        canvas.text(
            self.words, Box(box.x + side + 12, box.y, box.w - side - 36, box.h), _SIZE, theme.BLUE, "bold", wrap=True
        )
