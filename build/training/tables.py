"""The rules and the cards that training is played with."""

import numpy as np

from game.bots.peppa import bits
from game.bots.peppa.bits import Array
from game.bots.peppa.deals import Deals
from game.bots.peppa.house import House
from game.rules import peppa

# `hearts` is `tencia` with other options, and most people play one of the two.
PRESETS = {"tencia": 0.67, "torino": 0.11, "scivolosa": 0.12, "napoletane": 0.10}
PASSING = {"none": 0.20, "next": 0.38, "across": 0.21, "previous": 0.21}


def random_options(rng: np.random.Generator) -> peppa.Options:
    preset = str(rng.choice(list(PRESETS), p=list(PRESETS.values())))
    return peppa.choose_options(
        preset=preset,
        first_trick_points=bool(rng.random() < (0.4 if preset == "tencia" else 0.8)),
        queen_breaks_hearts=bool(rng.random() < 0.35),
        passing=str(rng.choice(list(PASSING), p=list(PASSING.values()))),
        pass_count=int(rng.choice([1, 2, 3, 4], p=[0.04, 0.04, 0.87, 0.05])),
    )


def shuffled(house: House, size: int, rng: np.random.Generator) -> Deals:
    deck = np.flatnonzero(np.arange(52) % 13 < house.ranks)
    holder: Array = np.full((size, 52), -1)
    holder[:, deck] = rng.permuted(np.tile(np.arange(len(deck)) % 4, (size, 1)), axis=1)
    return Deals(house, np.stack([bits.gather(holder == seat) for seat in range(4)]))
