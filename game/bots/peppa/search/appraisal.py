"""What the moves open to a seat would lead to, and what a hand is worth. The coach's figures come from here."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.deals import Deals
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.network import favourite, trained
from game.bots.peppa.search.players import generator
from game.bots.peppa.search.ranking import alike_cards, ranked_passes
from game.bots.peppa.search.trials import Search
from game.rules import peppa

OWN_PASSES = 5


class Prospect(NamedTuple):
    """Averages over the deals that fit the view."""

    cost: float  # points lost beside the first move, weighed by what they mean for the match
    error: float  # the standard error of the cost
    score: float  # the seat's own for the deal, as the sheet would show it


def open_moves(view: peppa.View) -> list[peppa.Move]:
    """Every legal play, or the policy's best few passes."""
    if view.phase != "pass":
        return [peppa.Play(view.seat, card) for card in reversed(view.rules.sort(peppa.legal_cards(view)))]
    position = EncodedView(view)
    return [position.to_move(cards) for cards in ranked_passes(position, OWN_PASSES)[0]]


def appraise(
    view: peppa.View,
    moves: Sequence[peppa.Move],
    rng: random.Random,
    work: int,
    *,
    beside: peppa.Move | None = None,
    to_the_end: bool = False,
) -> dict[peppa.Move, Prospect]:
    """These moves, tried in the same worlds, the best first. Costs are `beside` one of them, or else the best."""
    position = EncodedView(view)
    highest = {} if position.passing else {card: run[0] for run in alike_cards(position) for card in run}
    tried = {move: tuple(highest.get(card, card) for card in position.from_move(move)) for move in moves}
    kinds = list(dict.fromkeys(tried.values()))
    search = Search(position, len(kinds), work, generator(rng), to_the_end)
    trial = search.try_out(np.array(kinds))
    row, worth = {move: kinds.index(kind) for move, kind in tried.items()}, trial.mean(trial.worth)
    order = sorted(row, key=lambda move: -worth[row[move]])
    behind = search.behind(trial, row[beside or order[0]])
    costs, scores = trial.mean(behind), trial.mean(trial.score)
    errors = np.sqrt((behind - costs[:, None]) ** 2 @ trial.weights**2) / trial.weights.sum()
    return {move: Prospect(*(float(each[row[move]]) for each in (costs, errors, scores))) for move in order}


def expected_score(view: peppa.View, size: int) -> float:
    """The mean score of this hand, as dealt, when the policy plays every seat in so many deals of the other cards."""
    position = EncodedView(view)
    house, hand = position.house, position.hand
    seat = (view.seat - view.dealer - 1) % view.seats if house.free_leads else 0  # it matters only for who opens
    others = np.repeat([other for other in range(house.seats) if other != seat], house.tricks)
    holders = np.full((size, 52), -1)
    holders[:, hand] = seat
    hidden = [card for card in house.deck if card not in hand]
    holders[:, hidden] = np.random.default_rng(hand).permuted(np.tile(others, (size, 1)), axis=1)
    deals = Deals(house, np.stack([bits.gather(holders == each) for each in range(house.seats)]))
    while not deals.over:
        deals.move(favourite(trained("policy"), deals))
    cost = float(deals.by_seat(deals.cost_so_far())[seat].mean())
    return -cost if view.rules.high_wins else cost
