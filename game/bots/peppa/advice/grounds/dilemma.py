"""A choice between two cards, and what a player can count about it."""

from dataclasses import dataclass

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.causes import Cause, Duel
from game.bots.peppa.knowledge import Knowledge
from game.rules.cards import Card, Cards
from game.rules.peppa import View
from game.rules.peppa.presets import Preset


@dataclass(frozen=True)
class Dilemma:
    """`card` is the better one to play or pass, and `other` the one to keep."""

    knows: Knowledge
    card: Card
    other: Card
    kept: Cards  # the hand after the better move
    cause: Cause  # that a fact must bear on
    duel: Duel

    @property
    def view(self) -> View:
        return self.knows.view

    @property
    def rules(self) -> Preset:
        return self.knows.rules

    @property
    def passing(self) -> bool:
        return self.view.phase == "pass"

    @property
    def leading(self) -> bool:
        return not self.passing and not self.view.trick.cards

    @property
    def following(self) -> bool:
        return any(led.suit == self.card.suit for led in self.view.trick.cards[:1])

    @property
    def points_out(self) -> int:
        """The penalties in the opponents' hands."""
        return sum(map(self.rules.cost, self.knows.unseen.values()))

    @property
    def guards(self) -> int:
        """The kept cards that can follow the Peppa's suit without taking her."""
        return sum(self.knows.outranks(self.rules.peppa, card) for card in self.kept)

    @property
    def takes_less_often(self) -> bool:
        """Whether, in the trials, the better card clearly took this trick less often."""
        return self.duel.better.takes_trick < self.duel.worse.takes_trick - 0.1

    def takes(self, card: Card) -> bool:
        """Whether it would hold the trick for now."""
        return not self.passing and self.knows.takes_lead(card)

    def wins(self, card: Card) -> bool:
        """Whether it would take the trick for certain."""
        return self.takes(card) and (self.knows.is_top(card) or not self.knows.still_to_play)

    def catches(self, card: Card) -> bool:
        """Whether it could take the Peppa from an opponent's hand, now or later."""
        queen = self.rules.peppa
        is_out = queen not in self.kept if self.passing else self.knows.peppa_unseen
        return is_out and self.knows.outranks(card, queen)

    def out(self, suit: str) -> int:
        return len(self.knows.unseen[suit])

    def under(self, card: Card) -> int:
        return self.knows.unseen_under(card)

    def over(self, card: Card) -> int:
        return self.out(card.suit) - self.under(card)

    def height(self, card: Card) -> float:
        """The share of the opponents' cards of its suit that it beats."""
        return self.under(card) / self.out(card.suit) if self.out(card.suit) else 0.0

    def left(self, suit: str) -> int:
        return sum(card.suit == suit for card in self.kept)

    def shelter(self, card: Card) -> int:
        """The kept cards of its suit that could be played before it."""
        return sum(self.knows.outranks(card, lower) for lower in self.kept)

    def void_behind(self, suit: str) -> list[int]:
        """The seats that have still to play, and have shown that they lack this suit."""
        return [seat for seat in self.knows.still_to_play if suit in self.knows.voids[seat]]

    def higher(self, high: Card, low: Card) -> Facts | None:
        """The figures that make one card plainly the likelier to take a trick, if it is."""
        margin = 0 if high.suit == low.suit else 0.15
        if self.height(high) <= self.height(low) + margin or not self.out(low.suit):
            return None
        counts = {"under": self.under(high), "count": self.out(high.suit)}
        return {"high": high, "low": low, **counts, "low_under": self.under(low), "others": self.out(low.suit)}
