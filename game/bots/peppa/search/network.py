"""The trained networks, run with NumPy alone. docs/maintainers/training.md says how they are made."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from game.bots.peppa.search import features
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.choices import Choices, choices
from game.bots.peppa.search.deals import Deals, advantage

WEIGHTS = Path(__file__).parents[1] / "weights.npz"
# Networks answer in tens of points, which keeps their outputs near 1.
POINTS = 10.0

Network = Callable[[Array], Array]


class Layers:
    """Fully connected layers with ReLU between them."""

    def __init__(self, path: Path, name: str) -> None:
        with np.load(path) as stored:
            depth = sum(key.startswith(f"{name}.weight") for key in stored.files)
            self.weights = [stored[f"{name}.weight{n}"].astype(np.float32) for n in range(depth)]
            self.biases = [stored[f"{name}.bias{n}"].astype(np.float32) for n in range(depth)]
        self.weights[0] /= features.UNIT

    def __call__(self, inputs: Array) -> Array:
        # Over half of the features are zero all through a batch, whose deals are at the same card.
        used = inputs.any(axis=0)
        signal: Array = inputs.T[used].T.astype(np.float32) @ self.weights[0][used]
        signal += self.biases[0]
        for weight, bias in zip(self.weights[1:], self.biases[1:], strict=True):
            signal = np.maximum(signal, 0, out=signal) @ weight
            signal += bias
        return signal


@cache
def trained(name: str) -> Network:
    """The `policy`, `value` or `belief` network that ships with the game."""
    return Layers(WEIGHTS, name)


def card_scores(policy: Network, deals: Deals) -> tuple[Choices, Array]:
    """The mover's cards and how much the policy likes each. It is not asked where the card cannot matter."""
    options = choices(deals)
    scores = np.where(options.cards >= 0, np.float32(0), np.float32(-np.inf))
    rows = np.flatnonzero(options.real & ~deals.settled)
    if len(rows):
        scores[rows] = options.take(rows).scores(policy(features.seen(deals.take(rows))))
    return options, scores


def favourite(policy: Network, deals: Deals) -> Array:
    """The card that the policy likes best in each deal; among equals, the highest."""
    options, scores = card_scores(policy, deals)
    cards: Array = options.cards[:, ::-1][np.arange(len(deals)), scores[:, ::-1].argmax(axis=1)]
    return cards


def sample(policy: Network, deals: Deals, rng: np.random.Generator, temperature: float = 1.0) -> Array:
    options, scores = card_scores(policy, deals)
    cards: Array = options.cards[np.arange(len(deals)), draw(softmax(scores / temperature), rng)]
    return cards


def softmax(scores: Array) -> Array:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    result: Array = weights / weights.sum(axis=-1, keepdims=True)
    return result


def draw(chances: Array, rng: np.random.Generator) -> Array:
    """One column of each row, at random in proportion to its entry."""
    running = chances.cumsum(axis=1)
    columns: Array = (running > rng.random((len(chances), 1)) * running[:, -1:]).argmax(axis=1)
    return columns


def outlook(value: Network, deals: Deals) -> Array:
    """The advantage [seat, deal] that each seat can expect from the whole deal, at the start of a trick."""
    expected = advantage(deals.cost_so_far())
    if not deals.over:
        to_come = value(features.open_table(deals)).T[features.SLOTS[deals.house.seats]]
        expected += to_come * (POINTS * deals.house.scale)
    return deals.by_seat(expected)
