"""Vectors as a model stores them: in 16 bits where they are few, and where they are many in 8, with a sketch."""

import faiss
import numpy as np

from crisisbot.encoders.base import Vectors, unit
from crisisbot.retrieval.index import products

FEWEST_PACKED = 4000
_SHORTLIST, _SAMPLE, _DIMENSIONS_PER_CODE = 400, 10_000, 4


def packed(rows: np.ndarray) -> np.ndarray:
    """Each row is scaled to fill a byte. The scale is not kept, since only the direction counts."""
    parts = (part.astype(np.float32) for part in np.array_split(rows, len(rows) // FEWEST_PACKED + 1))
    return np.vstack([(part * (127 / abs(part).max(axis=1, keepdims=True))).round().astype(np.int8) for part in parts])


def sketch_of(rows: np.ndarray) -> np.ndarray:
    """A serialized faiss index of one bit a dimension, which is quick to search in full, and roughly right."""
    dimensions = rows.shape[1]
    index = faiss.IndexPQFastScan(dimensions, dimensions // _DIMENSIONS_PER_CODE, 4, faiss.METRIC_INNER_PRODUCT)
    index.train(unpacked(rows[:: len(rows) // _SAMPLE + 1]))
    for part in np.array_split(rows, len(rows) // _SAMPLE + 1):
        index.add(unpacked(part))
    return np.asarray(faiss.serialize_index(index))


def unpacked(rows: np.ndarray) -> Vectors:
    return unit(rows.astype(np.float32))


class PackedVectors:
    """Rows of 8 bits are unpacked when they are asked for, and any others at once."""

    def __init__(self, rows: np.ndarray, sketch: np.ndarray | None = None) -> None:
        self._is_packed = rows.dtype == np.int8
        self._rows = rows if self._is_packed else unpacked(rows)
        self._sketch = None if sketch is None else faiss.deserialize_index(sketch)

    def __getitem__(self, rows: int | slice | list[int] | np.ndarray) -> Vectors:
        return unpacked(self._rows[rows]) if self._is_packed else self._rows[rows]

    def search(self, queries: Vectors, count: int) -> tuple[Vectors, np.ndarray]:
        """Scores and numbers of each query's best rows, in no order. With a sketch, of those that it shortlists."""
        if self._sketch is None:
            numbers, scores = np.arange(len(self._rows)), products(queries, self[:])
        else:
            numbers = np.unique(self._sketch.search(queries, _SHORTLIST)[1])
            scores = products(queries, self[numbers])
        count = min(count, len(numbers))
        best = np.argpartition(scores, -count)[:, -count:]
        return np.take_along_axis(scores, best, axis=1), numbers[best]
