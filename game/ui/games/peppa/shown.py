"""What a Peppa board has on show."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.rules.peppa import State, View
from game.ui.games.peppa.layout import Layout
from game.ui.play.board import Board
from game.ui.play.fan import in_hand_order


class Shown(NamedTuple):
    view: View
    hands: tuple[Cards, ...]  # empty for each hand that is face down


class HandledBoard(Board[State, Shown]):
    """What the hand needs of its board."""

    layout: Layout
    curtained = False  # the home seat's hand is face down too
    takes_early_cards = False  # a lesson waits for each card in its turn
    why_not: Callable[[Card], bool] | None = None  # takes a click on a card as a question, and says if it did
    _taker: int | None = None  # of the finished trick that lies on the table

    @property
    def taker(self) -> int | None:
        return self._taker

    def shown_hand(self, seat: int) -> Cards:
        # A script that began before the curtain fell still holds the open hand.
        return () if self.curtained else self.view.hands[seat]

    def collect(self) -> None:
        """Sweep a finished trick away now."""
        if self._taker is not None:
            self.hurry()


def held(hands: tuple[Cards, ...], gone: Cards) -> tuple[Cards, ...]:
    return tuple(in_hand_order(card for card in hand if card not in gone) for hand in hands)
