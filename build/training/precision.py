"""The numbers in which matrices are multiplied. Weights and gradients are always kept in float32."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.bots.peppa.search.bits import Array


class Precision(NamedTuple):
    enter: Callable[[Array], Array]  # a copy to compute with
    leave: Callable[[Array], Array]  # back to NumPy's float32
    relu: Callable[[Array], Array]  # in place
    sign: Callable[[Array], Array]


FLOAT32 = Precision(
    enter=lambda array: array.astype(np.float32),
    leave=lambda array: array,
    relu=lambda array: np.maximum(array, 0, out=array),
    sign=np.sign,
)


def bfloat16() -> Precision:
    """NumPy has no bfloat16, so PyTorch's tensors stand in for its arrays. Slow without AVX-512's instructions."""
    import torch

    return Precision(
        enter=lambda array: torch.from_numpy(array).bfloat16(),
        leave=lambda tensor: torch.as_tensor(tensor).float().numpy(),
        relu=torch.relu_,
        sign=torch.sign,
    )
