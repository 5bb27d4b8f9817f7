"""Peppa's rules page, put together from the preset and the options."""

from functools import partial

from game.locales import say, say_in
from game.rules.peppa import Options
from game.rules.peppa.presets import table_sizes
from game.ui.play.section import Section, section

_FRENCH_FIGURES = ("AH QS KH", "QS* AS* KH* 4C", "9D 4D KD* AS", "2C > 5H", "QS _ 3H TH AH", "props/trophy QS AH")
_NEAPOLITAN_FIGURES = (
    "1c 8s~ 10c",
    "8s~* 1s* 10c* 4b",
    "7d 4d 1d* 10s",
    "2b > 5c",
    "8s~ _ 3c 7c 1c",
    "props/trophy 8s~ 1c",
)


def goal_of(options: Options) -> str:
    goal = say(f"sheet.{options.rules.ending}", target=options.target, deals=options.last_deal)
    limited = options.deals and options.rules.ending != "deal_count"
    return f"{goal} {say('sheet.at_most', count=options.deals)}" if limited else goal


def sections(options: Options) -> list[Section]:
    preset = options.rules
    deck = "french" if preset.peppa.french else "neapolitan"
    goal, passing, tricks, leading, penalties, cappotto = (
        _FRENCH_FIGURES if preset.peppa.french else _NEAPOLITAN_FIGURES
    )
    in_its_terms = partial(section, preset=options.preset)
    queen_breaks = options.queen_breaks_hearts and preset.hearts_need_breaking
    breaking = say_in(options.preset, "manual.peppa.leading.queen") if queen_breaks else ""
    first = say(f"manual.peppa.tricks.{'points' if options.first_trick_points else 'no_points'}")
    way = say(f"manual.peppa.passing.{options.passing}") if options.passing != "none" else ""
    ending = goal_of(options)
    lead = deck if preset.hearts_need_breaking else "any_time" if preset.opening_card else "free"
    sweep = "high" if preset.high_wins else "self" if options.cappotto == "self" else "low"
    own, others = map(abs, preset.cappotto)
    variations = [
        section("peppa.tables", "2D 2C 3D 3C"),
        in_its_terms("peppa.bonuses", "JD"),
        section("peppa.exact", "props/chip", options.exact_target, target=options.target, half=options.target // 2),
    ]
    return [
        in_its_terms("peppa.goal", goal, options.preset, ending=ending),
        section("peppa.passing", passing, "text" if way else "none", count=options.pass_count, way=way),
        section("peppa.tricks", tricks, deck, first=first),
        section("peppa.leading", leading if preset.opening_card else "7D 5H JS", lead, breaking=breaking),
        in_its_terms("peppa.penalties", penalties, "tencia" if options.preset == "hearts" else options.preset),
        in_its_terms("peppa.cappotto", cappotto, sweep, own=own, others=others),
        *(variations if len(table_sizes(options.preset)) > 1 else []),
    ]
