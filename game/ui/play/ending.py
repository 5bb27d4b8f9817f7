"""The end of a game: who won, how everyone did, and what next."""

from collections.abc import Iterator, Mapping

from game.catalogue import find_game
from game.locales import say
from game.locales.phrases import listed, signed
from game.record import AnyRecord
from game.ui import theme
from game.ui._routes import follow
from game.ui.app import App
from game.ui.dialogs import Action, footer, frame
from game.ui.games import kit
from game.ui.geometry import Box, around
from game.ui.opening import new_game
from game.ui.paint.canvas import Canvas
from game.ui.play._kind_word import KindWord
from game.ui.play.confetti import Celebration
from game.ui.widgets.control import Control
from game.ui.widgets.roster import Line, roster


class Ending(Celebration):
    """`scores` adds a column, and gives the order of the seats."""

    pause_reason = ""

    def __init__(self, app: App, record: AnyRecord, scores: Mapping[int, int] | None = None) -> None:
        won = not record.people or any(record.seats[seat].person for seat in record.state.winners)
        super().__init__(app, won=won)
        self._kind_word = None if won else KindWord.after(app, record.seats, record.state.winners)
        self.record = record
        self._scores = scores
        self._tallies = find_game(record.game).table.tally(record)
        tonight = app.home.read_record("evening") if record.evening else None
        if not tonight or tonight.evening != record.evening:
            record.evening = ""  # finished after its evening had ended
        self.default = "button:evening" if record.evening else "button:again"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        seats = self.record.seats
        crowd = len(seats) > 8
        rows = -(-len(seats) // 2) if crowd else len(seats)
        word = 64 if self._kind_word else 0
        room = frame(canvas, self.headline(), 1240 if crowd else 900, min(736, 384 + 50 * rows + word))
        self.paint_heroes(canvas, Box(room.x, room.y, room.w, 122))
        if self._kind_word:
            self._kind_word.paint(canvas, Box(room.x, room.y + 128, room.w, word - 8))
            room = Box(room.x, room.y + word, room.w, room.h - word)
        roster(canvas, Box(room.x, room.y + 132, room.w, room.h - 202), *self._table(), columns=2 if crowd else 1)
        onward = Action("again", self._again, theme.BRASS, "play")
        if self.record.evening:
            onward = Action("evening", self._standings, theme.BRASS, "people", say("buttons.standings"))
        leave = Action("menu", self.back, icon="home")
        yield from footer(room, [leave, Action("replay", self._replay, icon="replay"), onward])

    def back(self) -> None:
        self.app.go()

    def headline(self) -> str:
        record, winners = self.record, list(self.record.state.winners)
        if winners == record.people and len(winners) == 1:
            return say("ending.you_win")
        return say("ending.wins", count=len(winners), names=listed([record.seats[seat].name for seat in winners]))

    def paint_heroes(self, canvas: Canvas, box: Box) -> None:
        record = self.record
        left = box.centerx - 128 * (len(record.state.winners) - 1) / 2
        for place, seat in enumerate(record.state.winners):
            canvas.portrait(record.seats[seat].portrait, (left + 128 * place, box.centery), 118, mood="delighted")
        canvas.picture("props/trophy", around((left - 128, box.centery), 100, 100))
        aside = Box(2 * box.centerx - left + 80, box.y, 0, box.h)
        aside.w = box.right - aside.x
        if pot := find_game(record.game).stake(record.options) * len(record.seats):
            canvas.picture("props/chip", around((aside.x + 36, box.centery), 68, 68))
            words = Box(aside.x + 82, box.y, min(240, aside.w - 82), box.h)
            canvas.text(say("ending.pot", count=pot), words, 24, face="bold", align="left", wrap=True)
        elif record.assisted:
            canvas.text(say("ending.assisted"), aside, 20, theme.FADED_INK, align="left", wrap=True)

    def _table(self) -> tuple[list[str], list[Line]]:
        record, scores = self.record, self._scores
        columns = kit(record.game).end_columns
        winners = record.state.winners
        order = list(scores) if scores else sorted(range(len(record.seats)), key=lambda seat: seat not in winners)
        headings = [say(f"tally.{name}") for name in (*(["score"] if scores else []), *columns)]
        lines = [
            Line(
                record.seats[seat],
                [*([signed(scores[seat])] if scores else []), *(str(self._tallies[seat][name]) for name in columns)],
                bright=seat in winners,
            )
            for seat in order
        ]
        return headings, lines

    def _again(self) -> None:
        dealer = find_game(self.record.game).table.first_dealer(self.record)
        new_game(self.app, self.record, (dealer + 1) % len(self.record.seats))

    def _standings(self) -> None:
        self.app.go()
        follow(self.app, "evening")

    def _replay(self) -> None:
        from game.ui.scenes.replay import Replay

        self.app.open(Replay(self.app, self.record))
