"""A game of Uomo nero: shuffling each offered fan, and the computers' picks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from game.bots import uomo_nero as bot
from game.record import Record
from game.rules import uomo_nero as rules
from game.rules.errors import IllegalMove
from game.rules.uomo_nero import Deal, State, Take, View
from game.table._chair import Intent
from game.table._seated import SeatedTable
from game.table.table import chance_for

THINKING = 0.8


@dataclass(frozen=True)
class Pick:
    """Take whatever lies at this place in the offered fan. The record names the card; a seat knows only the place."""

    seat: int
    place: int


class UomoNeroTable(SeatedTable[State, View]):
    def _sit_down(self) -> None:
        self.picked = 0  # the place in the fan that the latest card came from

    @staticmethod
    def view_of(state: State, seat: int | None) -> View:
        return rules.view(state, seat)

    @staticmethod
    def event_of(entry: object, seat: int | None) -> object:
        if isinstance(entry, Take):
            return Pick(entry.seat, 0)  # a record does not say where the card lay
        return Deal(entry.dealer, hands=()) if isinstance(entry, Deal) else entry

    @property
    def ready(self) -> bool:
        return not self.steps and (self.record.over or self.is_person(self.state.turn))

    def pick(self, place: int) -> None:
        """`act`, for the seat in turn."""
        if not self.steps and self.state.turn is not None:  # it names no seat, so a repeat would play for the next
            self._take(Pick(self.state.turn, place))

    def _offers(self, state: State, seat: int) -> Iterable[Intent]:
        return [Pick(seat, place) for place in range(len(rules.moves(state)))] if seat == state.turn else []

    def _take(self, intent: Intent) -> None:
        state = self.state
        if not isinstance(intent, Pick):
            raise IllegalMove("not_in_this_game")
        if state.turn is None:
            raise IllegalMove("game_over" if self.record.over else "not_dealt")
        if intent.seat != state.turn:
            raise IllegalMove("not_your_turn", seat=intent.seat, turn=state.turn)
        if intent not in self._offers(state, intent.seat):
            raise IllegalMove("no_such_place", place=intent.place)
        self.picked = intent.place
        self._play(_take(state, intent.place, self.rng), shown_as=intent)

    def _deal(self, dealer: int) -> Deal:
        return rules.deal_from(self._shuffled(self.state.options.deck), len(self.record.seats), dealer)

    def _act(self) -> None:
        turn = self.state.turn
        if turn is not None and not self.is_person(turn) and self._has_waited(THINKING * self.pace.leisure):
            chair = self._computer(turn)
            sight = chair.look()
            chair.act(Pick(turn, bot.choose(sight.view, self.record.seats[turn].player, self.rng)), sight.number)

    @staticmethod
    def suggest(state: State, level: str, seed: int) -> Take | None:
        if state.turn is None:
            return None
        view = rules.view(state, state.turn)
        rng = chance_for(view, seed)
        return _take(state, bot.choose(view, level, rng), rng)

    @staticmethod
    def tally(record: Record[State]) -> list[Counter[str]]:
        state = record.state
        return [
            Counter(pairs=len(discards) // 2, odd_cards=int(seat == state.loser))
            for seat, discards in enumerate(state.discards)
        ]


def _take(state: State, place: int, rng: Random) -> Take:
    fan = rules.moves(state)
    rng.shuffle(fan)
    return fan[place]


TABLE = UomoNeroTable
