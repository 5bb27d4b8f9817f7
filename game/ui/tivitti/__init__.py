"""Tivitti on screen."""

from dataclasses import replace

from game.locales import say
from game.rules.tivitti import CHOICES, FAULTS, Options, suggested_decks
from game.ui._figures import Figure, Tally, count, percent, ratio, seconds
from game.ui.games import EVENING_STAKE, Kit

MOST_FOR_ONE_GAME = 12

_CAUGHT = Figure("caught_of", count("catches"), best=max, out_of="chances")
_STREAK = Figure("catch_streak", lambda tally: tally.get("catch_streak"), best=max)
_REACTION = Figure("mean_reaction", ratio("catch_milliseconds", "timed_catches", 0.001), seconds, best=min)
_SLIPS = Figure("mistakes", count("mistakes"))


def _fit_table(options: Options, seats: int) -> Options:
    return replace(options, decks=suggested_decks(seats))


def _advice(options: Options, seats: int, evening: bool) -> str:
    if options.decks < suggested_decks(seats):
        return say("setup.more_decks", seats=seats, decks=suggested_decks(seats))
    return say("setup.play_a_series") if seats > MOST_FOR_ONE_GAME and not evening else ""


def _end_note(tally: Tally) -> str:
    return say("feats.false_calls_count", count=tally["false_calls"]) if tally["false_calls"] else ""


KIT = Kit(
    cover="1d 9s 10c",
    rule_sets={"classic": {}, "penance": {"penalty_cards": 3}},
    table_options={"decks": range(1, len(CHOICES["decks"]) + 1), "stake": (0, 1, 2, 5, 10)},
    house_options={name: CHOICES[name] for name in ("penalty_cards", "build", "false_call")},
    opponents=("easy", "medium", "medium"),
    has_aid=True,
    has_lessons=True,
    end_columns=("catches", "mistakes", "caught", "false_calls"),
    career_rows=("stars", "false_calls", *FAULTS),
    end_figures=(_CAUGHT, _STREAK, _REACTION, _SLIPS),
    end_note=_end_note,
    career_figures={
        "caught_of": lambda career: _CAUGHT.text(career.tally),
        "catch_streak": lambda career: str(career.best("catch_streak")),
        "reaction": lambda career: "–" if career.best_reaction is None else seconds(career.best_reaction),
    },
    charts=(Figure("caught_of", ratio("catches", "chances"), percent), _REACTION, _SLIPS),
    fit_table=_fit_table,
    advice=_advice,
    for_evening=lambda options: replace(options, stake=options.stake or EVENING_STAKE),
)
