"""A game of Uomo nero: shuffling each offered fan, and the computers' picks."""

from collections.abc import Iterable
from random import Random

from game.bots import uomo_nero as bot
from game.rules import uomo_nero as rules
from game.rules.errors import IllegalMove
from game.rules.uomo_nero import Deal, State, Take, View
from game.table.chair import Event, Intent
from game.table.table import Table, chance_for
from game.table.uomo_nero.intents import Pick

THINKING = 0.8


class UomoNeroTable(Table[State, View]):
    @staticmethod
    def view_of(state: State, seat: int | None) -> View:
        return rules.view(state, seat)

    @staticmethod
    def event_of(event: Event, seat: int | None) -> Event:
        if isinstance(event, Take):
            return Pick(event.seat, 0)  # a record does not say where the card lay
        return Deal(event.dealer, hands=()) if isinstance(event, Deal) else event

    @property
    def ready(self) -> bool:
        return not self.steps and (self.record.over or self.is_person(self.state.turn))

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
        self._play(_take(state, intent.place, self.rng), shown_as=intent)

    def _deal(self, dealer: int) -> Deal:
        return rules.deal_from(self._shuffled(self.state.options.deck), len(self.record.seats), dealer)

    def _act(self) -> None:
        turn = self.state.turn
        if turn is not None and not self.is_person(turn) and self._has_waited(THINKING * self.pace.leisure):
            chair = self._chair(turn)
            sight = chair.look()
            chair.act(Pick(turn, bot.choose(sight.view, self.record.seats[turn].player, self.rng)), sight.number)

    @staticmethod
    def suggest(state: State, level: str, seed: int) -> Take | None:
        if state.turn is None:
            return None
        view = rules.view(state, state.turn)
        rng = chance_for(view, seed)
        return _take(state, bot.choose(view, level, rng), rng)


def _take(state: State, place: int, rng: Random) -> Take:
    fan = rules.moves(state)
    rng.shuffle(fan)
    return fan[place]
