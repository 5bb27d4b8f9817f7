"""Opponents to figure out: the news of a clue, and what a touch on a face shows."""

from collections.abc import Iterator

from game.bots.tivitti.habits import HABITS
from game.club.acquaintance import Acquaintance
from game.locales import say
from game.locales.phrases import capitalised
from game.record import Record, Seat
from game.rules.tivitti import State
from game.table.tivitti.clues import CLUES_NEEDED
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame


class Opponents:
    def __init__(self, app: App, record: Record[State]) -> None:
        self._app, self._record = app, record
        self._earlier: dict[Seat, Acquaintance] = {}  # read when first wanted, which is never as the cards are dealt
        self._announced: Acquaintance | None = None

    def look_at(self, you: int, seat: int) -> None:
        known = self._before_this_game(you).during(self._record, you)
        self._app.open(OpponentCard(self._app, self._record.seats[seat], known))

    def announce_clue(self, you: int) -> None:
        """If the call that has just been judged gave one."""
        seats, verdict = self._record.seats, self._record.state.verdict
        if not verdict or not any(seat.habit for seat in seats):
            return
        earlier = self._before_this_game(you)
        before, now = self._announced or earlier, earlier.during(self._record, you)
        self._announced = now
        for seat in (seats[verdict.caller], seats[verdict.accused]):
            if (clues := now.clues(seat)) > before.clues(seat):
                self._app.tell(say("opponent.last_clue" if clues == CLUES_NEEDED else "opponent.clue", name=seat.name))

    def _before_this_game(self, you: int) -> Acquaintance:
        if (person := self._record.seats[you]) not in self._earlier:
            self._earlier[person] = Acquaintance.of(self._app.home, person)
        return self._earlier[person]


class OpponentCard(Layer):
    default = "button:close"

    def __init__(self, app: App, seat: Seat, known: Acquaintance) -> None:
        super().__init__(app)
        self._seat, self._known = seat, known

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        seat, clues = self._seat, self._known.clues(self._seat)
        room = frame(canvas, seat.name, 800, 420)
        has_habit, found_out = seat.habit in HABITS, clues == CLUES_NEEDED
        mood = "caught" if has_habit and found_out else "sly"
        canvas.portrait(seat.portrait, (room.x + 100, room.y + 104), 196, mood=mood)
        words = Box(room.x + 226, room.y, room.w - 226, 92)
        canvas.slab(words, theme.INSET)
        habit = self._known.habit_in_words(seat) if has_habit else capitalised(say(f"levels.tivitti.{seat.player}"))
        canvas.text(habit, words.inflate(-24, -8), 30, theme.BLUE, "bold", wrap=True)
        for number in range(CLUES_NEEDED * has_habit):
            disc = around((words.centerx + 64 * (number - 1), words.bottom + 38), 54, 54)
            canvas.slab(disc, theme.BRASS if number < clues else theme.FIELD, 27)
            canvas.icon("eye", disc.center, 32, theme.INK if number < clues else theme.SAND)
        how = "no_habit" if not has_habit else "found_out" if found_out else "how" if clues else "begin"
        advice = Box(words.x, words.bottom + (70 if has_habit else 30), words.w, 58)
        canvas.text(say(f"opponent.{how}"), advice, 21, theme.FADED_INK, wrap=True)
        yield from footer(room, [Action("close", self.back, theme.BRASS)])

    def click_elsewhere(self) -> None:
        self.back()
