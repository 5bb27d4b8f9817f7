"""Tivitti's rules page."""

from game.locales import say
from game.rules.tivitti import Options
from game.ui.play.section import Section, section


def sections(options: Options) -> list[Section]:
    penalty = say("manual.tivitti.call.penalty", count=options.penalty_cards) if options.penalty_cards else ""
    return [
        section("tivitti.goal", "6c #"),
        section("tivitti.centre", "1d+2d+3d"),
        section("tivitti.piles", "4s+5c", options.build),
        section("tivitti.turn", "# > 7b"),
        section("tivitti.mistakes", "2c* _ 1c 1s"),
        section("tivitti.call", "props/eye !", options.false_call, penalty=penalty),
    ]
