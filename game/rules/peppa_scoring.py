"""Tricks, what they score, and when a match of Peppa is won."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.rules.peppa_presets import Options, Preset

SEATS = 4

Scores = tuple[int, ...]


class Trick(NamedTuple):
    leader: int
    cards: Cards = ()

    def plays(self) -> list[tuple[int, Card]]:
        """Each card with the seat that played it, in order."""
        return [((self.leader + place) % SEATS, card) for place, card in enumerate(self.cards)]

    def taker(self, preset: Preset) -> int:
        """The seat that holds the trick so far."""
        best = max((card for card in self.cards if card.suit == self.cards[0].suit), key=preset.strength)
        return (self.leader + self.cards.index(best)) % SEATS


def points_taken(preset: Preset, tricks: Sequence[Trick]) -> Scores:
    """What these tricks score for each seat, leaving a cappotto aside."""
    points = [0] * SEATS
    for trick in tricks:
        cost = preset.cost(trick.cards)
        points[trick.taker(preset)] += preset.trick_value + (-cost if preset.high_wins else cost)
    return tuple(points)


def penalties_gone(preset: Preset, tricks: Sequence[Trick]) -> bool:
    return sum(preset.cost(trick.cards) for trick in tricks) == sum(preset.penalties.values())


def cappotto_maker(preset: Preset, tricks: Sequence[Trick]) -> int | None:
    """The seat that has taken every penalty card, if one has."""
    takers = {trick.taker(preset) for trick in tricks if preset.cost(trick.cards)}
    return takers.pop() if len(takers) == 1 and penalties_gone(preset, tricks) else None


def deal_scores(preset: Preset, tricks: Sequence[Trick]) -> Scores:
    maker = cappotto_maker(preset, tricks)
    if maker is None:
        return points_taken(preset, tricks)
    own, others = preset.cappotto
    return tuple(own if seat == maker else others for seat in range(SEATS))


def match_winners(options: Options, scores: Scores, deals_played: int) -> tuple[int, ...]:
    """Who has won with these totals; nobody while another deal is due.

    >>> match_winners(Options(), (100, 40, 50, 80), 6), match_winners(Options(), (100, 40, 40, 80), 6)
    ((1,), ())
    """
    preset = options.rules
    places = sorted(scores, reverse=preset.high_wins)[: preset.winning_places]
    leaders = tuple(seat for seat, score in enumerate(scores) if score in places)
    match preset.ending:
        case "reach_target":
            over = max(scores) >= options.target and len(leaders) == 1
        case "pass_target":
            over = max(scores) > options.target
        case "deal_count":
            over = deals_played >= preset.deal_count
    return leaders if over else ()
