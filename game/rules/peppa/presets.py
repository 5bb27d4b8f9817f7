"""The regional forms of Peppa, as data for the one `engine`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from game.rules.cards import FRENCH, NEAPOLITAN, Card, Cards, card, cards
from game.rules.errors import IllegalMove
from game.rules.seats import check_table

Direction = Literal["next", "previous", "across", "none"]

SEATS = 4  # at the traditional table
TABLE_SIZES = range(3, 7)

HOUSE_RULES = ("jack_of_diamonds", "no_trick_bonus", "hearts_anytime", "cappotto", "exact_target")
_FLEXIBLE = ("tencia", "hearts")  # the presets that take house rules and other table sizes
_LEFT_OUT = {3: cards("2D"), 5: cards("2D 2C"), 6: cards("2D 2C 3D 3C")}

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
    seats: int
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
    jack: Card | None = None  # the card whose taker scores `jack_value`
    jack_value: int = 0
    no_trick_value: int = 0

    @property
    def hand_size(self) -> int:
        return len(self.deck) // self.seats

    def strength(self, card: Card) -> int:
        return self.ranks.index(card.rank)

    def cost(self, cards: Iterable[Card]) -> int:
        return sum(self.penalties.get(each, 0) for each in cards)

    def sort(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=lambda each: (each.suit, self.strength(each))))


_QUEEN = card("QS")
_HEARTS = [each for each in FRENCH if each.suit == "H"]

_TENCIA = Preset(
    seats=SEATS,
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
        seats=SEATS,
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
    jack_of_diamonds: bool = False
    no_trick_bonus: bool = False
    hearts_anytime: bool = False
    cappotto: str = "others"
    exact_target: str = "ends"
    deals: int | None = None

    @property
    def last_deal(self) -> int:
        """The match lasts so many deals at most; 0 if only the scores can end it."""
        return min(filter(None, (self.deals, self.rules.deal_count)), default=0)

    @property
    def house_rules(self) -> list[str]:
        """Those of `HOUSE_RULES` that are not at their default."""
        return [name for name in HOUSE_RULES if getattr(self, name) != getattr(Options, name)]

    @property
    def rules(self) -> Preset:
        """The rules with the whole deck, for what does not depend on the table. A state and a view have their own."""
        return self.rules_for(SEATS)

    def rules_for(self, seats: int) -> Preset:
        """The preset with these house rules, and the deck for this many seats.

        >>> rules = Options().rules_for(5)
        >>> rules.hand_size, str(rules.opening_card)
        (10, '3C')
        """
        return _adapted(
            self.preset, seats, self.jack_of_diamonds, self.no_trick_bonus, self.hearts_anytime, self.cappotto
        )

    def direction(self, deal_number: int, *, seats: int) -> Direction:
        """Where cards are passed in this deal, counted from 0."""
        cycle = [way for way in PASSING[self.passing] if way != "across" or seats % 2 == 0]
        return cycle[deal_number % len(cycle)]


@cache
def _adapted(preset: str, seats: int, jack: bool, no_trick_bonus: bool, hearts_anytime: bool, cappotto: str) -> Preset:
    rules = PRESETS[preset]
    if seats != SEATS:
        deck = tuple(each for each in rules.deck if each not in _LEFT_OUT[seats])
        rules = replace(rules, seats=seats, deck=deck, opening_card=min(each for each in deck if each.suit == "C"))
    if jack:
        rules = replace(rules, jack=card("JD"), jack_value=-10)
    if no_trick_bonus:
        rules = replace(rules, no_trick_value=-5)
    if hearts_anytime:
        rules = replace(rules, hearts_need_breaking=False)
    if cappotto == "self":
        rules = replace(rules, cappotto=(-rules.cappotto[1], 0))
    return rules


def seats_away(direction: Direction, seats: int) -> int:
    """How many seats on the passed cards go.

    >>> seats_away("across", 6), seats_away("previous", 5)
    (3, 4)
    """
    return {"none": 0, "next": 1, "across": seats // 2, "previous": seats - 1}[direction]


CHOICES: dict[str, Sequence[Any]] = {
    "preset": tuple(PRESETS),
    "passing": tuple(PASSING),
    "pass_count": range(1, 5),
    "first_trick_points": (True, False),
    "queen_breaks_hearts": (False, True),
    "target": range(1, 1001),
    "jack_of_diamonds": (False, True),
    "no_trick_bonus": (False, True),
    "hearts_anytime": (False, True),
    "cappotto": ("others", "self"),
    "exact_target": ("ends", "halves"),
    "deals": range(1, 101),
}


def choose_options(**chosen: Any) -> Options:
    """Options with whatever is not chosen taken from the preset.

    >>> choose_options(preset="hearts").passing
    'rotate'
    """
    return Options(**{**PRESETS[chosen.get("preset", "tencia")].defaults, **chosen})


def table_sizes(preset: str) -> range:
    return TABLE_SIZES if preset in _FLEXIBLE else range(SEATS, SEATS + 1)


def choices_for(preset: str, seats: int) -> dict[str, Sequence[Any]]:
    """`CHOICES`, less the values that this preset and this many seats refuse.

    >>> choices_for("tencia", 5)["preset"], choices_for("torino", 4)["cappotto"]
    (('tencia', 'hearts'), ('others',))
    """
    return {
        **CHOICES,
        **{name: (getattr(Options, name),) for name in HOUSE_RULES if preset not in _FLEXIBLE},
        "preset": tuple(name for name in PRESETS if seats in table_sizes(name)),
        "passing": tuple(way for way in PASSING if way != "across" or seats % 2 == 0),
    }


def fit_options(options: Options, seats: int) -> Options:
    """These options, with whatever this many seats or the preset would refuse put back to its default.

    >>> fit_options(Options(passing="across", target=50), 3) == Options(target=50)
    True
    """
    if seats not in table_sizes(options.preset):
        return choose_options(target=options.target, deals=options.deals)
    allowed = choices_for(options.preset, seats)
    return choose_options(
        **{name: value for name, value in vars(options).items() if value is None or value in allowed[name]}
    )


def check_options(options: Options, seats: int) -> None:
    """Refuse a table that makes no sense, naming the cause."""
    if options.preset not in _FLEXIBLE:
        if seats != SEATS:
            raise IllegalMove("preset_seats", preset=options.preset, seats=seats)
        for name in options.house_rules:
            raise IllegalMove("preset_option", preset=options.preset, option=name)
    check_table(seats, TABLE_SIZES)
    if options.passing == "across" and seats % 2:
        raise IllegalMove("nobody_across", seats=seats)
