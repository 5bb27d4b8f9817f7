"""The regional forms of Peppa, as data for the one engine in `peppa`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from game.rules.cards import FRENCH, NEAPOLITAN, Card, Cards, card

Direction = Literal["next", "previous", "across", "none"]

SEATS_AWAY: dict[Direction, int] = {"none": 0, "next": 1, "across": 2, "previous": 3}

PASSING: dict[str, tuple[Direction, ...]] = {
    "next": ("next",),
    "previous": ("previous",),
    "across": ("across",),
    "none": ("none",),
    "rotate": ("next", "previous", "across", "none"),
    "rotate_roma": ("previous", "next", "none", "across"),
}


@dataclass(frozen=True)
class Preset:
    deck: Cards
    ranks: tuple[int, ...]  # weakest first
    hearts: str  # the suit that plays the part of hearts
    peppa: Card
    penalties: Mapping[Card, int]  # what each penalty card costs; always positive
    opening_card: Card | None  # None: the seat after the dealer leads any card
    hearts_need_breaking: bool
    cappotto: tuple[int, int]  # the scores of its maker and of each other seat
    trick_value: int = 0
    high_wins: bool = False  # penalties are then subtracted
    ending: Literal["reach_target", "pass_target", "deal_count"] = "reach_target"
    deal_count: int = 0
    winning_places: int = 1
    defaults: Mapping[str, Any] = field(default_factory=dict)

    def strength(self, card: Card) -> int:
        return self.ranks.index(card.rank)

    def cost(self, cards: Iterable[Card]) -> int:
        return sum(self.penalties.get(each, 0) for each in cards)

    def sort(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=lambda each: (each.suit, self.strength(each))))


_QUEEN = card("QS")
_HEARTS = [each for each in FRENCH if each.suit == "H"]

_TENCIA = Preset(
    deck=FRENCH,
    ranks=tuple(range(2, 15)),
    hearts="H",
    peppa=_QUEEN,
    penalties={_QUEEN: 13} | dict.fromkeys(_HEARTS, 1),
    opening_card=card("2C"),
    hearts_need_breaking=True,
    cappotto=(0, 26),
)
_CLUB = replace(_TENCIA, opening_card=None, hearts_need_breaking=False)

PRESETS: dict[str, Preset] = {
    "tencia": _TENCIA,
    "hearts": replace(_TENCIA, defaults={"passing": "rotate", "first_trick_points": False}),
    "torino": replace(
        _CLUB,
        penalties={_QUEEN: 13} | {heart: max(1, heart.rank - 9) for heart in _HEARTS},
        cappotto=(0, 36),
        ending="pass_target",
        winning_places=2,
    ),
    "scivolosa": replace(
        _CLUB,
        penalties={_QUEEN: 26} | {heart: heart.rank for heart in _HEARTS},
        cappotto=(45, -15),
        trick_value=10,
        high_wins=True,
        ending="deal_count",
        deal_count=12,
        defaults={"passing": "rotate_roma"},
    ),
    "napoletane": Preset(
        deck=NEAPOLITAN,
        ranks=(*range(2, 11), 1),
        hearts="c",
        peppa=card("8s"),
        penalties={card("8s"): 13} | {each: 1 for each in NEAPOLITAN if each.suit == "c"},
        opening_card=card("2b"),
        hearts_need_breaking=True,
        cappotto=(0, 23),
    ),
}


@dataclass(frozen=True)
class Options:
    """Build these with `choose_options`, which applies the preset's defaults."""

    preset: str = "tencia"
    passing: str = "next"
    pass_count: int = 3
    first_trick_points: bool = True
    queen_breaks_hearts: bool = False
    target: int = 100

    @property
    def rules(self) -> Preset:
        return PRESETS[self.preset]

    def direction(self, deal_number: int) -> Direction:
        """Where cards are passed in this deal, counted from 0."""
        cycle = PASSING[self.passing]
        return cycle[deal_number % len(cycle)]


CHOICES: dict[str, Sequence[Any]] = {
    "preset": tuple(PRESETS),
    "passing": tuple(PASSING),
    "pass_count": range(1, 5),
    "first_trick_points": (True, False),
    "queen_breaks_hearts": (False, True),
    "target": range(1, 1001),
}


def choose_options(**chosen: Any) -> Options:
    """Options with whatever is not chosen taken from the preset.

    >>> choose_options(preset="hearts").passing
    'rotate'
    """
    return Options(**{**PRESETS[chosen.get("preset", "tencia")].defaults, **chosen})
