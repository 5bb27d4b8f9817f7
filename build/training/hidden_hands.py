"""Teaches the belief network where hidden cards lie, from deals played by the finished policy and its guests."""

from collections import defaultdict
from functools import partial

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.beliefs import LENGTHS, OUTPUTS, Clues
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.deals import HAND, Deals
from game.bots.peppa.search.encoding import house_of
from game.bots.peppa.search.network import Network, sample, softmax
from training.learn import add_up, batches
from training.model import Frozen, Model, Optimiser
from training.opponents import History, network_guest, rule_guest
from training.precision import FLOAT32, Precision
from training.tables import random_table, shuffled

LAYERS = (256, 256)
TABLES = 6
DEALS_PER_TABLE = 384
ROUND = TABLES * DEALS_PER_TABLE
BATCH = 2048
RATE = 0.008


def new_model(example: Deals, *, seed: int = 0, precision: Precision = FLOAT32) -> Model:
    return Model((Clues(example).inputs.shape[1], *LAYERS, OUTPUTS), seed=seed, precision=precision)


def learn_round(
    optimiser: Optimiser, pool: list[Model], policy: Network, progress: float, rng: np.random.Generator
) -> str:
    by_size = defaultdict(list)
    for table in range(TABLES):
        for rows in _watch(policy, pool, table, rng):
            by_size[rows[-1].shape[1]].append(rows)
    lessons = [
        batch
        for noted in by_size.values()
        for batch in batches(tuple(np.concatenate(column) for column in zip(*noted, strict=True)), BATCH, rng)
    ]
    errors: list[float] = []
    for lesson in rng.permutation(len(lessons)):
        inputs, *truth = lessons[lesson]
        optimiser.step(inputs, partial(_slope, truth, errors), RATE * (1.02 - progress))
    return f"log loss {np.mean(errors):.3f} a hidden card"


def _watch(policy: Network, pool: list[Model], table: int, rng: np.random.Generator) -> list[tuple[Array, ...]]:
    """Play a batch of deals, and note a third of the positions together with the truth."""
    options, seats = random_table(rng)
    deals = shuffled(house_of(options, 0, seats=seats), DEALS_PER_TABLE, rng)
    if table == 0 and rng.random() < 0.25:
        opponent = rule_guest(options, rng)
    else:
        opponent = network_guest(Frozen(pool[rng.integers(len(pool))]), rng)
    # Half the seats are guests, so that the network does not count on one style of play.
    guests = rng.random((seats, len(deals))) < 0.5
    everyone = np.arange(len(deals))
    history: History = []
    noted: list[tuple[Array, ...]] = []
    while not deals.over:
        if not deals.passes_left and deals.trick < deals.house.tricks - 1 and rng.random() < 1 / 3:
            clues = Clues(deals)
            hands = deals.cards[HAND, clues.places]
            holder = np.stack([bits.spread(hand) for hand in hands], axis=1).argmax(axis=1)
            lengths = np.minimum(bits.count(hands), LENGTHS - 1).transpose(2, 0, 1)
            noted.append((clues.inputs, clues.traits, clues.blocks, clues.possible, holder, lengths))
        cards = np.zeros(len(deals), np.int8)
        is_guest = guests[deals.mover, everyone]
        rows = np.flatnonzero(~is_guest)
        cards[rows] = sample(policy, deals.take(rows), rng, temperature=0.7)
        rows = np.flatnonzero(is_guest)
        cards[rows] = opponent(deals.take(rows), [(seat[rows], card[rows]) for seat, card in history])
        if not deals.passes_left:
            history.append((deals.mover, cards))
        deals.move(cards)
    return noted


def _slope(truth: list[Array], errors: list[float], output: Array) -> Array:
    """Of the log loss for who holds each card, which is added to `errors`, and of that for the lengths of suits."""
    traits, blocks, possible, holder, lengths = truth
    rows = np.arange(len(output))[:, None, None, None]
    scores = np.where(possible, output[rows, traits].sum(axis=1), -30)  # [deal, opponent, card]
    chances = softmax(scores.swapaxes(1, 2)).swapaxes(1, 2)
    hidden = possible.any(axis=1, keepdims=True)
    holds = (np.arange(possible.shape[1])[:, None] == holder[:, None]) & hidden
    errors.append(-np.log(chances[holds]).mean())
    by_card = (chances - holds) * possible / hidden.sum()

    columns = blocks[..., None] + np.arange(LENGTHS)
    by_length = 0.3 * (softmax(output[rows, columns]) - (lengths[..., None] == np.arange(LENGTHS))) / lengths.size
    result: Array = add_up(output.shape, rows, traits, by_card[:, None]) + add_up(
        output.shape, rows, columns, by_length
    )
    return result
