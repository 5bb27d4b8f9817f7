"""What the new-game screen offers for Peppa."""

from game.locales import say
from game.rules.errors import IllegalMove
from game.rules.peppa.presets import CHOICES, HOUSE_RULES, PRESETS, Options, check_options, fit_options
from game.ui.play.presentation import RuleChoices

_HOUSE_OPTIONS = (
    *("passing", "target", "pass_count", "first_trick_points", "hearts_anytime", "queen_breaks_hearts"),
    *("jack_of_diamonds", "no_trick_bonus", "cappotto", "exact_target"),
)
# "No" comes before "Yes" on every line, whichever is the default.
_VALUES = {"target": (25, 50, 75, 100, 150, 200), "first_trick_points": (False, True)}
_MINUTES_A_DEAL = 4  # an estimate: four seconds for each card, and half a minute to pass


def _pointless(options: Options) -> list[str]:
    when = {
        "pass_count": options.passing == "none",
        "queen_breaks_hearts": not options.rules.hearts_need_breaking,
        "target": options.rules.ending == "deal_count",
    }
    return [name for name, pointless in when.items() if pointless]


def _objection(options: Options, seats: int) -> str:
    try:
        check_options(options, seats)
    except IllegalMove as refusal:
        return say(f"objections.{refusal.reason}")
    return ""


def _minutes(options: Options, seats: int) -> int:
    """A match reaches its target when about three quarters of everyone's share has been dealt out."""
    rules = options.rules
    deals = rules.deal_count or max(1, round(0.75 * options.target * seats / rules.cost(rules.deck)))
    return _MINUTES_A_DEAL * min(deals, options.deals or deals)


OFFERED = RuleChoices(
    rule_sets={preset: {"preset": preset} for preset in PRESETS},
    house_options={name: _VALUES.get(name, CHOICES[name]) for name in _HOUSE_OPTIONS},
    rare_options=(*HOUSE_RULES, "deals"),
    pointless=_pointless,
    objection=_objection,
    fit_table=fit_options,
    deals=(2, 4, 6),
    minutes=_minutes,
)
