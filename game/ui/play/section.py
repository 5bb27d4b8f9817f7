"""What a page of the rules is made of."""

from typing import NamedTuple

from game.locales import say_in


class Section(NamedTuple):
    """`figure` is a row of words: a card, `#` for a back, `>` for an arrow, `!` for the call, `_` for a gap, or a
    prop as in `props/trophy`. A card with `~` after it is the villain, one with `*` is lifted, and in `4s+5c` the last
    lands on the rest."""

    title: str
    text: str
    figure: str


def section(key: str, figure: str, text: str = "text", *, preset: str = "", **facts: object) -> Section:
    return Section(say_in(preset, f"manual.{key}.title"), say_in(preset, f"manual.{key}.{text}", **facts), figure)
