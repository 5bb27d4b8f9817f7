"""Peppa Tencia on screen."""

from game.locales import say
from game.rules.errors import IllegalMove
from game.rules.peppa_presets import CHOICES, HOUSE_RULES, PRESETS, Options, check_options, fit_options
from game.ui._figures import ratio, tenths
from game.ui.games import Kit

_HOUSE_OPTIONS = (
    *("passing", "target", "pass_count", "first_trick_points", "hearts_anytime", "queen_breaks_hearts"),
    *("jack_of_diamonds", "no_trick_bonus", "cappotto", "exact_target"),
)
# "No" comes before "Yes" on every line, whichever is the default.
_OFFERED = {"target": (25, 50, 75, 100, 150, 200), "first_trick_points": (False, True)}


def _moot(options: Options) -> list[str]:
    pointless = {
        "pass_count": options.passing == "none",
        "queen_breaks_hearts": not options.rules.hearts_need_breaking,
        "target": options.rules.ending == "deal_count",
    }
    return [name for name, moot in pointless.items() if moot]


def _objection(options: Options, seats: int) -> str:
    try:
        check_options(options, seats)
    except IllegalMove as refusal:
        return say(f"objections.{refusal.reason}")
    return ""


KIT = Kit(
    cover="AH QS KH",
    rule_sets={preset: {"preset": preset} for preset in PRESETS},
    house_options={name: _OFFERED.get(name, CHOICES[name]) for name in _HOUSE_OPTIONS},
    has_lessons=True,
    end_columns=("peppas", "cappotti"),
    career_rows=("peppas", "cappotti", "deals"),
    career_figures={"points_per_deal": lambda career: tenths(ratio("points", "deals")(career.tally))},
    chart=("points", "deals"),
    moot=_moot,
    fit_table=fit_options,
    rare_options=HOUSE_RULES,
    objection=_objection,
)
