"""Teaches the belief network where hidden cards lie, from deals played by the finished policy and its guests."""

import numpy as np
import torch
from torch import Tensor

from game.bots.peppa import bits
from game.bots.peppa.beliefs import LENGTHS, OUTPUTS, Clues
from game.bots.peppa.bits import Array
from game.bots.peppa.deals import HAND, Deals
from game.bots.peppa.encoding import house_of
from game.bots.peppa.network import Network, sample
from training.learn import batches
from training.model import Frozen, Model, Optimiser
from training.opponents import History, network_guest, rule_guest
from training.tables import random_options, shuffled

TABLES = 6
DEALS_PER_TABLE = 384
ROUND = TABLES * DEALS_PER_TABLE
BATCH = 1024
RATE = 0.008


def new_model(example: Deals) -> Model:
    return Model((Clues(example).inputs.shape[1], 256, 256, OUTPUTS))


def learn_round(
    optimiser: Optimiser, pool: list[Model], policy: Network, progress: float, rng: np.random.Generator
) -> str:
    rows = [row for table in range(TABLES) for row in _watch(policy, pool, table, rng)]
    arrays = tuple(np.concatenate(column) for column in zip(*rows, strict=True))
    errors = []
    for batch in batches(arrays, BATCH, rng):
        cards, lengths = _errors(optimiser.model, *batch)
        optimiser.step(cards + lengths, RATE * (1.02 - progress))
        errors.append(cards.item())
    return f"log loss {np.mean(errors):.3f} a hidden card"


def _watch(policy: Network, pool: list[Model], table: int, rng: np.random.Generator) -> list[tuple[Array, ...]]:
    """Play a batch of deals, and note a third of the positions together with the truth."""
    options = random_options(rng)
    deals = shuffled(house_of(options, 0), DEALS_PER_TABLE, rng)
    if table == 0 and rng.random() < 0.25:
        opponent = rule_guest(options, rng)
    else:
        opponent = network_guest(Frozen(pool[rng.integers(len(pool))]), rng)
    # Half the seats are guests, so that the network does not count on one style of play.
    guests = rng.random((4, len(deals))) < 0.5
    everyone = np.arange(len(deals))
    history: History = []
    noted: list[tuple[Array, ...]] = []
    while not deals.over:
        if not deals.passes_left and deals.trick < deals.house.ranks - 1 and rng.random() < 1 / 3:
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


def _errors(model: Model, *batch: Tensor) -> tuple[Tensor, Tensor]:
    inputs, traits, blocks, possible, holder, lengths = batch
    output = model(inputs)
    scores = output.gather(1, traits.flatten(1).long()).view(traits.shape).sum(1).masked_fill(~possible, -30.0)
    hidden = possible.any(1)
    by_card = -scores.log_softmax(1).gather(1, holder[:, None])[:, 0]
    columns = blocks.flatten(1).long()[:, None] + torch.arange(LENGTHS)[:, None]
    length_scores = output.gather(1, columns.flatten(1)).view(columns.shape)
    by_length = -length_scores.log_softmax(1).gather(1, lengths.flatten(1).long()[:, None])
    return (by_card * hidden).sum() / hidden.sum(), 0.3 * by_length.mean()
