"""The networks in PyTorch, their optimiser, and their export to the file that the game reads."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from game.bots.peppa.bits import Array
from game.bots.peppa.features import UNIT

# The matrix kernels are compiled for each shape, so batches are padded to a few sizes.
_PADDING = 32
# bfloat16 is twice as fast as float32 where the processor has instructions for it, and far slower elsewhere.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Model(nn.Module):
    """The trainable twin of `game.bots.peppa.network.Layers`."""

    def __init__(self, sizes: tuple[int, ...]) -> None:
        super().__init__()
        self.weights = nn.ParameterList(torch.randn(a, b) * (1.5 / a) ** 0.5 for a, b in pairwise(sizes))
        self.biases = nn.ParameterList(torch.zeros(size) for size in sizes[1:])
        self.weights[-1].data *= 0.05

    def forward(self, inputs: Tensor) -> Tensor:
        return _run(inputs, self.layers())

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        weights = [self.weights[0] / UNIT, *list(self.weights)[1:]]
        return [(weight.to(PRECISION), bias.to(PRECISION)) for weight, bias in zip(weights, self.biases, strict=True)]


class Frozen:
    """A copy of a model as it is now, as a function of NumPy arrays."""

    def __init__(self, model: Model) -> None:
        self.layers = [(weight.detach().clone(), bias.detach().clone()) for weight, bias in model.layers()]

    def __call__(self, inputs: Array) -> Array:
        size = len(inputs)
        padded = np.zeros((size + -size % _PADDING, inputs.shape[1]), np.uint8)
        padded[:size] = inputs
        output: Array = _run(torch.from_numpy(padded), self.layers).numpy()
        return output[:size]


def _run(inputs: Tensor, layers: list[tuple[Tensor, Tensor]]) -> Tensor:
    signal = inputs.to(PRECISION)
    for depth, (weight, bias) in enumerate(layers):
        signal = torch.addmm(bias, signal.relu_() if depth else signal, weight)
    return signal.float()


class Optimiser:
    """Muon for the hidden layers, and Adam for the last layer and the biases."""

    def __init__(self, model: Model) -> None:
        *hidden, last = model.weights
        self.model = model
        self.muon = torch.optim.Muon(hidden, weight_decay=0.02, momentum=0.9, ns_steps=4)
        self.adam = torch.optim.Adam([last, *model.biases], betas=(0.9, 0.99))

    def step(self, loss: Tensor, rate: float) -> None:
        self.muon.param_groups[0]["lr"] = rate
        self.adam.param_groups[0]["lr"] = rate / 6
        self.model.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        self.muon.step()
        self.adam.step()


def export(models: dict[str, Model], path: Path) -> None:
    arrays: dict[str, Array] = {}
    for name, model in models.items():
        for depth, (weight, bias) in enumerate(zip(model.weights, model.biases, strict=True)):
            arrays[f"{name}.weight{depth}"] = weight.detach().half().numpy()
            arrays[f"{name}.bias{depth}"] = bias.detach().half().numpy()
    draft = path.with_suffix(".part.npz")
    np.savez_compressed(draft, allow_pickle=False, **arrays)
    draft.replace(path)
