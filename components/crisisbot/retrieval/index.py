"""Inner-product search: exact, or within the groups nearest to the query."""

from collections.abc import Iterator

import faiss
import numpy as np
from scipy.sparse import csr_matrix, issparse

from crisisbot.encoders.base import Vectors, unit

_NEIGHBORS = 40

# One query is too little work to share out, and idle OpenMP threads spin against ONNX Runtime's.
faiss.omp_set_num_threads(1)


class Index:
    """Dense rows go into faiss. TF-IDF's sparse rows, which faiss cannot hold, stay a sparse matrix."""

    def __init__(self, rows: Vectors) -> None:
        self._size = rows.shape[0]
        self._sparse = rows if issparse(rows) else None
        if self._sparse is None:
            self._dense = faiss.IndexFlatIP(rows.shape[1])
            self._dense.add(np.ascontiguousarray(rows))

    def search(self, query: Vectors, count: int) -> tuple[Vectors, np.ndarray]:
        """Scores and numbers of the best rows for a one-row `query`, best first."""
        count = min(count, self._size)
        if self._sparse is not None:
            scores = (self._sparse @ query.T).toarray().ravel()  # type: ignore[attr-defined]
            best = np.argsort(-scores, kind="stable")[:count]
            return scores[best], best
        if not count:
            return np.zeros(0, np.float32), np.zeros(0, int)
        scores, best = self._dense.search(np.ascontiguousarray(query), count)
        return scores[0], best[0]

    def ranked(self, query: Vectors) -> Iterator[int]:
        """Every row's number, best first, searching deeper only when the caller gets that far."""
        seen: set[int] = set()
        depth = 16
        while len(seen) < self._size:
            fresh = [row for row in self.search(query, depth)[1].tolist() if row not in seen]
            seen.update(fresh)
            yield from fresh
            depth *= 8


class GroupIndex:
    """Texts in groups, such as a move's wordings. A group is as close as its nearest text and its center together."""

    def __init__(self, rows: Vectors, sizes: np.ndarray, probes: int) -> None:
        """Only the texts of the `probes` groups with the nearest centers are searched."""
        owners, dimensions = np.repeat(np.arange(len(sizes), dtype=np.int64), sizes), rows.shape[1]
        self._centers = unit(sums_of(rows, sizes))
        self._owners = np.append(owners, 0)  # The last is for the number -1, whose score is too low to matter.
        self._lists = faiss.IndexFlatIP(dimensions)
        self._lists.add(self._centers[: owners.max(initial=0) + 1])
        self._index = faiss.IndexIVFFlat(self._lists, dimensions, self._lists.ntotal, faiss.METRIC_INNER_PRODUCT)
        self._index.nprobe = min(probes, self._lists.ntotal)
        rows = np.ascontiguousarray(rows, np.float32)
        self._index.add_core(len(rows), faiss.swig_ptr(rows), None, faiss.swig_ptr(owners))

    def closeness(self, queries: Vectors) -> Vectors:
        """(queries, groups)"""
        central, probes = products(queries, self._centers), self._index.nprobe
        near = np.ascontiguousarray(np.argpartition(central[:, : self._index.nlist], -probes)[:, -probes:])
        scores, texts = self._index.search_preassigned(queries, _NEIGHBORS, near, np.zeros(near.shape, np.float32))
        return with_nearest(central, scores, self._owners[texts])


def with_nearest(central: Vectors, scores: Vectors, groups: np.ndarray) -> Vectors:
    """Averages the (queries, groups) closeness of the centers with the best of the `scores` in each group."""
    nearest, cells = central.flatten(), groups + central.shape[1] * np.arange(len(central))[:, None]
    np.maximum.at(nearest, cells.ravel(), scores.ravel())
    return (nearest.reshape(central.shape) + central) / 2


def products(queries: Vectors, rows: Vectors) -> Vectors:
    """(queries, rows). For a few queries, a product each is several times faster than one for all."""
    return np.asarray((rows @ queries[:, :, None])[:, :, 0])


def sums_of(rows: Vectors, sizes: np.ndarray) -> Vectors:
    """Of consecutive groups of rows."""
    members = np.ones(len(rows), np.float32), np.arange(len(rows)), np.append(0, np.cumsum(sizes))
    return np.asarray(csr_matrix(members, (len(sizes), len(rows))) @ rows)
