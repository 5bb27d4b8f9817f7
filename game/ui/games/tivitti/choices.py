"""What the new-game screen offers for Tivitti."""

from dataclasses import replace

from game.locales import say
from game.rules.tivitti import CHOICES, Options, suggested_decks
from game.ui.play.presentation import RuleChoices

MOST_FOR_ONE_GAME = 12
EVENING_STAKE = 2


def _fit_table(options: Options, seats: int) -> Options:
    return replace(options, decks=suggested_decks(seats))


def _advice(options: Options, seats: int, evening: bool) -> str:
    if options.decks < suggested_decks(seats):
        return say("setup.more_decks", seats=seats, decks=suggested_decks(seats))
    return say("setup.play_a_series") if seats > MOST_FOR_ONE_GAME and not evening else ""


OFFERED = RuleChoices(
    rule_sets={"classic": {}, "penance": {"penalty_cards": 3}},
    table_options={"decks": range(1, len(CHOICES["decks"]) + 1), "stake": (0, 1, 2, 5, 10)},
    house_options={name: CHOICES[name] for name in ("penalty_cards", "build", "false_call")},
    advice=_advice,
    fit_table=_fit_table,
    for_evening=lambda options: replace(options, stake=options.stake or EVENING_STAKE),
)
