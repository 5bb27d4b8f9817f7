"""A game of Uomo nero: shuffling each offered fan, and the computers' picks."""

from collections import Counter
from random import Random

from game.bots import uomo_nero as bot
from game.record import Record
from game.rules import uomo_nero as rules
from game.rules.uomo_nero import Deal, State, Take
from game.table.table import Table, chance_for

THINKING = 0.8


class UomoNeroTable(Table[State]):
    def _sit_down(self) -> None:
        self.picked = 0  # the place in the fan that the latest card came from

    @property
    def ready(self) -> bool:
        return not self.steps and (self.record.over or self.is_person(self.state.turn))

    def pick(self, place: int) -> None:
        """The seat in turn takes whatever lies at this place in the offered fan."""
        if self.steps:
            return  # a pick names no seat, so a double click would otherwise play for the next one
        self.picked = place
        self._play(_take(self.state, place, self.rng))

    def _deal(self, dealer: int) -> Deal:
        return rules.deal_from(self._shuffled(self.state.options.deck), len(self.record.seats), dealer)

    def _act(self) -> None:
        turn = self.state.turn
        if turn is not None and not self.is_person(turn) and self.waited >= THINKING * self.pace.leisure:
            self.pick(bot.choose(rules.view(self.state, turn), self.record.seats[turn].player, self.rng))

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
