"""The picture of a game in progress. Tables, lessons and replays all show their game through a board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, cast

from game.locales.phrases import capitalised, explain
from game.match import Event, Intent, Sight
from game.match.match import SPEEDS
from game.record import Record, Seat
from game.rules import Entry, StateT, ViewT
from game.rules.cards import Card
from game.rules.errors import IllegalMove, TooLate
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import Print
from game.ui.paint.geometry import MIDDLE, Box, Point
from game.ui.paint.rasteriser import RASTERISER
from game.ui.paint.rehearsal import Rehearsal
from game.ui.play.cast.faces import Cast
from game.ui.play.cast.tempers import Mood
from game.ui.play.sprites import Spot, Sprites
from game.ui.play.things import lay_things, paint_things
from game.ui.shell.host import Host
from game.ui.widgets.control import Control

Script = Iterator[float]
"""Shows something step by step. Each value waits for the cards to land, and then for that many seconds."""

OnMove = Callable[[Intent], object]
"""Takes a person's move, or raises `IllegalMove`."""

FLIGHT = 0.34


class Board(ABC, Generic[StateT, ViewT]):
    """The game changes first; the cards then move toward `spots`, which depend only on the view and the area.

    At a table, `record` is one with no cards in it: a board knows only the sights that it is given.
    """

    french = False
    villain: Card | None = None
    largest_card: float = 112  # a width at which the whole deck has been ordered

    def __init__(self, host: Host, record: Record[StateT], on_move: OnMove | None = None) -> None:
        self.host = host
        self.record = record
        self.on_move = on_move  # None when only watching
        self.on_call: Callable[[int | None], object] | None = None  # for a move out of turn, by a seat or anyone
        self.playable = record.people if on_move else []  # the seats that the mouse moves for
        self.home_seat = next(iter(record.people), 0)  # drawn at the bottom
        self.advice: Event | None = None  # a move to point out
        self.area = Box()
        self.clock = 0.0
        self._fitted: object = None
        self.rehearsal = Rehearsal()
        self.cast = Cast(host, record.seats, self.rehearsal)
        self.reseat(record.seats)
        self._things: list[tuple[str, Box]] = []
        self._script: Script | None = None
        self._wait = 0.0
        self._deal_sounds: list[float] = []  # when each is due
        self.prepare()
        self.sprites = Sprites(self.french)
        self.view = self.view_of(record.state)

    @abstractmethod
    def prepare(self) -> None:
        """Set up this game's own fields, and clear whatever a script left on show."""

    @abstractmethod
    def view_of(self, state: StateT) -> ViewT:
        """For lessons and replays, which have the whole position."""

    def view_in(self, sight: Sight[object]) -> ViewT:
        return cast(ViewT, sight.view)

    @abstractmethod
    def lay_out(self, canvas: Canvas) -> None:
        """Fit the table to `area`."""

    @abstractmethod
    def spots(self) -> list[Spot]: ...

    @abstractmethod
    def perform(self, entry: Event, view: ViewT) -> Script:
        """Show this entry or event, ending at this view."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> Iterator[Control]:
        """Paint what lies under the cards, and yield the controls."""

    def decorate(self, canvas: Canvas) -> None:
        """Paint what lies over the cards."""

    def point_at(self, control: Control | None) -> None:
        """React to the pointer or the focus."""

    def deselect(self) -> bool:
        """Put back whatever was picked out, and say whether anything was."""
        return False

    def remarks(self) -> Mapping[int, object]:
        """What a replay should stop at, by log length."""
        return {}

    def remark(self, remark: object) -> None:
        """Point out one of the `remarks`."""

    @property
    def default_control(self) -> str:
        return ""

    def toast_point(self) -> Point:
        return MIDDLE, self.area.bottom - 30

    def keep_clear(self) -> list[Box]:
        return []

    def faces(self) -> list[Box]:
        """Where each seat's portrait is."""
        return []

    def furniture(self) -> list[Box]:
        """Wherever a card, a plate or a button may be. The rest is bare cloth, for speech and the coffee cup."""
        return [self.area]

    @property
    def leisure(self) -> float:
        return SPEEDS[self.host.settings.speed]

    @property
    def flight(self) -> float:
        return 0 if self.host.settings.reduced_motion else FLIGHT * self.leisure

    @property
    def performing(self) -> bool:
        return self._script is not None

    @property
    def busy(self) -> bool:
        return self.performing or self.sprites.travelling

    def show(self, entry: Entry | None, state: StateT) -> None:
        """Animate an entry, or glide straight to the position if there is none."""
        self._begin(entry, self.view_of(state))

    def see(self, sight: Sight[object]) -> None:
        self._begin(sight.event, self.view_in(sight))

    def join(self, sight: Sight[object], playable: list[int]) -> None:
        """Take up the game as it stands, with no animation."""
        self.prepare()
        self.playable, self._script, self._fitted = playable, None, None
        self.view = self.view_in(sight)
        self.host.refresh()

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Show these players. The table turns only for someone who is left to play alone."""
        self.seats = self.cast.seats = seats
        people = [number for number, seat in enumerate(seats) if seat.person]
        self.you = people[0] if len(people) == 1 and self.on_move else None  # who is spoken to directly
        self.home_seat = self.home_seat if self.you is None else self.you
        self.cast.calm_down()
        self._fitted = None

    def run(self, script: Script) -> None:
        self._script, self._wait = script, 0
        self._advance()

    def hurry(self) -> None:
        self._wait = 0

    def settle(self, view: ViewT | None = None, delay: Callable[[Spot], float] = lambda spot: 0) -> None:
        """Send the cards to where they belong."""
        self.view = self.view if view is None else view
        if self._fitted:
            self.sprites.move(self.spots(), self.flight, delay)
        self.host.refresh()

    def attempt(self, move: Intent) -> bool:
        self.host.hush()
        try:
            if self.on_move:
                self.on_move(move)
        except TooLate:
            return False  # such as the rest of a double click
        except IllegalMove as refusal:
            self.refuse(capitalised(explain(refusal)) + ".")
            return False
        return True

    def refuse(self, why: str) -> None:
        self.host.audio.play("refused")
        self.host.tell(why)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        self.rehearsal.step()
        if self._deal_sounds and self._deal_sounds[0] <= self.clock:
            del self._deal_sounds[0]
            self.host.audio.play("deal")
        if self.sprites.update(seconds):
            self.host.redraw()
        self.cast.update(seconds)
        if self._script and not self.sprites.travelling:
            self._wait -= seconds
            if self._wait <= 0:
                self._advance()

    def close_ups(self) -> Sequence[tuple[float, Mood]]:
        """The sizes and moods in which a face may spring forward."""
        return ()

    def compose(self, canvas: Canvas, area: Box) -> Iterator[Control]:
        canvas.mark(self.villain)
        if (fitted := (tuple(area), canvas.stage.size, canvas.settings, canvas.place)) != self._fitted:
            self._fitted, self.area = fitted, area
            self.rehearsal.begin(canvas)
            self.lay_out(canvas)
            self.cast.rehearse(canvas, self.faces(), self.close_ups())
            self.sprites.place(self.spots())
            self._things = lay_things(canvas, area, self.furniture())
        paint_things(canvas, self._things)
        return self.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.rehearsal.drawn = True
        canvas.mark(self.villain)
        self.sprites.draw(canvas, aloft=False)
        self.cast.draw(canvas, self.faces(), cards_moving=self.sprites.moving)

    def draw_over(self, canvas: Canvas) -> None:
        self.sprites.draw(canvas, aloft=True)
        self.decorate(canvas)
        self.cast.draw_forward(canvas, self.faces())
        if self.cast.saying:
            self.cast.draw_speech(canvas, self.faces(), self.furniture())

    def shuffle_and_deal(self, view: ViewT, centre: Point, width: float, order: Sequence[object]) -> Script:
        """Riffle the pack, then deal it to the piles in this order."""
        spots = self.get_ready_for(view)
        count = len(spots)
        self.host.audio.play("shuffle")
        self.cast.greet()
        if self.flight:
            self.sprites.place(_pack("pack", count, centre, width))
            self.sprites.move(_pack("halves", count, centre, width, apart=0.75), self.flight * 0.6)
            yield 0
            riffled = _pack("pack", count, centre, width)
            self.sprites.move(riffled, self.flight * 0.5, lambda spot: spot.place / count * self.flight)
            yield 0.05
        turns = {pile: turn / len(order) for turn, pile in enumerate(order)}
        rounds = 1 + max(spot.place for spot in spots)
        self.settle(view, lambda spot: (spot.place + turns.get(spot.pile, 0)) / rounds * self.flight * 4.4)
        self._deal_sounds = [self.clock + beat * self.flight * 0.4 for beat in range(11 if self.flight else 1)]
        yield 0

    def get_ready_for(self, view: ViewT) -> list[Spot]:
        """Have the cards of this view made before others. Returns their spots."""
        before, self.view = self.view, view
        spots, self.view = self.spots(), before
        faces = {spot.card for spot in spots}
        RASTERISER.hurry(lambda job: isinstance(job, Print) and job.card in faces)
        return spots

    def glide(self, view: ViewT) -> Script:
        self.settle(view)
        yield 0

    def _begin(self, event: Event | None, view: ViewT) -> None:
        self.prepare()
        if event is None:
            self.cast.calm_down()
        elif isinstance(seat := getattr(event, "seat", None), int):
            self.cast.lean(seat, 1.6 * self.flight)
        self.run(self.glide(view) if event is None else self.perform(event, view))

    def _advance(self) -> None:
        script = self._script
        wait = next(script, None) if script else None
        if wait is None:
            self._script = None
        self._wait = wait or 0
        self.host.refresh()


BoardOf = Board[StateT, Any]
"""A game's board, whatever view it keeps for itself."""


def _pack(pile: str, count: int, centre: Point, width: float, apart: float = 0) -> list[Spot]:
    def spot(place: int) -> Spot:
        side, height = 1 if place % 2 else -1, place * 6 // count * 1.5
        point = centre[0] + side * apart * width - height / 2, centre[1] - height
        return Spot(pile, place, None, point, width, side * 14 if apart else 0, tucked=True)

    return [spot(place) for place in range(count)]
