"""Tricks, what they score, and when a match of Peppa is won."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.rules.peppa.presets import Options, Preset

Scores = tuple[int, ...]


class Trick(NamedTuple):
    seats: int
    leader: int
    cards: Cards = ()

    def plays(self) -> list[tuple[int, Card]]:
        """Each card with the seat that played it, in order."""
        return [((self.leader + place) % self.seats, card) for place, card in enumerate(self.cards)]

    def taker(self, preset: Preset) -> int:
        """The seat that holds the trick so far."""
        best = max((card for card in self.cards if card.suit == self.cards[0].suit), key=preset.strength)
        return (self.leader + self.cards.index(best)) % self.seats


class ScoreParts(NamedTuple):
    """What one seat's score for a deal is made of. The parts add up to the score."""

    hearts: int = 0
    peppa: int = 0
    tricks: int = 0  # where a trick earns points
    jack: int = 0
    no_trick: int = 0
    cappotto: int = 0  # in place of hearts, Peppa and tricks


def points_taken(preset: Preset, tricks: Sequence[Trick]) -> Scores:
    """What these tricks score for each seat, leaving a cappotto aside."""
    points = [0] * preset.seats
    for trick in tricks:
        cost = preset.cost(trick.cards)
        points[trick.taker(preset)] += preset.trick_value + (-cost if preset.high_wins else cost)
        points[trick.taker(preset)] += preset.jack_value * (preset.jack in trick.cards)
    return tuple(points)


def penalties_gone(preset: Preset, tricks: Sequence[Trick]) -> bool:
    return sum(preset.cost(trick.cards) for trick in tricks) == sum(preset.penalties.values())


def cappotto_maker(preset: Preset, tricks: Sequence[Trick]) -> int | None:
    """The seat that has taken every penalty card, if one has."""
    takers = {trick.taker(preset) for trick in tricks if preset.cost(trick.cards)}
    return takers.pop() if len(takers) == 1 and penalties_gone(preset, tricks) else None


def score_parts(preset: Preset, tricks: Sequence[Trick]) -> tuple[ScoreParts, ...]:
    """Each seat's score for a finished deal, part by part."""
    maker, sign = cappotto_maker(preset, tricks), -1 if preset.high_wins else 1
    takers = [trick.taker(preset) for trick in tricks]

    def parts(seat: int) -> ScoreParts:
        taken = [card for trick, taker in zip(tricks, takers, strict=True) if taker == seat for card in trick.cards]
        jack = preset.jack_value * (preset.jack in taken)
        if maker is not None:
            return ScoreParts(jack=jack, cappotto=preset.cappotto[seat != maker])
        return ScoreParts(
            hearts=sign * preset.cost(card for card in taken if card != preset.peppa),
            peppa=sign * preset.cost(card for card in taken if card == preset.peppa),
            tricks=preset.trick_value * takers.count(seat),
            jack=jack,
            no_trick=0 if taken else preset.no_trick_value,
        )

    return tuple(map(parts, range(preset.seats)))


def deal_scores(preset: Preset, tricks: Sequence[Trick]) -> Scores:
    return tuple(map(sum, score_parts(preset, tricks)))


def scores_settled(preset: Preset, tricks: Sequence[Trick]) -> bool:
    """Whether the deal's scores are the same however the rest is played."""
    if not penalties_gone(preset, tricks) or (preset.jack and all(preset.jack not in each.cards for each in tricks)):
        return False
    if cappotto_maker(preset, tricks) is not None:
        return True
    everyone_has_a_trick = len({trick.taker(preset) for trick in tricks}) == preset.seats
    return not preset.trick_value and (everyone_has_a_trick or not preset.no_trick_value)


def new_totals(options: Options, totals: Scores, points: Scores) -> Scores:
    """The totals after a deal that scored these points.

    >>> new_totals(Options(exact_target="halves"), (90, 90, 0), (10, 16, 0))
    (50, 106, 0)
    """
    halved = options.target if options.exact_target == "halves" else None
    sums = (total + more for total, more in zip(totals, points, strict=True))
    return tuple(total // 2 if total == halved else total for total in sums)


def match_winners(options: Options, scores: Scores, deals_played: int) -> tuple[int, ...]:
    """Who has won with these totals; nobody while another deal is due.

    >>> match_winners(Options(), (100, 40, 50, 80), 6), match_winners(Options(), (100, 40, 40, 80), 6)
    ((1,), ())
    """
    preset = options.rules_for(len(scores))
    leaders = in_the_lead(preset, scores)
    by_score = {
        "reach_target": max(scores) >= options.target and len(leaders) == 1,
        "pass_target": max(scores) > options.target,
        "deal_count": False,
    }
    return leaders if by_score[preset.ending] or 0 < options.last_deal <= deals_played else ()


def in_the_lead(preset: Preset, scores: Scores) -> tuple[int, ...]:
    places = sorted(scores, reverse=preset.high_wins)[: preset.winning_places]
    return tuple(seat for seat, score in enumerate(scores) if score in places)
