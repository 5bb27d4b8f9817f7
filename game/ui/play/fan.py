"""A hand of cards held in a fan."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, Point, around, turned
from game.ui.play.sprites import Spot


class Fan(NamedTuple):
    centre: Point
    card_width: float
    step: float  # from one card to the next
    turn: float  # degrees from one card to the next; negative for a fan held across the table

    def pose(self, place: int, count: int, lift: float = 0) -> tuple[Point, float]:
        """The centre and the angle of one card."""
        offset = place - (count - 1) / 2
        angle = offset * self.turn
        sag = offset * self.step * math.sin(math.radians(angle)) / 2
        return turned((self.centre[0] + offset * self.step, self.centre[1] + sag), (0, -lift), angle), angle

    def box(self, count: int, french: bool) -> Box:
        """About the room that so many cards take."""
        return around(
            self.centre, (count - 1) * self.step + self.card_width * 1.2, self.card_width * aspect(french) + 12
        )

    def uncovered(self, spot: Spot) -> Point:
        """The middle of the strip that the next card leaves showing."""
        return turned(spot.centre, ((min(self.step, self.card_width) - self.card_width) / 2, -10), spot.angle)


def in_hand_order(sorted_cards: Iterable[Card]) -> Cards:
    """Black and red suits take turns, so that neighbours are not confused."""
    return tuple(sorted(sorted_cards, key=lambda card: "CDSHbdsc".index(card.suit)))
