"""The cards of the daily Peppa."""

from random import Random

from game.rules.cards import Cards
from game.rules.peppa import State


def pack_of_the_day(day: str, state: State) -> tuple[Cards, int]:
    """The shuffled pack and the dealer of the next deal. Python promises the same `random()` in every version."""
    number, rng = state.deal_number + 1, Random(f"{day} peppa {state.deal_number + 1}")
    first_dealer = int(Random(f"{day} peppa dealer").random() * state.seats)
    return tuple(sorted(state.rules.deck, key=lambda card: rng.random())), (first_dealer + number) % state.seats
