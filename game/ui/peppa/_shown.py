"""What a Peppa board has on show."""

from typing import NamedTuple

from game.rules.cards import Cards
from game.rules.peppa import State, View
from game.ui.peppa.layout import Layout
from game.ui.play.board import Board


class Shown(NamedTuple):
    view: View
    hands: tuple[Cards, ...]  # empty for each hand that is face down


class HandledBoard(Board[State, Shown]):
    """What the hand needs of its board."""

    layout: Layout
    curtained = False  # the home seat's hand is face down too

    def shown_hand(self, seat: int) -> Cards:
        # A script that began before the curtain fell still holds the open hand.
        return () if self.curtained else self.view.hands[seat]
