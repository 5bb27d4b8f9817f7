"""The tables of the tour, in order. `python -m tests.bench.tour` shows how hard each one is."""

from collections.abc import Mapping
from typing import NamedTuple


class Stop(NamedTuple):
    name: str  # results refer to it, so it never changes
    on_the_map: tuple[int, int]  # of the 900×700 of sprites/tour/map.svg
    host: str  # one of the opponents
    goal: int  # the worst place that opens the next table
    opponents: Mapping[str, str]  # names from the cast, with their levels
    options: Mapping[str, object]
    game: str = "tivitti"
    flawless: bool = False  # the goal also asks for both of the other stars


def _levels(**names_by_level: str) -> dict[str, str]:
    return {name: level for level, names in names_by_level.items() for name in names.split()}


_GENTLE = {"penalty_cards": 1, "false_call": "free"}
_ONE, _TWO, _THREE = ({"penalty_cards": count} for count in (1, 2, 3))
_TWO_DECKS = {**_THREE, "decks": 2}
_SICILIAN = {"penalty_cards": 3, "build": "up_or_down"}

STOPS = (
    Stop("kitchen", (232, 104), "nonna", 3, _levels(easy="nonna peppino micio"), _GENTLE),
    Stop("balcony", (304, 140), "nonno", 2, _levels(easy="nonno fido"), _GENTLE),
    Stop("beach", (268, 206), "ninetta", 3, _levels(easy="ninetta peppino fido"), _ONE),
    Stop("lemon_grove", (362, 212), "zio", 2, _levels(easy="zio zia"), _TWO),
    Stop("castle", (456, 140), "nonna", 3, _levels(easy="nonna nonno zio"), _TWO),
    Stop("fishing_hut", (512, 56), "salvo", 2, _levels(easy="salvo fido", medium="nico"), _THREE),
    Stop("old_town", (586, 132), "carmela", 3, _levels(easy="nonna zia carmela"), {"target": 30}, "peppa"),
    Stop("lighthouse", (746, 258), "salvo", 1, _levels(medium="salvo"), _THREE),
    Stop("market", (640, 232), "gennaro", 2, _levels(medium="carmela gennaro samuele"), _THREE),
    Stop("caves", (562, 200), "mimi", 2, _levels(medium="mimi samuele ernesto"), {}),
    Stop("night_train", (478, 276), "amina", 1, _levels(medium="amina nico"), _THREE),
    Stop("chalet", (552, 344), "gufo", 2, _levels(easy="zio nonno", medium="gufo"), {"target": 40}, "peppa"),
    Stop("wedding", (500, 420), "zia", 2, _levels(medium="samuele nico zia zio amina gennaro"), _TWO_DECKS),
    Stop("volcano", (394, 420), "agata", 1, _levels(medium="mimi agata", hard="lucia"), _THREE),
    Stop("ferry", (452, 496), "nico", 1, _levels(medium="samuele", hard="salvo nico"), _SICILIAN),
    Stop("theatre", (412, 574), "pulcinella", 1, _levels(hard="amina alfredo pulcinella"), _SICILIAN),
    Stop("palace", (376, 644), "assunta", 2, _levels(medium="alfredo ernesto assunta"), {"target": 40}, "peppa"),
    Stop("temples", (254, 602), "ernesto", 1, _levels(hard="ernesto agata", expert="gufo"), _SICILIAN),
    Stop("salt_pans", (136, 540), "lucia", 1, _levels(hard="carmela", expert="nico lucia"), _TWO),
    Stop(
        "club", (212, 490), "alfredo", 1, _levels(expert="alfredo assunta pulcinella lucia nico"), _ONE, flawless=True
    ),
)
BY_NAME = {stop.name: stop for stop in STOPS}
