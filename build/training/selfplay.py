"""Plays deals with the policy being trained, and works out how good each of its decisions turned out to be."""

from dataclasses import dataclass, field, fields
from typing import Self

import numpy as np

from game.bots.peppa.search import features
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.choices import choices
from game.bots.peppa.search.deals import HAND, PASSED, Deals, advantage
from game.bots.peppa.search.network import POINTS, Network, draw, outlook, sample, softmax
from training.opponents import History, Opponent

# How far a decision is judged by what then happened, trick by trick, rather than by the value network's estimate.
# Lower is less noisy, but trusts the estimate more. This is the lambda of TD(lambda).
TRUST_OUTCOME = 0.7


@dataclass
class Experience:
    """One row per decision, then one row per trick. Values are in units of `POINTS`."""

    seen: Array
    cards: Array
    traits: Array
    column: Array
    chance: Array
    gain: Array  # the outcome, less what was expected before the trick or the pass
    surprise: Array  # the gain, less the part that the mover could see coming whatever it chose
    open_table: Array
    still_to_come: Array  # by slot; NaN where nobody sits

    @classmethod
    def join(cls, parts: list[Self]) -> Self:
        return cls(*(stack([getattr(part, each.name) for part in parts]) for each in fields(cls)))


def stack(arrays: list[Array]) -> Array:
    """Concatenate into row order, which is quick to shuffle. Narrow arrays are padded with -1, or with NaN."""
    shape = (sum(map(len, arrays)), *max(array.shape[1:] for array in arrays))
    dtype = arrays[0].dtype
    if all(array.shape[1:] == shape[1:] for array in arrays):
        return np.concatenate(arrays, out=np.empty(shape, dtype))
    result = np.full(shape, {"f": np.nan, "i": -1, "u": 0}[dtype.kind], dtype)
    for array, end in zip(arrays, np.cumsum([len(array) for array in arrays]), strict=True):
        result[end - len(array) : end, : array.shape[1]] = array
    return result


@dataclass
class Session:
    """One batch of deals. Seats marked in `guests` [seat, deal] are played by `opponent`, and are not learnt from."""

    deals: Deals
    policy: Network
    value: Network
    rng: np.random.Generator
    guests: Array
    opponent: Opponent
    cappotto_bonus: float = 0.0
    history: History = field(default_factory=list)
    _decisions: list[tuple[Array, ...]] = field(default_factory=list)

    def play(self) -> Experience:
        deals = self.deals
        unit, slots = POINTS * deals.house.scale, features.SLOTS[deals.house.seats]
        before_pass = self._pass() / unit
        tables, seats, banked, expected = [], [], [], []
        while not deals.over:
            tables.append(features.open_table(deals))
            seats.append(deals.seats)
            banked.append(deals.by_seat(advantage(deals.cost_so_far())) / unit)
            expected.append(banked[-1] + deals.by_seat(self.value(tables[-1]).T[slots]))
            for _ in slots:
                self._move(stage=deals.trick + 1)
        made = deals.points == deals.house.total
        outcome = deals.by_seat(advantage(deals.cost_so_far() - self.cappotto_bonus * deals.house.scale * made)) / unit

        # Stage 0 is the pass, and stage n is trick n. `after[n]` is the judgement of the position that follows it.
        after = [outcome]
        for estimate in reversed(expected):
            after.insert(0, TRUST_OUTCOME * after[0] + (1 - TRUST_OUTCOME) * estimate)
        gains = np.stack(after) - np.stack([before_pass, *expected])
        to_come = [np.take_along_axis(after[n + 1] - banked[n], seats[n], axis=0).T for n in range(len(tables))]

        stage, seat, row, seen, cards, traits, column, chance, foreseen = (
            stack(list(arrays)) for arrays in zip(*self._decisions, strict=True)
        )
        gain = gains[stage, seat, row].astype(np.float32)
        still_to_come = np.full((len(tables) * len(deals), max(slots) + 1), np.nan, np.float32)
        still_to_come[:, slots] = stack(to_come)
        return Experience(seen, cards, traits, column, chance, gain, gain - foreseen, stack(tables), still_to_come)

    def _pass(self) -> Array:
        """Pass, and return what each seat could have expected from another pass, the others being the same."""
        deals = self.deals
        size = len(deals)
        expected = np.zeros((deals.house.seats, size), np.float32)
        if not deals.passes_left:
            return expected
        dealt, second_try = deals.take(np.arange(size)), deals.take(np.arange(size))
        while second_try.passes_left:
            second_try.move(sample(self.policy, second_try, self.rng))
            self._move(stage=0)
        passed, instead = (_passed_by_seat(each) for each in (deals, second_try))
        for seat in range(deals.house.seats):
            variant = dealt.take(np.arange(size))
            variant.cards[PASSED] = passed
            variant.cards[PASSED, seat] = instead[seat]
            variant.cards[HAND] &= ~variant.cards[PASSED]
            variant.exchange()
            expected[seat] = outlook(self.value, variant)[seat]
        return expected

    def _move(self, stage: int) -> None:
        deals = self.deals
        everyone = np.arange(len(deals))
        options = choices(deals)
        # Where all cards are alike, any will do; a habit would give the others something false to learn.
        cards = options.cards[everyone, draw(options.cards >= 0, self.rng)]
        is_guest = self.guests[deals.mover, everyone]
        real = options.real & ~deals.settled

        rows = np.flatnonzero(real & ~is_guest)
        if len(rows):
            mine, seen = options.take(rows), features.seen(deals.take(rows))
            output = self.policy(seen)
            chances = softmax(mine.scores(output))
            column, index = draw(chances, self.rng), np.arange(len(rows))
            cards[rows] = mine.cards[index, column]
            where = (np.full(len(rows), stage), deals.mover[rows], rows)
            chance = chances[index, column]
            self._decisions.append((*where, seen, mine.cards, mine.traits, column, chance, output[:, -1]))

        rows = np.flatnonzero(real & is_guest)
        if len(rows):
            cards[rows] = self.opponent(deals.take(rows), [(seat[rows], card[rows]) for seat, card in self.history])
        if not deals.passes_left:
            self.history.append((deals.mover, cards))
        deals.move(cards)


def _passed_by_seat(deals: Deals) -> Array:
    return np.stack([deals.by_seat(deals.cards[PASSED, :, suit]) for suit in range(4)], axis=1)
