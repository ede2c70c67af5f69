"""What every encoder offers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
Arrays = dict[str, np.ndarray]


class Encoder(Protocol):
    def encode(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text, or of length 0 where the encoder knows none of its words."""

    def save(self, folder: Path) -> None:
        """Write all that the class's `load` needs into an existing folder."""


def unit(vectors: NDArray[np.floating]) -> Vectors:
    lengths = np.sqrt(np.einsum("...d,...d->...", vectors, vectors))[..., None]
    return (vectors / np.maximum(lengths, 1e-9)).astype(np.float32, copy=False)
