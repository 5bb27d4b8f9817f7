"""Uomo nero's rules page."""

from game.rules.uomo_nero import Options
from game.ui.play.section import Section, section


def sections(options: Options) -> list[Section]:
    odd = options.odd_card
    return [
        section("uomo_nero.pairs", "5H 5C _ KD KS" if odd.french else "5c 5d _ 10b 10s"),
        section("uomo_nero.taking", "# # # > 7D" if odd.french else "# # # > 7d"),
        section("uomo_nero.losing", f"{odd}~", options.preset),
    ]
