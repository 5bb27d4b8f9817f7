"""The rules of one deal as plain numbers.

Cards are numbered 13 × suit + rank, with rank 0 the lowest. Suits are named after the French deck and ordered by
their role, so the Neapolitan deck is the same game with ten ranks.
"""

from dataclasses import dataclass
from functools import cached_property

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
JACK_RANK = 9
JACK = 13 * DIAMONDS + JACK_RANK


@dataclass(frozen=True)
class House:
    """Every score here is a cost: lower is better, also in a preset where the highest score wins."""

    ranks: int
    queen_rank: int
    queen_cost: int
    heart_costs: tuple[int, ...]
    trick_cost: int
    cappotto_costs: tuple[int, int]  # for whoever makes it, and for each of the others
    free_leads: bool  # any card opens, and hearts need no breaking
    first_trick_points: bool
    queen_breaks_hearts: bool
    pass_offset: int  # how many seats on the cards go; 0 when there is no pass
    pass_count: int
    seats: int
    left_out: tuple[int, ...] = ()  # cards taken from the deck so that it divides evenly
    jack_cost: int = 0  # of the jack of diamonds; negative where it counts
    no_trick_cost: int = 0  # likewise
    hearts_anytime: bool = False

    @cached_property
    def deck(self) -> list[int]:
        return [card for card in range(52) if card % 13 < self.ranks and card not in self.left_out]

    @cached_property
    def suits(self) -> list[int]:
        """The deck as the bits of each suit."""
        return [sum(1 << card % 13 for card in self.deck if card // 13 == suit) for suit in range(4)]

    @property
    def tricks(self) -> int:
        return len(self.deck) // self.seats

    @property
    def queen(self) -> int:
        return 13 * SPADES + self.queen_rank

    @property
    def total(self) -> int:
        return self.queen_cost + sum(self.heart_costs)

    @property
    def scale(self) -> float:
        """How many of this game's points weigh as much as one point of the 26-point game."""
        return self.total / 26

    @property
    def card_costs(self) -> list[int]:
        costs = [0] * 52
        costs[13 * HEARTS : 13 * HEARTS + self.ranks] = self.heart_costs
        costs[self.queen] = self.queen_cost
        return costs
