"""The end of a game: who won, how everyone did, and what next."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from game.catalogue import find_game
from game.club.evening import is_tonight
from game.club.next_game import next_game
from game.locales import say, say_in
from game.locales.phrases import listed, signed
from game.record import AnyRecord
from game.table.marks import Tally
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.play.result.celebration import Celebration
from game.ui.play.result.figures import Figures
from game.ui.play.result.kind_word import KindWord
from game.ui.play.result.report import FIGURES_HEIGHT, STARS_HEIGHT, Report, paint_feats, paint_stars
from game.ui.play.result.sequel import NEWS_HEIGHT, sequel_of
from game.ui.play.result.tip import TIP_HEIGHT, Tip
from game.ui.shell.layer import App
from game.ui.widgets.cells import Best, Cell, Stars
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.roster import Line, roster

_CROWD = 9  # seats, from which the list takes two columns
_ROOM_FOR_TWO_TIPS = 5  # seats
_A_STAR = 0.55  # seconds


class EndScreen(Celebration):
    """`scores` adds a column. Someone who played alone for stars has a card of their own, and `tips`."""

    pause_reason = ""

    def __init__(
        self,
        app: App,
        record: AnyRecord,
        figures: Figures,
        scores: Mapping[int, int] | None = None,
        tips: Callable[[Tally], Iterable[Tip]] = lambda tally: (),
        extras: Sequence[Action] = (),
    ) -> None:
        self.record = record
        self._figures, self._scores, self._extras = figures, scores, extras
        self._report = Report(app.home, record, figures.personal)
        self._sequel = sequel_of(app, record, self._report)
        won = not record.people or any(record.seats[seat].person for seat in record.winners)
        super().__init__(app, won=won or bool(self._sequel and self._sequel.succeeded))
        hosts_word = self._sequel and self._sequel.last_word
        self._kind_word = hosts_word or (None if won else KindWord.after(app, record.seats, record.winners))
        alone = (len(record.people) == 1 or bool(self._sequel)) and len(record.seats) < _CROWD
        self._feats = [] if not alone else self._sequel.feats if self._sequel else self._report.feats(*record.people)
        self._tips = list(tips(self._report.outcomes[record.people[0]].tally)) if self._feats else []
        del self._tips[: -1 if len(record.seats) > _ROOM_FOR_TWO_TIPS else 0]
        self._earned = sum(feat.achieved for feat in self._feats)
        self._landed = self._earned if app.settings.reduced_motion else -1.0
        self._stars_box = Box()
        if record.evening and not is_tonight(app.home, record.evening):
            record.evening = ""  # finished after its evening had ended
        self.default = f"button:{self._actions()[-1].name}"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        crowd = len(self.record.seats) >= _CROWD
        rows = -(-len(self.record.seats) // (2 if crowd else 1))
        word = 68 if self._kind_word else 0
        key = self._figures.key if self.record.people and not self._feats else ""
        key = "stopping.no_stars" if key and self.record.stopped else key
        below = 52 if key else TIP_HEIGHT * len(self._tips)
        height = min(744, max(384 + 50 * rows + word + below, 206 + self._card_height()))
        width = 1320 if crowd else 1240 if self._feats else 1160 if self._report.figures else 900
        whole = room = frame(canvas, self.headline(), width, height)
        if self._feats:
            spare = max(0, room.h - 78 - self._card_height())
            self._paint_card(canvas, Box(room.x, room.y + spare / 2, 610, self._card_height()))
            room = Box(room.x + 640, room.y, room.w - 640, room.h)
        self.paint_heroes(canvas, Box(room.x, room.y, room.w, 122))
        if self._kind_word:
            self._kind_word.paint(canvas, Box(room.x, room.y + 128, room.w, word - 8))
        lines = Box(room.x, room.y + word + 132, room.w, room.h - word - 200 - below)
        roster(canvas, lines, *self._table(crowd=crowd), columns=2 if crowd else 1)
        if key:
            canvas.text(say(key), Box(lines.bottomleft, (lines.w, below)), 19, theme.FADED_INK, wrap=True)
        for number, tip in enumerate(self._tips):
            yield from tip.compose(
                canvas, Box(lines.x, lines.bottom + 4 + number * TIP_HEIGHT, lines.w, TIP_HEIGHT - 6)
            )
        yield from footer(whole, self._actions())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._feats and self._landed < self._earned:
            before, self._landed = self._landed, min(self._earned, self._landed + seconds / _A_STAR)
            if self._landed > 0 and int(self._landed + 0.6) > int(before + 0.6):
                self.app.audio.play("star")
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        paint_stars(canvas, self._stars_box, self._feats, self._landed)

    def back(self) -> None:
        self.app.go()

    def headline(self) -> str:
        record, winners = self.record, list(self.record.winners)
        if winners == record.people and len(winners) == 1:
            return say("ending.you_win")
        return say("ending.wins", count=len(winners), names=listed([record.seats[seat].name for seat in winners]))

    def paint_heroes(self, canvas: Canvas, box: Box) -> None:
        record = self.record
        step = min(128, max(60, box.w - 560) / max(1, len(record.winners) - 1))
        left = box.centerx - step * (len(record.winners) - 1) / 2
        for place, seat in enumerate(record.winners):
            canvas.portrait(record.seats[seat].portrait, (left + step * place, box.centery), 118, mood="delighted")
        canvas.picture("props/trophy", around((left - 128, box.centery), 100, 100))
        aside = Box(2 * box.centerx - left + 80, box.y, 0, box.h)
        aside.w = box.right - aside.x
        if record.stopped:
            canvas.text(say("stopping.stopped"), aside, 21, theme.FADED_INK, "bold", "left", wrap=True)
        elif pot := find_game(record.game).stake(record.options) * len(record.seats):
            canvas.picture("props/chip", around((aside.x + 36, box.centery), 68, 68))
            words = Box(aside.x + 82, box.y, min(240, aside.w - 82), box.h)
            canvas.text(say("ending.pot", count=pot), words, 24, face="bold", align="left", wrap=True)

    def _card_height(self) -> float:
        figures = FIGURES_HEIGHT + 8 if self._report.figures else 0
        return STARS_HEIGHT + figures + 30 + (NEWS_HEIGHT if self._sequel else 0) if self._feats else 0

    def _paint_card(self, canvas: Canvas, box: Box) -> None:
        self._stars_box = Box(*box.topleft, box.w, STARS_HEIGHT)
        paint_feats(canvas, self._stars_box, self._feats)
        seat = self.record.people[0]
        self._report.paint_figures(canvas, Box(box.x, box.y + STARS_HEIGHT + 4, box.w, FIGURES_HEIGHT), seat)
        if self._sequel:
            self._sequel.paint(canvas, Box(box.x, box.bottom - NEWS_HEIGHT, box.w, NEWS_HEIGHT))
        note = Box(box.x, box.bottom - 32 - (NEWS_HEIGHT if self._sequel else 0), box.w, 30)
        canvas.text(self._figures.note(self._report.outcomes[seat].tally), note, 19, theme.FADED_INK)

    def _table(self, *, crowd: bool) -> tuple[list[str], list[Line]]:
        """With a card, a few plain counts. Without one, every person's stars and figures go here."""
        report, scores = self._report, self._scores
        personal = self._figures.in_a_crowd if crowd else report.figures
        figures = personal if self.record.people and not self._feats else ()
        counts = () if figures else self._figures.columns[: 2 if self._feats else None]
        starred = bool(figures) and not self.record.stopped
        names = [
            *([self._figures.score] if scores else []),
            *(["stars"] if starred else []),
            *(each.name for each in figures),
            *counts,
        ]
        lines = []
        for seat, outcome in sorted(enumerate(report.outcomes), key=lambda each: each[1].place):
            tally, person = outcome.tally, outcome.seat.person
            cells: list[Cell] = [signed(scores[seat])] if scores else []
            cells += [Stars(tally["stars"]) if person else ""] if starred else []
            for figure in figures:
                text = (figure if person else figure._replace(out_of="")).text(tally)
                cells.append(Best(text) if report.is_best(seat, figure) else text)
            cells += [str(tally[name]) for name in counts]
            notes = [say("report.new_best")] if any(isinstance(cell, Best) for cell in cells) else []
            notes += [say("report.with_help")] if person and outcome.assisted else []
            place = say("report.place", place=outcome.place)
            lines.append(Line(outcome.seat, cells, bright=outcome.won, place=place, note=" · ".join(notes)))
        preset = find_game(self.record.game).preset(self.record.options)
        return [say_in(preset, f"tally.{name}") for name in names], lines

    def _actions(self) -> list[Action]:
        """The last is the usual way on."""
        if self._sequel:
            onward = self._sequel.actions
        elif self.record.evening:
            onward = [Action("evening", self.app.routes.evening, icon="people", label=say("buttons.standings"))]
        else:
            onward = [Action("again", self._again, icon="play")]
        leave = [] if any(each.name == "menu" for each in onward) else [Action("menu", self.back, icon="home")]
        return [
            *leave,
            Action("replay", lambda: self.app.routes.replay(self.record), icon="replay"),
            *self._extras,
            *onward[:-1],
            onward[-1]._replace(material=theme.BRASS),
        ]

    def _again(self) -> None:
        self.app.routes.table(*next_game(self.app.home, self.record))
