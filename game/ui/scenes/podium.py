"""The end of an evening: the podium and the awards."""

from collections.abc import Iterator

from game.locales import say
from game.locales.phrases import listed
from game.storage.evening import Award, Evening, Standing
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import heading
from game.ui.geometry import MIDDLE, Box, around, row
from game.ui.paint.canvas import Canvas
from game.ui.play.confetti import Celebration
from game.ui.widgets.control import Control

_FLOOR = 552
_STEPS = {1: ("gold", 226), 2: ("silver", 186), 3: ("bronze", 150)}
_EMBLEMS = {
    "sharpest_eye": "props/eye",
    "most_distracted": "props/daydream",
    "false_alarms": "props/bell",
    "peppa_collector": "francesi/QS",
    "unluckiest": "napoletane/8b",
}
_MOST_ON_THE_PODIUM = 5


class Podium(Celebration):
    name = "podium"
    default = "button:back"

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self._evening = evening

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("evening.podium"), self.back)
        best = [each for each in self._evening.standings() if each.place in _STEPS and each.games][:_MOST_ON_THE_PODIUM]
        arranged = best[1::2][::-1] + best[::2]  # the winner in the middle
        for standing, cell in zip(arranged, row(around((MIDDLE, 0), 244 * len(best), 0), len(best), 6), strict=True):
            self._paint_step(canvas, standing, cell)
        awards = self._evening.awards()
        for award, cell in zip(
            awards, row(around((MIDDLE, 652), min(1286, 420 * len(awards)), 140), len(awards), 14), strict=True
        ):
            _paint_award(canvas, award, cell)

    def _paint_step(self, canvas: Canvas, standing: Standing, cell: Box) -> None:
        medal, height = _STEPS[standing.place]
        step = Box(cell.x, _FLOOR - height, cell.w, height)
        canvas.panel(step, radius=10)
        canvas.tiles(Box(step.x + 8, step.y + 8, step.w - 16, 20))
        canvas.portrait(standing.seat.portrait, (step.centerx, step.y - 128), 150 if standing.place == 1 else 128)
        canvas.text(standing.seat.name, Box(step.x, step.y - 50, step.w, 46), 31, theme.CREAM, "title")
        canvas.text(str(standing.place), Box(step.x + 30, step.y + 30, 80, 76), 66, theme.RED, "title")
        canvas.picture(f"props/medal_{medal}", Box(step.centerx, step.y + 32, 74, 74))
        words = say("evening.wins", count=standing.wins)
        if any(result.stake for result in self._evening.results):
            words = f"{say('tivitti.pot', count=standing.merit[0])} · {words}"
        canvas.text(words, Box(step.x + 8, step.y + 108, step.w - 16, 32), 21, face="bold")


def _paint_award(canvas: Canvas, award: Award, box: Box) -> None:
    canvas.panel(box)
    canvas.picture(_EMBLEMS.get(award.name, "props/trophy"), around((box.x + 66, box.centery), 104, 104))
    words = Box(box.x + 130, box.y + 10, box.w - 146, 38)
    canvas.text(say(f"awards.{award.name}.name"), words, 27, theme.RED, "title", "left")
    names = listed([seat.name for seat in award.seats])
    canvas.text(names, Box(words.x, words.bottom, words.w, 50), 24, face="bold", align="left", wrap=True)
    why = say(f"awards.{award.name}.why", count=award.score)
    canvas.text(why, Box(words.x, words.bottom + 50, words.w, 30), 20, theme.FADED_INK, align="left")
