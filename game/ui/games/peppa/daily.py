"""The end of a daily Peppa: each deal against its par, and the week so far."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from game.club.daily import DEALS, PEPPA, Diary, against_par, in_words, over_par
from game.locales import say
from game.record import Record
from game.rules.peppa import State
from game.storage.skill import Round
from game.table.peppa.sheet import finished_deals
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, row
from game.ui.play.result.boast import copying
from game.ui.play.result.celebration import Celebration
from game.ui.play.result.report import Report
from game.ui.shell.layer import App
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.week import paint_week


def is_daily(record: Record[State]) -> bool:
    """Whether it was played as everyone plays it."""
    whole = record.state.deal_number + 1 == DEALS and not (record.handovers or record.stopped)
    return bool(record.daily) and whole and record.people == [0]


class DailyResult(Celebration):
    """A day that has been played keeps the pars that it had, whatever a later coach would say."""

    pause_reason = ""
    default = "button:menu"

    def __init__(self, app: App, record: Record[State], review: Callable[[], None]) -> None:
        self.app, self.record, self._review = app, record, review
        self._day, self._counts = date.fromisoformat(record.daily), Report(app.home, record, ()).counts
        self._took = [deal.points[0] for deal in finished_deals(record)]
        self._read()
        self._reckonings = [] if self._kept else [app.reckoner.follow(record, number) for number in range(DEALS)]
        self._rounds = self._known()
        super().__init__(app, won=0 in record.winners or (len(self._rounds) == DEALS and over_par(self._rounds) <= 0))

    def tick(self, seconds: float) -> None:
        if self._filed != self.app.reckoner.filed or self._rounds != self._known():
            self._read()
            self._rounds = self._known()
            self.refresh()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, f"{say('buttons.daily.peppa')}: {in_words(self._day)}", 1180, 700)
        *cells, total = row(Box(*room.topleft, room.w, 176), DEALS + 1, 12)
        for number, (cell, took) in enumerate(zip(cells, self._took, strict=True)):
            _paint_score(canvas, cell, say("sheet.deal", number=number + 1), took, self._rounds[number : number + 1])
        every = self._rounds if len(self._rounds) == DEALS else []
        _paint_score(canvas, total, say("sheet.total"), sum(self._took), every, theme.ENAMEL)
        canvas.text(self._verdict(every), Box(room.x, room.y + 186, room.w, 46), 31, theme.RED, "title")
        canvas.text(say("daily.about_par"), Box(room.x, room.y + 232, room.w, 30), 21, theme.FADED_INK)
        news = say("daily.streak", count=self._diary.streak(self._day)) if self._counts else say("daily.uncounted")
        canvas.text(news, Box(room.x, room.y + 290, room.w, 40), 27, theme.BLUE, "title")
        paint_week(canvas, Box(room.centerx - 400, room.y + 338, 800, 150), self._diary, self._day)
        again = partial(
            self.app.routes.daily_game,
            PEPPA,
            self._day,
            practice=self._diary.is_practice(PEPPA, self._day, date.today()),
        )
        yield from footer(
            room,
            [
                Action("replay", partial(self.app.routes.replay, self.record), icon="replay"),
                Action("review", self._review, icon="eye", label=say("buttons.analyse")),
                Action("again", again, icon="undo", label=say("buttons.practice")),
                *copying(self.app, self._diary.boast(PEPPA, self._day) if self._counts else ""),
                Action("menu", self.back, theme.BRASS, "home"),
            ],
        )

    def back(self) -> None:
        self.app.go()

    def _read(self) -> None:
        self._filed, self._diary = self.app.reckoner.filed, Diary(self.app.home, self.record.seats[0])
        self._kept = self._diary.rounds(self._day)

    def _known(self) -> list[Round]:
        """From the first deal, as far as the pars are known."""
        pars = [each.par for each in self._kept]
        for reckonings in [] if pars else self._reckonings:
            if not (reckoning := reckonings.get(0)):
                break
            pars.append(reckoning.par)
        return list(map(Round, self._took, pars))

    def _verdict(self, rounds: list[Round]) -> str:
        if not rounds:
            return say("skill.reckoning") if self.app.reckoner.busy else ""
        over = over_par(rounds)
        verdict = say(
            "daily.at_par" if not over else "daily.over_par" if over > 0 else "daily.under_par", count=abs(over)
        )
        return f"{verdict} {say('daily.boast.with_help')}" if self.record.assisted else verdict


def _paint_score(
    canvas: Canvas, box: Box, title: str, took: int, rounds: list[Round], material: theme.Material = theme.INSET
) -> None:
    canvas.slab(box, material)
    canvas.text(title, Box(box.x, box.y + 8, box.w, 32), 23, material.ink, "bold")
    canvas.text(str(took), Box(box.x, box.y + 40, box.w, 76), 64, material.ink, "black")
    par, mark = row(Box(box.x + 20, box.bottom - 54, box.w - 40, 40), 2, 8)
    over = over_par(rounds)
    canvas.text(say("daily.par", par=took - over if rounds else "…"), par, 24, material.ink)
    if rounds:
        colour = theme.FIR if over < 0 else theme.LACQUER if over else theme.BRASS
        canvas.slab(mark, colour, 20)
        canvas.text(against_par(over), mark, 25, colour.ink, "black")
