"""Tivitti on screen."""

from dataclasses import replace

from game.locales import say
from game.rules.tivitti import CHOICES, FAULTS, Options, suggested_decks
from game.ui.games import EVENING_STAKE, Kit

MOST_FOR_ONE_GAME = 12


def _fit_table(options: Options, seats: int) -> Options:
    return replace(options, decks=suggested_decks(seats))


def _advice(options: Options, seats: int, evening: bool) -> str:
    if options.decks < suggested_decks(seats):
        return say("setup.more_decks", seats=seats, decks=suggested_decks(seats))
    return say("setup.play_a_series") if seats > MOST_FOR_ONE_GAME and not evening else ""


KIT = Kit(
    cover="1d 9s 10c",
    rule_sets={"classic": {}, "penance": {"penalty_cards": 3}},
    table_options={"decks": range(1, len(CHOICES["decks"]) + 1), "stake": (0, 1, 2, 5, 10)},
    house_options={name: CHOICES[name] for name in ("penalty_cards", "build", "false_call")},
    opponents=("easy", "medium", "medium"),
    has_aid=True,
    has_lessons=True,
    end_columns=("catches", "mistakes", "caught", "false_calls"),
    career_rows=("catches", "false_calls", *FAULTS),
    chart=("catches", None),
    fit_table=_fit_table,
    advice=_advice,
    for_evening=lambda options: replace(options, stake=options.stake or EVENING_STAKE),
)
