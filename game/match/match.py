"""A match is the only way to a table. It owns the save, the pace and the pauses."""

from collections.abc import Iterable
from random import Random
from typing import Any, Generic

from game.catalogue import Game, find_game
from game.match.mouse import Mouse
from game.record import Record, Seat
from game.rules import EntryT, OptionsT, Position, StateT, ViewT
from game.storage.saves import Save
from game.storage.settings import Settings
from game.table.chair import Chair, Sight
from game.table.table import Pace
from game.table.thinker import Thinker

HOLDS = {"slow": 2.6, "normal": 1.5, "quick": 0.9, "patient": 2.6}  # seconds; the last where it cannot wait
SPEEDS = {"slow": 1.45, "normal": 1.0, "quick": 0.6, "instant": 0.25}
_BEAT = 0.25  # of a match that runs by itself


def pace_for(settings: Settings, *, alone: bool = True) -> Pace:
    """Only someone who plays `alone` is waited for: two people would have to nod through each other's every play."""
    return Pace(HOLDS[settings.hold], SPEEDS[settings.speed], patient=alone and settings.hold == "patient")


class Match(Generic[StateT, ViewT]):
    """One thread owns a match and gives it the time.

    With `on_screen`, each step stays until the screen reports it `shown`. Otherwise steps pass at once.
    """

    def __init__(
        self,
        game: Game[OptionsT, StateT, EntryT, ViewT],
        record: Record[StateT],
        *,
        save: Save | None = None,
        rng: Random | None = None,
        dealer: int | None = None,
        thinker: Thinker | None = None,
        on_screen: bool = False,
    ) -> None:
        if record.game != game.name or (save and save.record is not record):
            raise ValueError(f"the game ({game.name}), the record ({record.game}) and the save must belong together")
        self.record, self.save, self._on_screen = record, save, on_screen
        self._table = game.table(record, rng, dealer, save.write if save else lambda: None, thinker)
        self.mouse = Mouse(map(self.chair, record.people), self.look)
        self._pauses: frozenset[str] = frozenset()
        if save:
            record.text()  # the first text spells out the whole log, which in a long game would hold up a move

    @staticmethod
    def of(
        record: Record[Position], *, save: Save | None = None, rng: Random | None = None
    ) -> "Match[Position, object]":
        """A match of whichever game the record names."""
        return Match(find_game(record.game), record, save=save, rng=rng)

    def __repr__(self) -> str:
        return f"<Match of {self.record.game}, {len(self.record.seats)} seats, {self.record.state.phase}>"

    @property
    def over(self) -> bool:
        return self.record.over and not self._table.steps

    @property
    def ready(self) -> bool:
        """Whether the table is waiting for a person."""
        return self._table.ready and not self.record.over

    @property
    def idle(self) -> bool:
        """Whether nothing can happen until a person acts, so that the clock may sleep."""
        return self._table.idle and not self.record.over

    @property
    def just_moved_on(self) -> bool:
        return self._table.just_moved_on

    @property
    def trouble(self) -> str:
        return self._table.trouble

    @property
    def shown_length(self) -> int:
        """How many entries of the log have been shown."""
        return self._table.shown_length

    @property
    def pace(self) -> Pace:
        return self._table.pace

    @pace.setter
    def pace(self, pace: Pace) -> None:
        self._table.pace = pace

    @property
    def pauses(self) -> frozenset[str]:
        """The reasons why the clock stands still and no chair may act."""
        return self._pauses

    @pauses.setter
    def pauses(self, reasons: Iterable[str]) -> None:
        self._pauses = frozenset(reasons)
        if self._table.paused and not self._pauses:
            self._table.resume()
        self._table.paused = bool(self._pauses)

    def pause(self, reason: str) -> None:
        self.pauses |= {reason}

    def resume(self, reason: str) -> None:
        self.pauses -= {reason}

    def chair(self, seat: int) -> Chair[ViewT]:
        return self._table.chair(seat)

    def look(self) -> Sight[ViewT]:
        """What an onlooker sees."""
        return self._table.look(None)

    def tick(self, seconds: float) -> None:
        if self._pauses:
            return
        self._table.tick(self._table.now + seconds)
        while self._table.steps and not self._on_screen:
            self.shown()

    def shown(self) -> None:
        self._table.shown()

    def carry_on(self) -> None:
        """Begin the next deal, which whoever hosts the table may do without holding a seat."""
        self._table.carry_on()

    def hand_over(self, seat: int, holder: Seat) -> None:
        """From now on this person or computer plays the seat. Its old chair stops working."""
        self._table.hand_over(seat, holder)
        self.mouse.take_chairs(map(self.chair, self.record.people))

    def count_as_helped(self) -> None:
        """For help that the table does not give, such as counting the cards."""
        self.record.assisted = True
        if self.save:
            self.save.write()

    def stop(self) -> None:
        """End the game, and count it as it stands."""
        self._table.stop()

    def deal_again(self) -> None:
        self._table.deal_again()
        self.mouse.drop_curtain()

    def run(self) -> None:
        """Let time pass, without sleeping, until the game is over or nothing can happen before a person acts."""
        self.tick(0)
        while not (self._pauses or self._table.steps or self._table.idle or self.over):
            self.tick(_BEAT)


AnyMatch = Match[Any, Any]
