"""Guests at the training table, so that the policy is not tuned to one style of play."""

import random
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from game.bots.peppa import choose
from game.bots.peppa.search import bits
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.deals import HAND, PASSED, Deals
from game.bots.peppa.search.encoding import faces, numbers
from game.bots.peppa.search.network import Network, sample
from game.rules import peppa

History = list[tuple[Array, Array]]  # the seats and cards of every play so far
Opponent = Callable[[Deals, History], Array]


def network_guest(policy: Network, rng: np.random.Generator) -> Opponent:
    """A policy that plays anywhere between carefully and loosely."""
    temperature = float(rng.choice([0.5, 1.0, 2.0, 4.0]))
    return lambda deals, _: sample(policy, deals, rng, temperature)


def rule_guest(options: peppa.Options, rng: np.random.Generator) -> Opponent:
    """The game's own `easy` or `medium`. They take one view at a time, which is slow, so they are rare guests."""
    level = "medium" if rng.random() < 0.75 else "easy"
    slips = random.Random(int(rng.integers(1 << 30)))
    number = numbers(options.preset)

    def move(deals: Deals, history: History) -> Array:
        moves = [choose(view, level, slips) for view in _views(options, deals, history)]
        return np.array([number[each.card if isinstance(each, peppa.Play) else each.cards[0]] for each in moves])

    return move


def _views(options: peppa.Options, deals: Deals, history: History) -> list[peppa.View]:
    """Each mover's view, as far as the rule-based levels read it. A pass is asked for one card at a time."""
    face, seats = faces(options.preset), deals.house.seats
    hands, passes = (bits.spread(deals.cards[plane, deals.place]) for plane in (HAND, PASSED))
    cards = np.array([card for _, card in history]).reshape(-1, len(deals)).T.tolist()
    leaders = np.array([seat for seat, _ in history[::seats]] + [deals.seats[0]]).T.tolist()
    sizes = deals.by_seat(bits.count(deals.cards[HAND]).sum(axis=1)).T.tolist()
    views = []
    for row, seat in enumerate(deals.mover.tolist()):
        played = tuple(face[card] for card in cards[row])
        tricks = [
            peppa.Trick(seats, leader, played[seats * n : seats * (n + 1)])
            for n, leader in enumerate(leaders[row][: deals.trick + 1])
        ]
        hand, passed = (tuple(face[card] for card in np.flatnonzero(held[row]).tolist()) for held in (hands, passes))
        view = peppa.View(
            seat=seat,
            options=replace(options, pass_count=deals.passes_left) if deals.passes_left else options,
            phase="pass" if deals.passes_left else "play",
            turn=seat,
            deal_number=0,
            dealer=seats - 1,
            hand=hand,
            passed=passed,
            received=(),
            has_passed=(),
            hand_sizes=tuple(sizes[row]),
            tricks=tuple(tricks[:-1]),
            trick=tricks[-1],
            scores=(0,) * seats,
        )
        views.append(view)
    return views
