"""One pass of learning over a round of self-play: PPO for the policy, regression for the value."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.choices import Choices
from game.bots.peppa.search.network import POINTS, softmax
from training.model import Optimiser
from training.selfplay import Experience

POLICY_BATCH = 8192
VALUE_BATCH = 6144
CLIP = 0.2
# A card that the policy was sure of teaches it little, so few of those are studied, and they count for the rest.
LEAST_STUDIED = 0.1


def batches(arrays: tuple[Array, ...], size: int, rng: np.random.Generator) -> Iterator[list[Array]]:
    """Every row once, shuffled, in batches of about `size`."""
    order = rng.permutation(len(arrays[0]))
    for rows in np.array_split(order, max(1, round(len(order) / size))):
        yield [array.take(rows, axis=0) for array in arrays]


def improve_policy(
    optimiser: Optimiser, played: Experience, rate: float, curiosity: float, rng: np.random.Generator
) -> float:
    """Make the cards that did well likelier. `curiosity` is the reward for entropy, in points; returns the entropy."""
    studied = np.clip(2 * (1 - played.chance), LEAST_STUDIED, 1)
    entropies = []

    def slope(rows: Array, output: Array) -> Array:
        options, column = Choices(played.cards[rows], played.traits[rows]), played.column[rows]
        surprise, weight = played.surprise[rows], 1 / studied[rows] / (1 / studied[rows]).sum()
        chances = softmax(options.scores(output))
        log_chances = np.log(chances + 1e-20)
        entropy = -(chances * log_chances).sum(axis=1)
        entropies.append(entropy @ weight)

        chosen = np.arange(chances.shape[1]) == column[:, None]
        ratio = chances[chosen] / played.chance[rows]
        reward = ratio * surprise * (np.sign(surprise) * (ratio - 1) < CLIP)
        by_card = reward[:, None] * (chances - chosen)
        by_card += curiosity / POINTS * chances * (log_chances + entropy[:, None])
        result = by_trait(output.shape, options, by_card * weight[:, None])
        # The last output learns what the mover could see coming.
        result[:, -1] = 0.5 * (output[:, -1] - played.gain[rows]) * weight
        return result

    for (rows,) in batches((np.flatnonzero(rng.random(len(studied)) < studied),), POLICY_BATCH, rng):
        optimiser.step(played.seen[rows], partial(slope, rows), rate)
    return float(np.mean(entropies))


def improve_value(optimiser: Optimiser, played: Experience, rate: float, rng: np.random.Generator) -> float:
    """Returns the root mean square error, in points."""
    errors = []

    def slope(target: Array, output: Array) -> Array:
        miss = np.zeros_like(output)
        miss[:, : target.shape[1]] = np.nan_to_num(output[:, : target.shape[1]] - target)
        players = np.isfinite(target).sum()
        errors.append(np.square(miss).sum() / players)
        return miss * np.float32(2 / players)

    for table, target in batches((played.open_table, played.still_to_come), VALUE_BATCH, rng):
        optimiser.step(table, partial(slope, target), rate)
    return float(np.sqrt(np.mean(errors))) * POINTS


def by_trait(shape: tuple[int, ...], options: Choices, by_card: Array) -> Array:
    """A slope for the policy's output, from one for each card."""
    row, card = np.nonzero(options.cards >= 0)
    return add_up(shape, row[:, None], options.traits[row, card], by_card[row, card, None])


def add_up(shape: tuple[int, ...], rows: Array, columns: Array, amounts: Array) -> Array:
    """A table of this shape, with each amount added at its row and column."""
    cells, amounts = np.broadcast_arrays(rows * shape[1] + columns, amounts)
    return np.bincount(cells.ravel(), amounts.ravel(), shape[0] * shape[1]).reshape(shape).astype(np.float32)
