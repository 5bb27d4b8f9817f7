"""Makes up whole deals that agree with everything one seat has seen. We call each a *world*."""

import math

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.beliefs import LENGTHS, Clues, estimate
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.deals import HAND, PASSED, Deals
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.house import SPADES
from game.bots.peppa.search.network import card_scores, favourite, softmax, trained

# Every lie of the cards that the rules allow keeps some chance, however oddly someone would have had to play.
DOUBT = 0.03
DRAFTS = 3000
# An opponent is taken to be one of these: (how likely, temperature of the policy, share of random cards).
STYLES = ((0.4, 0.6, 0.03), (0.4, 2.0, 0.15), (0.2, 1.0, 1.0))
# The belief network has already read part of what the plays say, so their likelihood counts for less than in full.
EVIDENCE = 0.5


def before_pass(position: EncodedView, size: int, rng: np.random.Generator) -> Deals:
    """Worlds in which the others have chosen their passes, and this seat has not."""
    holders = np.tile(position.holders(), (size, 1))
    house = position.house
    hidden = [card for card in house.deck if holders[0, card] < 0]
    others = [seat for seat in range(house.seats) if seat != position.seat]
    holders[:, hidden] = rng.permuted(np.tile(np.repeat(others, house.tricks), (size, 1)), axis=1)
    deals = position.start(holders)
    for seat in others:
        deals.place, deals.passes_left = seat, house.pass_count
        while deals.passes_left:
            deals.set_aside(favourite(trained("policy"), deals))
    deals.place, deals.passes_left = position.seat, house.pass_count
    return deals


def in_play(position: EncodedView, size: int, tried: int, rng: np.random.Generator) -> tuple[Deals, Array]:
    """Up to `size` different worlds at this position, and their weights.

    They are picked from `tried` worlds by how likely each makes the opponents' plays.
    """
    holders, repeats = _distinct(likely_holders(position, tried, rng))
    deals = position.start(holders)
    _invent_passes(position, deals, rng)
    weights = repeats * np.exp(EVIDENCE * replay(position, deals))
    if len(deals) > size:
        rows, weights = np.unique(_resample(weights, size, rng), return_counts=True)
        deals = deals.take(rows)
    return deals, weights / weights.sum()


def likely_holders(position: EncodedView, size: int, rng: np.random.Generator) -> Array:
    """Who held each card when play began [world, card], drawn from the belief network."""
    known = position.known()
    clues = Clues(known)
    chances, lengths = estimate(trained("belief"), clues)
    chances += DOUBT * clues.possible[0]
    opponents = (position.seat + np.arange(1, position.house.seats)) % position.house.seats
    if not position.house.first_trick_points:
        _allow_for_forced_penalties(position, known, chances)
    room = [position.house.tricks - sum(seat == opponent for seat, _ in position.plays) for opponent in opponents]
    hidden = np.flatnonzero(clues.possible[0].any(axis=0))
    drafts = share_out(chances[:, hidden], room, max(size, min(10 * size, DRAFTS)), rng)
    chosen = _resample(_fit_lengths(drafts, hidden // 13, lengths), size, rng)
    holders = np.tile(position.holders(), (size, 1))
    holders[:, hidden] = opponents[drafts[:, chosen].T]
    return holders


def share_out(weights: Array, room: list[int], size: int, rng: np.random.Generator) -> Array:
    """Deal cards to hands of given sizes: [card, world] holds the hand that gets each.

    A deal is as likely as the product of its `weights` [hand, card]. Nothing is ever rejected, however tight the
    voids: `ways[n, cell]` weighs all ways to place the cards from n on, where a cell stands for the room left in
    every hand but the last.
    """
    count = weights.shape[1]
    # Each room is shifted by one, so that a hand with none left finds zero ways at index 0.
    shape = [places + 2 for places in room[:-1]]
    steps = np.array([*(math.prod(shape[hand + 1 :]) for hand in range(len(shape))), 0])
    cells = np.flatnonzero(np.indices(shape).all(axis=0))
    after = cells - steps[:, None]
    ways = np.zeros((count + 1, math.prod(shape)))
    ways[count, cells[0]] = 1
    for n in reversed(range(count)):
        ways[n, cells] = weights[:, n] @ ways[n + 1].take(after)

    cell = np.full(size, cells[-1])
    hands = np.empty((count, size), np.int8)
    for n in range(count):
        running = weights[:, n, None] * ways[n + 1].take(cell - steps[:, None])
        for hand in range(1, len(room)):
            running[hand] += running[hand - 1]
        hands[n] = (rng.random(size) * running[-1] >= running[:-1]).sum(axis=0)
        cell -= steps.take(hands[n])
    return hands


def replay(position: EncodedView, deals: Deals) -> Array:
    """Play the cards seen so far in each world, and return the log-likelihood of the opponents' choices."""
    shares, temperatures, slips = (np.array(column)[:, None] for column in zip(*STYLES, strict=True))
    likelihood = np.ones((position.house.seats, len(STYLES), len(deals)))
    for seat, card in position.plays:
        if seat != position.seat:
            options, scores = card_scores(trained("policy"), deals)
            played, legal = options.cards == card, (options.cards >= 0).sum(axis=1)
            chance = (softmax(scores / temperatures[..., None].astype(np.float32)) * played).sum(axis=2)
            likelihood[seat] *= (1 - slips) * chance + slips / legal
        deals.move(np.full(len(deals), card))
    result: Array = np.log((shares * likelihood).sum(axis=1)).sum(axis=0)
    return result


def _allow_for_forced_penalties(position: EncodedView, known: Deals, chances: Array) -> None:
    """Whoever discarded a penalty card on a first trick that bars them has nothing else."""
    for seat, card in position.plays[1 : position.house.seats]:
        if seat != position.seat and known.costs[card] and card // 13 != position.plays[0][1] // 13:
            chances[(seat - position.seat) % position.house.seats - 1, known.costs == 0] = 0


def _fit_lengths(drafts: Array, suits: Array, lengths: Array) -> Array:
    """Weights for the drafts, under which suit lengths come out about as the belief network expects."""
    found = [
        (np.minimum((drafts[suits == suit] == opponent).sum(axis=0), LENGTHS - 1), lengths[opponent, suit])
        for suit in range(4)
        for opponent in range(len(lengths))
    ]
    weights = np.ones(drafts.shape[1])
    for length, wanted in found * 2:
        share = np.bincount(length, weights, LENGTHS) / weights.sum()
        weights *= ((wanted + 0.005) / (share + 0.005))[length] ** 0.7
    return weights


def _invent_passes(position: EncodedView, deals: Deals, rng: np.random.Generator) -> None:
    """Fill in the passes that this seat did not see, since the opponents in a world remember theirs."""
    house = position.house
    if not house.pass_offset:
        return
    appeal = 0.3 * (np.arange(52) % 13)
    appeal[13 * SPADES : house.queen] = -1
    appeal[house.queen :] = 5
    for giver in range(house.seats):
        receiver = (giver + house.pass_offset) % house.seats
        if position.seat not in (giver, receiver):
            held = bits.spread(deals.cards[HAND, receiver])
            keys = np.where(held, appeal + rng.gumbel(size=held.shape), -np.inf)
            deals.cards[PASSED, giver] = bits.gather(keys >= np.sort(keys, axis=1)[:, -house.pass_count, None])


def _distinct(holders: Array) -> tuple[Array, Array]:
    packed = np.ascontiguousarray(holders, np.int8).view("V52")[:, 0]
    _, rows, repeats = np.unique(packed, return_index=True, return_counts=True)
    return holders[rows], repeats


def _resample(weights: Array, size: int, rng: np.random.Generator) -> Array:
    """Indices in proportion to their weights, evenly spaced so as to add the least noise."""
    running = weights.cumsum()
    indices: Array = np.searchsorted(running, (np.arange(size) + rng.random()) / size * running[-1])
    return indices
