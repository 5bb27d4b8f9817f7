"""Makes up whole deals that agree with everything one seat has seen. We call each a *world*."""

import numpy as np

from game.bots.peppa import bits
from game.bots.peppa.beliefs import LENGTHS, Clues, estimate
from game.bots.peppa.bits import Array
from game.bots.peppa.deals import HAND, PASSED, Deals
from game.bots.peppa.encoding import Position
from game.bots.peppa.house import SPADES
from game.bots.peppa.network import card_scores, favourite, softmax, trained

# Every lie of the cards that the rules allow keeps some chance, however oddly someone would have had to play.
DOUBT = 0.03
DRAFTS = 3000
# An opponent is taken to be one of these: (how likely, temperature of the policy, share of random cards).
STYLES = ((0.4, 0.6, 0.03), (0.4, 2.0, 0.15), (0.2, 1.0, 1.0))
# The belief network has already read part of what the plays say, so their likelihood counts for less than in full.
EVIDENCE = 0.4


def before_pass(position: Position, size: int, rng: np.random.Generator) -> Deals:
    """Worlds in which the other three have chosen their passes, and this seat has not."""
    holders = np.tile(position.holders(), (size, 1))
    ranks = position.house.ranks
    hidden = np.flatnonzero((holders[0] < 0) & (np.arange(52) % 13 < ranks))
    others = [seat for seat in range(4) if seat != position.seat]
    holders[:, hidden] = rng.permuted(np.tile(np.repeat(others, ranks), (size, 1)), axis=1)
    deals = position.start(holders)
    for seat in others:
        deals.place, deals.passes_left = seat, position.house.pass_count
        while deals.passes_left:
            deals.set_aside(favourite(trained("policy"), deals))
    deals.place = position.seat
    return deals


def in_play(position: Position, size: int, tried: int, rng: np.random.Generator) -> tuple[Deals, Array]:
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


def likely_holders(position: Position, size: int, rng: np.random.Generator) -> Array:
    """Who held each card when play began [world, card], drawn from the belief network."""
    known = position.known()
    clues = Clues(known)
    chances, lengths = estimate(trained("belief"), clues)
    chances += DOUBT * clues.possible[0]
    opponents = (position.seat + np.arange(1, 4)) % 4
    if not position.house.first_trick_points:
        _allow_for_forced_penalties(position, known, chances)
    room = [position.house.ranks - sum(seat == opponent for seat, _ in position.plays) for opponent in opponents]
    hidden = np.flatnonzero(clues.possible[0].any(axis=0))
    drafts = share_out(chances[:, hidden], room, max(size, DRAFTS), rng)
    chosen = _resample(_fit_lengths(drafts, hidden // 13, lengths), size, rng)
    holders = np.tile(position.holders(), (size, 1))
    holders[:, hidden] = opponents[drafts[:, chosen].T]
    return holders


def share_out(weights: Array, room: list[int], size: int, rng: np.random.Generator) -> Array:
    """Deal cards to three hands of given sizes: [card, world] holds the hand that gets each.

    A deal is as likely as the product of its `weights` [hand, card]. Nothing is ever rejected, however tight the
    voids: `ways[n, a, b]` weighs all ways to place the cards from n on, with a in the first hand and b in the second.
    """
    count = weights.shape[1]
    # Both counts are shifted by one, so that a hand with no room left finds zero ways at index 0.
    ways = np.zeros((count + 1, room[0] + 2, room[1] + 2))
    ways[count, 1, 1] = 1
    first, second = np.zeros_like(ways), np.zeros_like(ways)
    for n in reversed(range(count)):
        first[n, 1:] = weights[0, n] * ways[n + 1, :-1]
        second[n, :, 1:] = weights[1, n] * ways[n + 1, :, :-1]
        ways[n] = first[n] + second[n] + weights[2, n] * ways[n + 1]

    stride = ways.shape[2]
    cell = np.full(size, (room[0] + 1) * stride + room[1] + 1)
    hands = np.empty((count, size), np.int8)
    for n in range(count):
        roll = rng.random(size) * ways[n].take(cell)
        hands[n] = (roll >= first[n].take(cell)).astype(np.int8) + (roll >= (first[n] + second[n]).take(cell))
        cell -= np.array([stride, 1, 0]).take(hands[n])
    return hands


def replay(position: Position, deals: Deals) -> Array:
    """Play the cards seen so far in each world, and return the log-likelihood of the opponents' choices."""
    shares, temperatures, slips = (np.array(column)[:, None] for column in zip(*STYLES, strict=True))
    likelihood = np.ones((4, len(STYLES), len(deals)))
    for seat, card in position.plays:
        if seat != position.seat:
            options, scores = card_scores(trained("policy"), deals)
            played, legal = options.cards == card, (options.cards >= 0).sum(axis=1)
            chance = (softmax(scores / temperatures[..., None].astype(np.float32)) * played).sum(axis=2)
            likelihood[seat] *= (1 - slips) * chance + slips / legal
        deals.move(np.full(len(deals), card))
    result: Array = np.log((shares * likelihood).sum(axis=1)).sum(axis=0)
    return result


def _allow_for_forced_penalties(position: Position, known: Deals, chances: Array) -> None:
    """Whoever discarded a penalty card on a first trick that bars them has nothing else."""
    for seat, card in position.plays[1:4]:
        if seat != position.seat and known.costs[card] and card // 13 != position.plays[0][1] // 13:
            chances[(seat - position.seat) % 4 - 1, known.costs == 0] = 0


def _fit_lengths(drafts: Array, suits: Array, lengths: Array) -> Array:
    """Weights for the drafts, under which suit lengths come out about as the belief network expects."""
    found = [
        (np.minimum((drafts[suits == suit] == opponent).sum(axis=0), LENGTHS - 1), lengths[opponent, suit])
        for suit in range(4)
        for opponent in range(3)
    ]
    weights = np.ones(drafts.shape[1])
    for length, wanted in found * 2:
        share = np.bincount(length, weights, LENGTHS) / weights.sum()
        weights *= ((wanted + 0.005) / (share + 0.005))[length] ** 0.7
    return weights


def _invent_passes(position: Position, deals: Deals, rng: np.random.Generator) -> None:
    """Fill in the two passes that this seat did not see, since the opponents in a world remember theirs."""
    house = position.house
    if not house.pass_offset:
        return
    appeal = 0.3 * (np.arange(52) % 13)
    appeal[13 * SPADES : house.queen] = -1
    appeal[house.queen :] = 5
    for giver in range(4):
        receiver = (giver + house.pass_offset) % 4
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
