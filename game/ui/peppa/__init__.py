"""Peppa Tencia on screen."""

from game.rules.peppa_presets import CHOICES, HOUSE_RULES, PRESETS, SEATS, Options
from game.ui.games import Kit


def _moot(options: Options) -> list[str]:
    pointless = {
        "pass_count": options.passing == "none",
        "queen_breaks_hearts": not options.rules.hearts_need_breaking,
        "target": options.rules.ending == "deal_count",
        **{name: name not in options.house_rules for name in HOUSE_RULES},
    }
    return [name for name, moot in pointless.items() if moot]


KIT = Kit(
    cover="AH QS KH",
    rule_sets={preset: {"preset": preset} for preset in PRESETS},
    house_options={
        **{name: CHOICES[name] for name in ("passing", "pass_count", "first_trick_points", "queen_breaks_hearts")},
        "target": (25, 50, 75, 100, 150, 200),
    },
    has_lessons=True,
    end_columns=("peppas", "cappotti"),
    career_rows=("peppas", "cappotti", "deals"),
    chart=("points", "deals"),
    moot=_moot,
    table_sizes=range(SEATS, SEATS + 1),
)
