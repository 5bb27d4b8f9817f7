"""One pass of learning over a round of self-play: PPO for the policy, regression for the value."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from game.bots.peppa.bits import Array
from game.bots.peppa.network import POINTS
from training.model import Optimiser
from training.selfplay import Experience

POLICY_BATCH = 6144
VALUE_BATCH = 4096
CLIP = 0.2


def batches(arrays: tuple[Array, ...], size: int, rng: np.random.Generator) -> Iterator[list[Tensor]]:
    order = rng.permutation(len(arrays[0]))
    size = min(size, len(order))
    for start in range(0, len(order) - size + 1, size):
        yield [torch.from_numpy(array.take(order[start : start + size], axis=0)) for array in arrays]


def improve_policy(
    optimiser: Optimiser, played: Experience, rate: float, curiosity: float, rng: np.random.Generator
) -> float:
    """Make the cards that did well likelier. `curiosity` is the reward for entropy, in points; returns the entropy."""
    entropies = []
    arrays = (played.seen, played.cards, played.traits, played.column, played.chance, played.gain, played.surprise)
    for seen, cards, traits, column, old_chance, gain, surprise in batches(arrays, POLICY_BATCH, rng):
        output = optimiser.model(seen)
        scores = output.gather(1, traits.flatten(1).long()).view(traits.shape).sum(2)
        log_chances = scores.masked_fill(cards < 0, -60.0).log_softmax(1)
        ratio = log_chances.gather(1, column[:, None])[:, 0].exp() / old_chance
        reward = torch.minimum(ratio * surprise, ratio.clamp(1 - CLIP, 1 + CLIP) * surprise).mean()
        entropy = -(log_chances.exp() * log_chances).sum(1).mean()
        foresight = (output[:, -1] - gain).square().mean()
        optimiser.step(0.25 * foresight - reward - curiosity / POINTS * entropy, rate)
        entropies.append(entropy.item())
    return float(np.mean(entropies))


def improve_value(optimiser: Optimiser, played: Experience, rate: float, rng: np.random.Generator) -> float:
    """Returns the root mean square error, in points."""
    errors = []
    for table, target in batches((played.open_table, played.still_to_come), VALUE_BATCH, rng):
        error = (optimiser.model(table) - target).square().mean()
        optimiser.step(error, rate)
        errors.append(error.item())
    return float(np.sqrt(np.mean(errors))) * POINTS
