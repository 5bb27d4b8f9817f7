"""Narrowing a career to the games against one level, or under one set of rules."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeVar

from game.catalogue import find_game
from game.locales import say
from game.storage.results import Part
from game.storage.skill import Reckoned
from game.ui.games import rule_choices
from game.ui.paint.geometry import Box
from game.ui.widgets.buttons import Button, choice, chosen_material

ALL = "all"

Played = TypeVar("Played", Part, Reckoned)


class CareerFilter:
    def __init__(self, game: str) -> None:
        self._levels, self._rule_sets = find_game(game).levels, rule_choices(game).rule_sets
        self._level = self._preset = ALL

    @property
    def offered(self) -> bool:
        return len(self._levels) > 1 and all("preset" in chosen for chosen in self._rule_sets.values())

    def select(self, parts: Iterable[Played]) -> Iterator[Played]:
        return (each for each in parts if self._level in (ALL, each.strongest) and self._preset in (ALL, each.preset))

    def compose(self, line: Box) -> Iterator[Button]:
        levels = {ALL: say("career_filter.all_levels"), **{each: say(f"players.{each}") for each in self._levels}}
        box = Box(line.x, line.y, line.w - 280, line.h)
        for button in choice("level", box, levels, self._level, partial(setattr, self, "_level"), 19):
            button.tip = "" if button.label == levels[ALL] else say("career_filter.strongest")
            yield button
        presets = [ALL, *self._rule_sets]
        following = partial(setattr, self, "_preset", presets[(presets.index(self._preset) + 1) % len(presets)])
        label = say("career_filter.all_rules" if self._preset == ALL else f"rule_sets.{self._preset}.name")
        box = Box(line.right - 250, line.y, 250, line.h)
        yield Button("preset", box, following, label, chosen_material(self._preset != ALL), "right", 19)
