"""The end of an evening: the podium, everyone's place and the awards."""

from collections.abc import Iterator
from itertools import groupby

from game.catalogue import find_game
from game.club.evening import Award, Evening, Standing
from game.locales import say, say_in
from game.locales.phrases import listed
from game.phones import Party
from game.record import GAMES
from game.ui.games import presentation_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, grid, row
from game.ui.play.result.celebration import Celebration
from game.ui.screens.setup.screen import Setup
from game.ui.shell.layer import App
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading
from game.ui.widgets.plates import seat_line

_FLOOR = 582
_STEPS = {1: ("gold", 220), 2: ("silver", 180), 3: ("bronze", 144)}
_EMBLEMS = {award: emblem for game in GAMES for award, emblem in presentation_of(game).emblems.items()}
_MOST_IN_ONE_COLUMN = 10
_AWARDS_A_ROW = 4


class Podium(Celebration):
    name = "podium"
    default = "button:back"

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self._evening = evening
        self._staked = any(result.stake for result in evening.results)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("evening.podium"), self.back)
        standings = [each for each in self._evening.standings() if each.games]
        width = 400 if len(standings) <= _MOST_IN_ONE_COLUMN else 560
        places = Box(PAGE.right - width, PAGE.y, width, _FLOOR - PAGE.y - 76)
        self._paint_places(canvas, places, standings)
        again = Action("another_evening", self._another, theme.BRASS, "people")
        yield again.button(Box(places.x, _FLOOR - 64, width, 64), 27)
        steps = [list(tied) for place, tied in groupby(standings, lambda each: each.place) if place in _STEPS]
        stage = Box(PAGE.x, 0, PAGE.w - width - 24, 0)
        cells = row(around(stage.center, min(stage.w, 290 * len(steps)), 0), len(steps), 6)
        for tied, cell in zip(steps[1:2] + steps[::2], cells, strict=True):  # the winner in the middle
            self._paint_step(canvas, tied, cell)
        preset = find_game(self._evening.table.game).preset(self._evening.table.options)
        _paint_awards(canvas, self._evening.awards(), Box(PAGE.x, _FLOOR + 14, PAGE.w, 140), preset)

    def party(self) -> Party:
        return Party(evening=self._evening, podium=True)

    def _paint_places(self, canvas: Canvas, panel: Box, standings: list[Standing]) -> None:
        canvas.panel(panel)
        room = panel.inflate(-24, -24)
        columns = 1 if len(standings) <= _MOST_IN_ONE_COLUMN else 2
        rows = -(-len(standings) // columns)
        room.h = min(room.h, rows * 64)
        cells = [cell for part in row(room, columns, 10) for cell in column(part, rows, 3)]
        for standing, cell in zip(standings, cells, strict=False):
            canvas.slab(cell, theme.INSET, 9)
            size = min(24, cell.h * 0.6)
            canvas.text(str(standing.place), Box(*cell.topleft, 36, cell.h), size, theme.RED, "black")
            seat_line(canvas, Box(cell.x + 36, cell.y, cell.w - 100, cell.h), standing.seat)
            mark, score = around((cell.right - 17, cell.centery), 22, 22), standing.merit[0 if self._staked else 1]
            canvas.picture("props/chip" if self._staked else "props/trophy", mark)
            canvas.text(str(score), Box(mark.x - 42, cell.y, 38, cell.h), size, face="bold", align="right")

    def _paint_step(self, canvas: Canvas, tied: list[Standing], cell: Box) -> None:
        standing = tied[0]
        medal, height = _STEPS[standing.place]
        step = Box(cell.x, _FLOOR - height, cell.w, height)
        canvas.panel(step, radius=10)
        canvas.tiles(Box(step.x + 8, step.y + 8, step.w - 16, 20))
        across = len(tied) if len(tied) < 3 else 3 if len(tied) <= 9 else 5
        side = min(164 if standing.place == 1 else 136, step.w / across)
        for number, each in enumerate(tied):
            level, place = divmod(number, across)
            beside = min(across, len(tied) - level * across)
            centre = step.centerx + (place - (beside - 1) / 2) * side, step.y - 58 - side * (0.5 + level * 0.92)
            canvas.portrait(each.seat.portrait, centre, side - 4, mood="delighted")
        names = _named([each.seat.name for each in tied], 3)
        canvas.text(names, Box(step.x, step.y - 56, step.w, 54), 31, theme.CREAM, "title", wrap=len(tied) > 1)
        canvas.text(str(standing.place), Box(step.centerx - 84, step.y + 28, 80, 76), 66, theme.RED, "title")
        canvas.picture(f"props/medal_{medal}", Box(step.centerx, step.y + 30, 74, 74))
        words = say("evening.wins", count=standing.wins)
        if self._staked:
            words = f"{say('tivitti.pot', count=standing.merit[0])} · {words}"
        canvas.text(words, Box(step.x + 8, step.y + 106, step.w - 16, 32), 21, face="bold")

    def _another(self) -> None:
        self.app.go(Setup(self.app, self._evening.table.game, "", company=self._evening.everyone))


def _named(names: list[str], most: int) -> str:
    return listed(names) if len(names) <= most else say("evening.tied", count=len(names))


def _paint_awards(canvas: Canvas, awards: list[Award], room: Box, preset: str) -> None:
    rows = -(-len(awards) // _AWARDS_A_ROW) or 1
    across = -(-len(awards) // rows)
    cells = grid(around(room.center, min(room.w, 420 * across), room.h), across, rows, 8)
    for award, cell in zip(awards, cells, strict=False):
        _paint_award(canvas, award, cell, preset, roomy=rows == 1)


def _paint_award(canvas: Canvas, award: Award, box: Box, preset: str, *, roomy: bool) -> None:
    canvas.panel(box, radius=18 if roomy else 12)
    side = min(box.h - 14, box.w * 0.25)
    canvas.picture(_EMBLEMS.get(award.name, "props/trophy"), around((box.x + 12 + side / 2, box.centery), side, side))
    words = Box(box.x + side + 24, box.y + (10 if roomy else 4), box.w - side - 36, 38 if roomy else 30)
    canvas.text(say_in(preset, f"awards.{award.name}.name"), words, 27 if roomy else 21, theme.RED, "title", "left")
    names = Box(words.x, words.bottom, words.w, 50 if roomy else 27)
    winners = _named([seat.name for seat in award.seats], 5 if roomy else 3)
    canvas.text(winners, names, 24, face="bold", align="left", wrap=roomy)
    if roomy:
        why = say_in(preset, f"awards.{award.name}.why", count=award.score)
        canvas.text(why, Box(words.x, names.bottom, words.w, 30), 20, theme.FADED_INK, align="left")
