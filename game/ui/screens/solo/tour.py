"""Il giro del Sud: the map, and beside it the card of the chosen table."""

from collections.abc import Iterator
from functools import partial

from game.club import solo, tour
from game.club.acquaintance import Acquaintance
from game.club.stops import STOPS, Stop
from game.club.tour import goal_in_words
from game.locales import say
from game.record import Seat
from game.storage.saves import Occasion
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column
from game.ui.screens.solo.starting import play_stop
from game.ui.screens.solo.tour_map import MAP, compose_map
from game.ui.screens.solo.who import current_player, player_button
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, heading

_CARD = Box(MAP.right + 18, PAGE.y, PAGE.right - MAP.right - 18, PAGE.h)


class Tour(Layer):
    name = "tour"
    default = "button:start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._player: Seat | None = None
        self.resume()

    def resume(self) -> None:
        if (player := current_player(self.app)) != self._player:
            self._player, self._progress = player, tour.progress(solo.played_alone(self.app.home, player))
            self._known = Acquaintance.of(self.app.home, player)
            self._choose(self._progress.next_stop or STOPS[-1])

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        assert self._player
        yield heading(canvas, say("buttons.tour"), self.back)
        yield player_button(self.app)
        yield from compose_map(canvas, self._progress, self._stop, self._player.portrait, self._choose)
        canvas.panel(_CARD)
        canvas.tiles(Box(_CARD.x + 20, _CARD.y + 14, _CARD.w - 40, 18))
        room = Box(_CARD.x + 22, _CARD.y + 38, _CARD.w - 44, _CARD.h - 56)
        self._paint_table(canvas, room, self._player)
        yield self._start_button(Box(room.x, room.bottom - 58, room.w, 58))

    def _choose(self, stop: Stop) -> None:
        self._stop, self._begun = stop, solo.begun(self.app.home, current_player(self.app), Occasion(tour=stop.name))

    def _paint_table(self, canvas: Canvas, room: Box, player: Seat) -> None:
        stop, words = self._stop, f"tour.tables.{self._stop.name}"
        where = say("tour.heading", number=STOPS.index(stop) + 1, town=say(f"{words}.town"))
        canvas.text(where, Box(room.x, room.y, room.w, 26), 20, theme.BLUE, "black")
        canvas.text(say(f"{words}.name"), Box(room.x, room.y + 24, room.w, 42), 31, theme.RED, "title")
        canvas.text(say(f"{words}.about"), Box(room.x, room.y + 66, room.w, 52), 20, theme.FADED_INK, wrap=True)
        opponents = tour.table_at(stop, player).seats[1:]
        seats = Box(room.x, room.y + 124, room.w, 246)
        seats = seats.inflate(0, min(0, 82 * len(opponents) - seats.h))
        for seat, line in zip(opponents, column(seats, len(opponents), 3), strict=True):
            habit = self._known.habit_in_words(seat) if stop.game == "tivitti" else say(f"players.{seat.player}")
            if stop.game == "tivitti" and not self._known.clues(seat):
                habit = say("opponent.unknown")
            _paint_opponent(canvas, line, seat, habit)
        canvas.text(_rules_in_words(stop), Box(room.x, room.y + 376, room.w, 28), 19, theme.BLUE, "bold")
        feats, earned = tour.feats_at(stop), self._progress.best.get(stop.name, [])
        for feat, line in zip(feats, column(Box(room.x + 40, room.y + 408, room.w - 50, 99), 3), strict=True):
            plots.star(canvas, (line.x + 15, line.centery), 30, lit=feat in earned)
            about = goal_in_words(stop) if feat == tour.GOAL else say(f"feats.{feat}.about")
            words_box = Box(line.x + 40, line.y, line.w - 40, line.h)
            canvas.text(about, words_box, 21, face="black" if feat == tour.GOAL else "regular", align="left")

    def _start_button(self, box: Box) -> Button:
        stop, press = self._stop, partial(play_stop, self.app, self._stop)
        if self._progress.is_open(stop):
            return Button(
                "start",
                box,
                press,
                say("buttons.resume_game" if self._begun else "buttons.sit"),
                theme.BRASS,
                "play",
                26,
            )
        return Button("start", box, press, say("tour.locked", number=STOPS.index(stop)), enabled=False)


def _paint_opponent(canvas: Canvas, box: Box, seat: Seat, habit: str) -> None:
    canvas.slab(box, theme.INSET, 10)
    canvas.portrait(seat.portrait, (box.x + box.h / 2 + 4, box.centery), box.h - 4)
    words = Box(box.x + box.h + 12, box.y, box.w - box.h - 18, box.h)
    if box.h < 44:  # in a crowd the face has to do for the name
        canvas.text(habit, words, 19, align="left")
        return
    canvas.text(seat.name, Box(words.x, words.centery - 24, words.w, 25), 21, face="black", align="left")
    canvas.text(habit, Box(words.x, words.centery - 1, words.w, 24), 19, align="left")


def _rules_in_words(stop: Stop) -> str:
    options = stop.options
    if stop.game == "peppa":
        return say("tour.peppa", name=say("games.peppa.name"), target=options["target"])
    cards = options.get("penalty_cards")
    unusual = {"build": "tour.up_or_down", "false_call": "tour.free_calls", "decks": "tour.two_decks"}
    rules = [say("tour.penalty", count=cards) if cards else say("tour.classic")]
    return ", ".join(rules + [say(words) for option, words in unusual.items() if option in options])
