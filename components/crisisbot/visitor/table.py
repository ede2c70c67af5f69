"""Which names each card has, or how much of each. Cards that are alike in this share a row."""

from collections.abc import Collection, Iterable, Mapping

import numpy as np

from crisisbot.encoders.base import Arrays
from crisisbot.retrieval.cards import Rows

ALL = slice(None)


def table_arrays(title: str, cards: Iterable[Collection[str]]) -> Arrays:
    """A card is its names, or a dict of their amounts."""
    rows: dict[tuple[tuple[str, float], ...], int] = {}
    amounts = (names if isinstance(names, dict) else dict.fromkeys(names, 1.0) for names in cards)
    kinds = np.array([rows.setdefault(tuple(each.items()), len(rows)) for each in amounts])
    columns = {name: n for n, name in enumerate(dict.fromkeys(name for row in rows for name, _ in row))}
    matrix = np.zeros((len(rows), len(columns)), np.float32)
    for row, number in rows.items():
        for name, amount in row:
            matrix[number, columns[name]] = amount
    return {f"{title}/names": np.array([*columns], str), f"{title}/matrix": matrix, f"{title}/kinds": kinds}


class Table:
    def __init__(self, title: str, arrays: Arrays) -> None:
        self._columns = {name: number for number, name in enumerate(arrays[f"{title}/names"].tolist())}
        self._matrix, self._kinds = arrays[f"{title}/matrix"], arrays[f"{title}/kinds"]

    def weigh(self, weights: Mapping[str, float], rows: Rows = ALL) -> np.ndarray:
        vector = np.zeros(len(self._columns), np.float32)
        for name in self._columns.keys() & weights.keys():
            vector[self._columns[name]] = weights[name]
        return np.asarray(self._matrix.dot(vector)[self._kinds[rows]])

    def sum(self, names: Iterable[str], rows: Rows = ALL) -> np.ndarray:
        return self.weigh(dict.fromkeys(names, 1.0), rows)

    def any(self, names: Iterable[str], rows: Rows = ALL) -> np.ndarray:
        return self.sum(names, rows) > 0

    def column(self, name: str, rows: Rows = ALL) -> np.ndarray:
        if name not in self._columns:
            return self.sum((), rows)
        return np.asarray(self._matrix[:, self._columns[name]][self._kinds[rows]])
