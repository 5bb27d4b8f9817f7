"""Lessons on the cappotto, where the search gains most on the policy.

Self-play cannot mend a mistake that the policy is sure of, since it never tries the other card. Here, as in the search,
every card is tried and the policy plays on. It is tried in one world, the one that was dealt: that is a fair draw from
those that fit the view, and a hundred positions with a world each teach more than one with a hundred.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from game.bots.peppa.search import bits, features
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.choices import Choices, choices
from game.bots.peppa.search.deals import HAND, PLAYED, Deals
from game.bots.peppa.search.house import HEARTS
from game.bots.peppa.search.network import POINTS, Network, favourite, outlook, sample, softmax
from training.learn import batches, by_trait
from training.model import Optimiser
from training.selfplay import stack

BATCH = 4096
HIGH_HAND = 0.58  # its mean rank, where 1 is the ace: about one hand in eight
THREAT = 3  # hearts, all taken by one opponent
# Cards are studied as if the policy were this many times less sure of itself.
DOUBT = 4.0


@dataclass
class Lessons:
    seen: Array
    cards: Array  # [position, column]; -1 for a card that plays like the next
    traits: Array
    worth: Array  # of each card to the mover, in units of `POINTS`


def gather(tables: list[Deals], policy: Network, value: Network, rng: np.random.Generator) -> Lessons:
    """Play these deals until no cappotto is possible, and try every card wherever one is at stake."""
    noted = []
    for deals in tables:
        while len(deals) and not deals.over:
            options = choices(deals)
            rows = np.flatnonzero(options.real & ~deals.settled & cappotto_at_stake(deals))
            if len(rows):
                here, options = deals.take(rows), _distinct(options.take(rows))
                worth = _try_every_card(here, options.cards, policy, value)
                noted.append((features.seen(here), options.cards, options.traits, worth))
            deals.move(sample(policy, deals, rng))
            deals = deals.take(np.flatnonzero(_scorers(deals) < 2))
    return Lessons(*(stack(list(column)) for column in zip(*noted, strict=True)))


def cappotto_at_stake(deals: Deals) -> Array:
    """By what the mover knows. Were hidden cards to pick the positions, their worlds would be no fair draw."""
    hand = bits.spread(deals.cards[HAND, deals.place])
    high = hand @ (np.arange(52) % 13) > HIGH_HAND * (deals.house.ranks - 1) * hand.sum(axis=1)
    hearts = bits.count(deals.cards[PLAYED, :, HEARTS]).sum(axis=0)
    alone = (_scorers(deals) == 1) & ((deals.points[deals.place] > 0) | (hearts >= THREAT))
    result: Array = alone | ((_scorers(deals) == 0) & high)
    return result


def teach(optimiser: Optimiser, lessons: Lessons, rate: float, curiosity: float, rng: np.random.Generator) -> None:
    """Move each card's score toward its worth over `curiosity`, which is where self-play would bring it in the end."""

    def slope(cards: Array, traits: Array, worth: Array, output: Array) -> Array:
        options = Choices(cards, traits)
        scores = options.scores(output)
        weights = softmax(scores / DOUBT)
        miss = np.where(cards >= 0, curiosity / POINTS * scores - worth, 0)
        miss -= (weights * miss).sum(axis=1, keepdims=True)
        return by_trait(output.shape, options, weights * miss / len(output))

    for seen, *lesson in batches((lessons.seen, lessons.cards, lessons.traits, lessons.worth), BATCH, rng):
        optimiser.step(seen, partial(slope, *lesson), rate)


def _try_every_card(deals: Deals, cards: Array, policy: Network, value: Network) -> Array:
    """The value network is poor at cappotti, so it is asked only once two seats have scored."""
    rows, columns = np.nonzero(cards >= 0)
    seats, trials = deals.mover[rows], deals.take(rows)
    trials.move(cards[rows, columns])
    worth, going = np.zeros(cards.shape, np.float32), np.arange(len(rows))
    while True:
        done = ((_scorers(trials) > 1) | trials.over) & (trials.place == 0)
        if done.any():
            ended, leads = going[done], outlook(value, trials.take(np.flatnonzero(done)))
            worth[rows[ended], columns[ended]] = leads[seats[ended], np.arange(len(ended))]
            going, trials = going[~done], trials.take(np.flatnonzero(~done))
        if not len(going):
            return worth / np.float32(POINTS * deals.house.scale)
        trials.move(favourite(policy, trials))


def _distinct(options: Choices) -> Choices:
    like_next = (options.traits[:, :-1] == options.traits[:, 1:]).all(axis=2)
    cards = options.cards.copy()
    cards[:, :-1][like_next] = -1
    return Choices(cards, options.traits)


def _scorers(deals: Deals) -> Array:
    count: Array = (deals.points > 0).sum(axis=0)
    return count
