"""The rules and the cards that training is played with."""

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.deals import Deals
from game.bots.peppa.search.house import House
from game.rules import peppa
from game.rules.peppa.presets import table_sizes

# `hearts` is `tencia` with other options, and most people play one of the two.
PRESETS = {"tencia": 0.79, "torino": 0.07, "scivolosa": 0.08, "napoletane": 0.06}
PASSING = {"none": 0.20, "next": 0.38, "across": 0.21, "previous": 0.21}
SEATS = {3: 0.12, 4: 0.64, 5: 0.12, 6: 0.12}
# `cappotto` and `exact_target` are left alone: neither changes a seat's lead over the others in a deal.
HOUSE_RULES = {"jack_of_diamonds": 0.22, "no_trick_bonus": 0.12, "hearts_anytime": 0.12}


def random_options(rng: np.random.Generator) -> peppa.Options:
    preset = str(rng.choice(list(PRESETS), p=list(PRESETS.values())))
    return peppa.choose_options(
        preset=preset,
        first_trick_points=bool(rng.random() < (0.4 if preset == "tencia" else 0.8)),
        queen_breaks_hearts=bool(rng.random() < 0.35),
        passing=str(rng.choice(list(PASSING), p=list(PASSING.values()))),
        pass_count=int(rng.choice([1, 2, 3, 4], p=[0.04, 0.04, 0.87, 0.05])),
        **{rule: preset == "tencia" and bool(rng.random() < share) for rule, share in HOUSE_RULES.items()},
    )


def random_table(rng: np.random.Generator) -> tuple[peppa.Options, int]:
    """Options, and a number of seats that they allow."""
    seats = int(rng.choice(list(SEATS), p=list(SEATS.values())))
    while True:
        options = random_options(rng)
        if seats in table_sizes(options.preset) and (options.passing != "across" or seats % 2 == 0):
            return options, seats


def shuffled(house: House, size: int, rng: np.random.Generator) -> Deals:
    holder: Array = np.full((size, 52), -1)
    holder[:, house.deck] = rng.permuted(np.tile(np.arange(len(house.deck)) % house.seats, (size, 1)), axis=1)
    return Deals(house, np.stack([bits.gather(holder == seat) for seat in range(house.seats)]))
