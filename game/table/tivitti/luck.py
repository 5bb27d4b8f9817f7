"""Where a Tivitti table's chance comes from: an ordinary shuffle, or the date of a daily game."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.rules.cards import Cards
from game.rules.tivitti import Deal, State, View, actions, deal_from, judge, split_pack

T = TypeVar("T")


class Luck:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def deal(self, table: State, dealer: int) -> Deal:
        seats = len(table.stocks)
        pack, centre = split_pack(table.options, seats)
        return deal_from(self.shuffled(pack), centre, seats, self.dealer(dealer, seats))

    def shuffled(self, cards: Cards) -> Cards:
        return tuple(self._rng.sample(cards, len(cards)))

    def dealer(self, proposed: int, seats: int) -> int:
        return proposed

    def for_move(self, view: View) -> Random:
        """For the computer in turn."""
        return self._rng

    def for_watchers(self, view: View) -> Random:
        """For the computers that have just seen a move made in this position. Ask once for each move."""
        return self._rng


class LastingRandom(Random):
    """Python promises the same `random()` from the same seed in every version, but not the same `choice`."""

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        return seq[int(self.random() * len(seq))]


class DailyLuck(Luck):
    """Each roll depends on the date, the seat, its card, and how often it has faced that card before.

    So timing changes nothing, and two people whose games have parted ways still meet the same slips. Without the
    count, a computer that is caught would make the same slip on its next turn, for ever.
    """

    def __init__(self, day: str) -> None:
        super().__init__(LastingRandom(f"{day} deal"))
        self._day = day
        self._faced: Counter[str] = Counter()

    def shuffled(self, cards: Cards) -> Cards:
        return tuple(sorted(cards, key=lambda card: self._rng.random()))

    def dealer(self, proposed: int, seats: int) -> int:
        return LastingRandom(f"{self._day} dealer").choice(range(seats))

    def for_move(self, view: View) -> Random:
        decision = _decision(view)
        return LastingRandom(f"{self._day} move {decision} {self._faced[decision]}")

    def for_watchers(self, view: View) -> Random:
        decision = _decision(view)
        self._faced[decision] += 1
        return LastingRandom(f"{self._day} watch {decision} {self._faced[decision]}")


def _decision(view: View) -> str:
    assert view.turn is not None
    card = view.drawn or next(iter(view.faceup[view.turn]), "none")
    can_err = any(judge(view, action) for action in actions(view))
    return f"{view.turn} {'drawn' if view.drawn else 'faceup'} {card} {'fits' if can_err else 'stays'}"
