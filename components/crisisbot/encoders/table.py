"""An encoder with the vectors of a corpus worked out in advance."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from crisisbot.encoders.base import Encoder, Vectors, unit


class TableEncoder:
    def __init__(self, encoder: Encoder, texts: Sequence[str], vectors: Vectors) -> None:
        self._encoder, self._vectors = encoder, vectors
        self._rows = {text: row for row, text in enumerate(texts)}

    @classmethod
    def of(cls, encoder: Encoder, texts: Iterable[str]) -> "TableEncoder":
        distinct = list(dict.fromkeys(texts))
        return cls(encoder, distinct, encoder.encode(distinct))

    @classmethod
    def load(cls, encoder: Encoder, folder: Path) -> "TableEncoder":
        vectors = unit(np.load(folder / "table.npy").astype(np.float32))
        return cls(encoder, json.loads((folder / "table.json").read_text()), vectors)

    def save(self, folder: Path) -> None:
        self._encoder.save(folder)
        np.save(folder / "table.npy", self._vectors.astype(np.float16))
        (folder / "table.json").write_text(json.dumps(list(self._rows)))

    def encode(self, texts: Sequence[str]) -> Vectors:
        if all(text in self._rows for text in texts):
            return self._vectors[[self._rows[text] for text in texts]]
        return self._encoder.encode(texts)
