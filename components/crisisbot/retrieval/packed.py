"""Vectors as a model stores them: in 16 bits where they are few, and where they are many in 8, with a sketch."""

import faiss
import numpy as np

from crisisbot.encoders.base import Vectors, unit
from crisisbot.retrieval.index import products

FEWEST_PACKED = 4000
_SHORTLIST, _SAMPLE = 200, 10_000
_MOST_CLUSTERS, _CLUSTERS_SEARCHED = 256, 48


def packed(rows: np.ndarray) -> np.ndarray:
    """Each row is scaled to fill a byte. The scale is not kept, since only the direction counts."""
    parts = (part.astype(np.float32) for part in np.array_split(rows, len(rows) // FEWEST_PACKED + 1))
    return np.vstack([(part * (127 / abs(part).max(axis=1, keepdims=True))).round().astype(np.int8) for part in parts])


def sketch_of(rows: np.ndarray) -> np.ndarray:
    """A serialized faiss index, quick and roughly right: the stronger half of the principal axes, in 2 bits each."""
    sample, codes = unpacked(rows[:: max(1, len(rows) // _SAMPLE)]), rows.shape[1] // 4
    axes = np.linalg.eigh(sample.T @ sample)[1].T[::-1]
    # Each code stands for a strong axis and a weak one, so that all have as much to tell.
    turn = faiss.LinearTransform(rows.shape[1], 2 * codes)
    faiss.copy_array_to_vector(np.hstack([axes[:codes], axes[codes : 2 * codes][::-1]]).ravel(), turn.A)
    turn.is_trained = True
    clusters = min(_MOST_CLUSTERS, len(sample) // 39)  # faiss wants 39 rows for each
    lists = faiss.index_factory(2 * codes, f"IVF{clusters},PQ{codes}x4fsr", faiss.METRIC_INNER_PRODUCT)
    lists.nprobe = min(_CLUSTERS_SEARCHED, clusters)
    index = faiss.IndexPreTransform(turn, lists)
    index.train(sample)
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
        self._lengths = np.sqrt(np.einsum("nd,nd->n", self._rows, self._rows, dtype=np.float32))
        self._sketch = None if sketch is None else faiss.deserialize_index(sketch)

    def __getitem__(self, rows: int | slice | list[int] | np.ndarray) -> Vectors:
        return unpacked(self._rows[rows]) if self._is_packed else self._rows[rows]

    def closeness(self, queries: Vectors, numbers: np.ndarray) -> Vectors:
        """(queries, numbers). Each query may have a row of numbers of its own."""
        rows = self._rows.take(numbers, axis=0).astype(np.float32, copy=False)
        return np.asarray(products(queries, rows) / self._lengths[numbers])

    def search(self, queries: Vectors, count: int) -> tuple[Vectors, np.ndarray]:
        """Scores and numbers of each query's best rows, in no order. With a sketch, of those that it shortlists."""
        if self._sketch is None:
            scores = products(queries, self[:])
            numbers = np.broadcast_to(np.arange(len(self._rows)), scores.shape)
        else:
            # Where too few are found the rest have the number -1, which is the last row.
            numbers = self._sketch.search(queries, _SHORTLIST)[1] % len(self._rows)
            scores = self.closeness(queries, numbers)
        count = min(count, numbers.shape[1])
        best = np.arange(len(queries))[:, None], np.argpartition(scores, -count)[:, -count:]
        return scores[best], numbers[best]
