"""Exact inner-product search."""

from collections.abc import Iterator

import faiss
import numpy as np
from scipy.sparse import issparse

from crisisbot.encoders.base import Vectors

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
