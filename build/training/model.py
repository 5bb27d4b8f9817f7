"""The networks while they learn, their optimiser, and their export to the file that the game reads."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np

from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.features import UNIT
from training.precision import FLOAT32, Precision

# Matrix kernels may be compiled for each shape, so batches are padded to a few sizes.
_PADDING = 32
_WEIGHT_DECAY = 0.02

# From a network's output, how fast the loss grows with each of its numbers.
Slope = Callable[[Array], Array]


class Model:
    """The trainable twin of `game.bots.peppa.search.network.Layers`."""

    def __init__(self, sizes: tuple[int, ...], *, seed: int = 0, precision: Precision = FLOAT32) -> None:
        rng = np.random.default_rng([seed, *sizes])
        self.precision = precision
        self.weights: list[Array] = [rng.standard_normal((a, b), "f") * (1.5 / a) ** 0.5 for a, b in pairwise(sizes)]
        self.biases: list[Array] = [np.zeros(size, np.float32) for size in sizes[1:]]
        self.weights[-1] *= 0.05

    def arrays(self) -> dict[str, Array]:
        """The numbers themselves, not copies, under their names in the weights file."""
        weights = {f"weight{depth}": weight for depth, weight in enumerate(self.weights)}
        return weights | {f"bias{depth}": bias for depth, bias in enumerate(self.biases)}

    def widened(self, hidden: tuple[int, ...], *, seed: int = 0) -> Self:
        """With these wider hidden layers, and the same answers: no old unit listens to a new one yet."""
        wide = type(self)((len(self.weights[0]), *hidden, len(self.biases[-1])), seed=seed, precision=self.precision)
        for new, old in zip(wide.arrays().values(), self.arrays().values(), strict=True):
            new[..., : old.shape[-1]] = 0
            new[tuple(map(slice, old.shape))] = old
        return wide

    def move_toward(self, other: Self, share: float) -> None:
        for mine, theirs in zip(self.arrays().values(), other.arrays().values(), strict=True):
            mine += share * (theirs - mine)

    def layers(self) -> list[tuple[Array, Array]]:
        weights, enter = [self.weights[0] / UNIT, *self.weights[1:]], self.precision.enter
        return [(enter(weight), enter(bias)) for weight, bias in zip(weights, self.biases, strict=True)]

    def gradients(self, inputs: Array, slope: Slope) -> list[Array]:
        """Backpropagation. The gradients are in the order of `arrays`."""
        enter, leave = self.precision.enter, self.precision.leave
        layers, used = self.layers(), _used_features(inputs)
        signals = _signals(enter(inputs.take(used, axis=1)), layers, used, self.precision)
        back = enter(slope(leave(signals.pop())))
        weights: list[Array] = []
        biases: list[Array] = []
        for depth in reversed(range(len(layers))):
            weights.insert(0, leave(signals[depth].T @ back))
            biases.insert(0, leave(back.sum(0)))
            if depth:
                back = back @ layers[depth][0].T
                back *= self.precision.sign(signals[depth])
        first = np.zeros_like(self.weights[0])
        first[used] = weights[0] / UNIT
        return [first, *weights[1:], *biases]


class Frozen:
    """A copy of a model as it is now, as a function of NumPy arrays."""

    def __init__(self, model: Model) -> None:
        self.precision = model.precision
        self.layers = model.layers()

    def __call__(self, inputs: Array) -> Array:
        size, used = len(inputs), _used_features(inputs)
        padded = np.zeros((len(used), size + -size % _PADDING), np.uint8)
        padded[:, :size] = inputs.T[used]
        signals = _signals(self.precision.enter(padded).T, self.layers, used, self.precision)
        return self.precision.leave(signals[-1])[:size]


def _used_features(inputs: Array) -> Array:
    """The features that are not zero throughout this batch, and a few more as padding."""
    used = inputs.any(axis=0)
    return np.argsort(~used, kind="stable")[: used.sum() + -used.sum() % _PADDING]


def _signals(inputs: Array, layers: list[tuple[Array, Array]], used: Array, precision: Precision) -> list[Array]:
    """What goes into each layer, and what comes out of the last."""
    signals = [inputs]
    for depth, (weight, bias) in enumerate(layers):
        signal = signals[-1] @ (weight if depth else weight[used])
        signal += bias
        signals.append(precision.relu(signal) if depth < len(layers) - 1 else signal)
    return signals


class Optimiser:
    """Muon for the hidden layers, and Adam for the last layer and the biases."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.steps = np.zeros((), int)
        self.means = [np.zeros_like(array) for array in model.arrays().values()]
        self.squares = [np.zeros_like(mean) for mean in self.means]

    def arrays(self) -> dict[str, Array]:
        return {str(number): array for number, array in enumerate([self.steps, *self.means, *self.squares])}

    def step(self, inputs: Array, slope: Slope, rate: float) -> None:
        model = self.model
        gradients = model.gradients(inputs, slope)
        length = max(1.0, sum(float(np.vdot(gradient, gradient)) for gradient in gradients) ** 0.5)
        self.steps += 1
        steps = int(self.steps)
        for number, array in enumerate(model.arrays().values()):
            gradient, mean, square = gradients[number] / length, self.means[number], self.squares[number]
            mean += 0.1 * (gradient - mean)
            if number < len(model.weights) - 1:
                direction = _orthogonal(0.1 * gradient + 0.9 * mean, model.precision)
                array *= 1 - rate * _WEIGHT_DECAY
                array -= rate * max(1, array.shape[0] / array.shape[1]) ** 0.5 * direction
            else:
                square += 0.01 * (gradient**2 - square)
                array -= rate / 6 * mean / (1 - 0.9**steps) / (np.sqrt(square / (1 - 0.99**steps)) + 1e-8)


def _orthogonal(matrix: Array, precision: Precision) -> Array:
    """Roughly the nearest matrix whose singular values are all 1, by Muon's Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T, precision).T
    result = precision.enter(matrix / (np.linalg.norm(matrix) + 1e-7))
    for _ in range(4):
        gram = result @ result.T
        result = 3.4445 * result + (2.0315 * (gram @ gram) - 4.775 * gram) @ result
    return precision.leave(result)


def named(parts: dict[str, Model] | dict[str, Model | Optimiser]) -> dict[str, Array]:
    return {f"{name}.{key}": array for name, part in parts.items() for key, array in part.arrays().items()}


def hidden_layers(path: Path, name: str) -> tuple[int, ...]:
    with np.load(path) as stored:
        depth = sum(key.startswith(f"{name}.bias") for key in stored.files)
        return tuple(len(stored[f"{name}.bias{layer}"]) for layer in range(depth - 1))


def restore(arrays: dict[str, Array], path: Path) -> None:
    """Fill these arrays from a file that has their names."""
    with np.load(path) as stored:
        for name, array in arrays.items():
            if name not in stored or stored[name].shape != array.shape:
                raise ValueError(f"{path} does not fit these networks: {name} should have the shape {array.shape}")
            array[...] = stored[name]


def export(models: dict[str, Model], path: Path) -> None:
    arrays = {name: array.astype(np.float16) for name, array in named(models).items()}
    draft = path.with_suffix(".part.npz")
    np.savez_compressed(draft, allow_pickle=False, **arrays)
    draft.replace(path)
