"""Lessons from the search: every card is tried, and the policy plays on.

Self-play cannot mend a mistake that the policy is sure of, since it never tries the other card. Here each is tried in
one world, the one that was dealt. That is a fair draw from those that fit the view, and a hundred positions with a
world each teach more than one with a hundred.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from game.bots.peppa.search import bits, features
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.choices import Choices
from game.bots.peppa.search.deals import HAND, PLAYED, Deals
from game.bots.peppa.search.house import HEARTS
from game.bots.peppa.search.network import POINTS, Network, card_scores, draw, favourite, outlook, softmax
from training.learn import batches, by_trait
from training.model import Optimiser
from training.selfplay import stack

BATCH = 8192
READINGS = 2  # of each lesson, which costs much more to make than to learn
HIGH_HAND = 0.58  # its mean rank, where 1 is the ace: about one hand in eight
THREAT = 3  # hearts, all taken by one opponent
# The search gains most on the policy where a cappotto is at stake, so such positions are picked more often.
USUAL_INTEREST, CAPPOTTO_INTEREST = 0.5, 2.0
# Cards are studied as if the policy were this many times less sure of itself.
DOUBT = 2.5
# In points, for each unit of a card's score. `hard` and `expert` are tuned to scores of this size.
SCORE_WORTH = 0.17
# After each trick of a trial, this share of the verdict waits for what comes next, and the value network gives the
# rest. The network is poor at cappotti, so it is trusted less while one is possible.
PATIENCE, CAPPOTTO_PATIENCE = 0.6, 0.85
LEAST_LEFT, CAPPOTTO_LEAST_LEFT = 0.25, 0.1
LAST_TRICKS = 3  # are always played out


@dataclass
class Lessons:
    seen: Array
    cards: Array  # [position, column]; -1 for a card that plays like the next
    traits: Array
    worth: Array  # of each card to the mover, in units of `POINTS`


def gather(tables: list[Deals], policy: Network, value: Network, rng: np.random.Generator) -> Lessons:
    """Play these deals, and try every card in some of the positions: the more in doubt, the likelier."""
    noted = []
    for deals in tables:
        while not deals.over:
            options, scores = card_scores(policy, deals)
            distinct = _distinct(options)
            doubt = 1 - softmax(np.where(distinct.cards >= 0, scores, -np.inf) / DOUBT).max(axis=1)
            interest = np.where(cappotto_at_stake(deals), CAPPOTTO_INTEREST, USUAL_INTEREST)
            rows = np.flatnonzero((rng.random(len(deals)) < interest * np.sqrt(doubt)) & ~deals.settled)
            if len(rows):
                here, tried = deals.take(rows), distinct.take(rows)
                worth = try_every_card(here, tried.cards, policy, value)
                noted.append((features.seen(here), tried.cards, tried.traits, worth))
            deals.move(options.cards[np.arange(len(deals)), draw(softmax(scores), rng)])
    return Lessons(*(stack(list(column)) for column in zip(*noted, strict=True)))


def cappotto_at_stake(deals: Deals) -> Array:
    """By what the mover knows. Were hidden cards to pick the positions, their worlds would be no fair draw."""
    hand = bits.spread(deals.cards[HAND, deals.place])
    high = hand @ (np.arange(52) % 13) > HIGH_HAND * (deals.house.ranks - 1) * hand.sum(axis=1)
    hearts = bits.count(deals.cards[PLAYED, :, HEARTS]).sum(axis=0)
    alone = (_scorers(deals) == 1) & ((deals.points[deals.place] > 0) | (hearts >= THREAT))
    result: Array = alone | ((_scorers(deals) == 0) & high & (not deals.passes_left))
    return result


def try_every_card(deals: Deals, cards: Array, policy: Network, value: Network) -> Array:
    """The worth of `cards` [deal, column], as a mean of the value network's guesses on the way and the result."""
    rows, columns = np.nonzero(cards >= 0)
    seats, trials = deals.mover[rows], deals.take(rows)
    trials.move(cards[rows, columns])
    worth, going, left = np.zeros(cards.shape, np.float32), np.arange(len(rows)), np.ones(len(rows))
    while True:
        between_tricks = not (trials.place or trials.passes_left)
        if trials.over or (between_tricks and trials.trick < trials.house.tricks - LAST_TRICKS):
            waiting = _still_waiting(trials, left)
            leads = outlook(value, trials)[seats[going], np.arange(len(going))]
            worth[rows[going], columns[going]] += (left - waiting) * leads
            unfinished = np.flatnonzero(waiting)
            if not len(unfinished):
                return worth / np.float32(POINTS * deals.house.scale)
            going, left, trials = going[unfinished], waiting[unfinished], trials.take(unfinished)
        trials.move(favourite(policy, trials))


def teach(optimiser: Optimiser, lessons: Lessons, rate: float, rng: np.random.Generator) -> None:
    """Move each card's score toward its worth. Only their differences count, and those of likely cards most."""

    def slope(cards: Array, traits: Array, worth: Array, output: Array) -> Array:
        options = Choices(cards, traits)
        scores = options.scores(output)
        weights = softmax(scores / DOUBT)
        miss = np.where(cards >= 0, SCORE_WORTH / POINTS * scores - worth, 0)
        miss -= (weights * miss).sum(axis=1, keepdims=True)
        return by_trait(output.shape, options, weights * miss / len(output))

    for _ in range(READINGS):
        for seen, *lesson in batches((lessons.seen, lessons.cards, lessons.traits, lessons.worth), BATCH, rng):
            optimiser.step(seen, partial(slope, *lesson), rate)


def _still_waiting(trials: Deals, left: Array) -> Array:
    """The share of each verdict that is left for later tricks; 0 ends the trial."""
    possible = _scorers(trials) < 2
    waiting = left * np.where(possible, CAPPOTTO_PATIENCE, PATIENCE) * (not trials.over)
    return np.where(waiting < np.where(possible, CAPPOTTO_LEAST_LEFT, LEAST_LEFT), 0, waiting)


def _distinct(options: Choices) -> Choices:
    like_next = (options.traits[:, :-1] == options.traits[:, 1:]).all(axis=2)
    cards = options.cards.copy()
    cards[:, :-1][like_next] = -1
    return Choices(cards, options.traits)


def _scorers(deals: Deals) -> Array:
    count: Array = (deals.points > 0).sum(axis=0)
    return count
