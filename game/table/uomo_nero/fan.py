"""The fan on offer, as its holder holds it."""

from dataclasses import dataclass, replace
from random import Random

from game.rules.cards import Cards
from game.rules.uomo_nero import State, View


@dataclass(frozen=True)
class OfferedFan:
    secret: tuple[int, ...] = ()  # for each back's number, its card's place in the sorted hand
    backs: tuple[int, ...] = ()
    raised: int | None = None

    @staticmethod
    def shuffled(state: State, rng: Random) -> "OfferedFan":
        size = 0 if state.giver is None else len(state.hands[state.giver])
        return OfferedFan(tuple(rng.sample(range(size), size)), tuple(range(size)))

    def rearranged(self, order: tuple[int, ...]) -> "OfferedFan":
        """A raised card stays up as it moves."""
        raised = None if self.raised is None else order.index(self.raised)
        return replace(self, backs=tuple(self.backs[place] for place in order), raised=raised)

    def cards(self, hand: Cards) -> Cards:
        return tuple(hand[self.secret[back]] for back in self.backs)

    def added_to(self, view: View) -> View:
        own = self.cards(view.hand) if view.seat == view.giver else ()
        return replace(view, backs=self.backs, raised=self.raised, fan=own)
