"""How closely each of a scenario's cards matches a message: by its cues, its moves, its lines and its words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from crisisbot.corpus.model import Card, Move
from crisisbot.encoders.base import Arrays, Vectors, unit
from crisisbot.retrieval import packed
from crisisbot.retrieval.index import GroupIndex, products, sums_of, with_nearest
from crisisbot.retrieval.packed import PackedVectors
from crisisbot.retrieval.words import WordIndex, word_arrays

_NEIGHBORS = 60
_MOVES_SEARCHED, _CARDS_SEARCHED = 5, 24

# Some of a scenario's cards, by their numbers in ascending order.
Rows = slice | np.ndarray


def move_arrays(moves: Mapping[str, Move], wordings: np.ndarray) -> Arrays:
    return {"wordings": wordings, "sizes": np.array([len(move.wordings) for move in moves.values()])}


class MoveIndex:
    def __init__(self, arrays: Arrays) -> None:
        self._groups = GroupIndex(packed.unpacked(arrays["wordings"]), arrays["sizes"], _MOVES_SEARCHED)

    def closeness(self, queries: Vectors) -> Vectors:
        """With one more column, of zeros, for the number -1."""
        return np.hstack([self._groups.closeness(queries), np.zeros((len(queries), 1), np.float32)])


def card_arrays(
    cards: Sequence[Card], always: int, moves: Mapping[str, Move], cues: np.ndarray, lines: np.ndarray
) -> Arrays:
    """The first `always` cards are weighed for every message. The rest have one line each, and need a cue near it."""
    numbers = {name: number for number, name in enumerate(moves)}
    answers = [[numbers[move] for move in card.moves] or [-1] for card in cards[:always]]
    line_ids = np.array([key for card in cards for key in card.line_ids])
    sizes = np.array([len(card.cues) for card in cards])
    arrays = {
        "cues": cues,
        "lines": lines,
        "first_cues": np.append(0, np.cumsum(sizes)),
        "sum_lengths": np.linalg.norm(sums_of(packed.unpacked(cues), sizes), axis=1),
        "first_lines": np.cumsum([0, *(len(card.lines) for card in cards)]),
        "answers": np.concatenate(answers),
        "first_answers": np.cumsum([0, *map(len, answers[:-1])]),
        "preferred": np.flatnonzero([card.preferred for card in cards]),
        "line_ids": line_ids,
        "line_order": line_ids.argsort(kind="stable"),
    }
    if always < len(cards) and len(cues) >= packed.FEWEST_PACKED:
        arrays |= {"cues": packed.packed(cues), "lines": packed.packed(lines), "sketch": packed.sketch_of(cues)}
    return arrays | word_arrays(" ".join(each.text for each in (*card.cues, *card.lines)) for card in cards)


class CardIndex:
    def __init__(self, arrays: Arrays, moves: MoveIndex) -> None:
        self._moves, self._answers, self._first_answers = moves, arrays["answers"], arrays["first_answers"]
        self._first_cues, self._first_lines = arrays["first_cues"], arrays["first_lines"]
        self._line_ids, self._line_order = arrays["line_ids"], arrays["line_order"]
        self.line_rows, self._line_counts = lru_cache(maxsize=20_000)(self._line_rows), np.diff(self._first_lines)
        self.card_of_line = np.repeat(np.arange(len(self._line_counts)), self._line_counts)
        self._always, size = len(self._first_answers), len(self._first_cues) - 1
        self.line_vectors, self.words = PackedVectors(arrays["lines"]), WordIndex(arrays, size)
        self._usual_lines = self.line_vectors[: self._first_lines[self._always]]
        cues, self._sizes = PackedVectors(arrays["cues"], arrays.get("sketch")), np.diff(self._first_cues)
        self._preferred = np.repeat(arrays["preferred"], self._sizes[arrays["preferred"]])
        self._preferred_cues = cues[self._cues_of(arrays["preferred"])]
        usual = cues[: self._first_cues[self._always]], self._sizes[: self._always]
        self._sum_lengths = arrays["sum_lengths"]
        self._usual_centers = unit(sums_of(*usual))
        self._cues = GroupIndex(*usual, _CARDS_SEARCHED) if self._always == size else cues

    def by_call(self, queries: Vectors) -> tuple[Rows, Vectors]:
        """The cards to weigh, and the (queries, cards) closeness to their cues or moves."""
        rows: Rows = slice(None)
        if isinstance(self._cues, GroupIndex):
            closeness = self._cues.closeness(queries)
        else:
            rows, closeness = self._near(self._cues, queries)
        by_move = np.maximum.reduceat(self._moves.closeness(queries)[:, self._answers], self._first_answers, axis=1)
        np.maximum(closeness[:, : self._always], by_move, out=closeness[:, : self._always])
        return rows, np.maximum(closeness, 0)

    def by_line(self, queries: Vectors, rows: Rows) -> Vectors:
        """(queries, cards)"""
        closeness = np.maximum.reduceat(products(queries, self._usual_lines), self._first_lines[: self._always], axis=1)
        if isinstance(rows, slice):
            return closeness
        return np.hstack([closeness, self.line_vectors.closeness(queries, self._first_lines[rows[self._always :]])])

    def preferred_for(self, vector: Vectors, least: float) -> list[int]:
        """Preferred cards with a cue at least that close. The closest comes first, and of equals the last written."""
        closeness = (self._preferred_cues @ vector).round(2).tolist()
        found = sorted(zip(closeness, self._preferred.tolist(), strict=True), reverse=True)
        return [number for close, number in found if close >= least]

    def among(self, card_ids: Iterable[str], rows: Rows) -> np.ndarray:
        is_given = np.zeros(len(self.card_of_line), bool)
        is_given[self._rows_of_all(card_ids)] = True
        return is_given[self._first_lines[:-1][rows]]

    def has_line_beyond(self, line_ids: Iterable[str], rows: Rows) -> np.ndarray:
        given = np.bincount(self.card_of_line[self._rows_of_all(line_ids)], minlength=len(self._sizes))
        return np.asarray(given[rows] < self._line_counts[rows])

    def _line_rows(self, line_id: str) -> list[int]:
        first, last = (self._line_ids.searchsorted(line_id, side, self._line_order) for side in ("left", "right"))
        return list(self._line_order[first:last].tolist())

    def _rows_of_all(self, line_ids: Iterable[str]) -> np.ndarray:
        return np.fromiter(chain.from_iterable(map(self.line_rows, line_ids)), int)

    def _near(self, cues: PackedVectors, queries: Vectors) -> tuple[np.ndarray, Vectors]:
        scores, found = cues.search(queries, _NEIGHBORS)
        owners = self._first_cues.searchsorted(found, "right") - 1
        others = np.unique(owners[owners >= self._always])
        sizes, each = self._sizes[others], cues.closeness(queries, self._cues_of(others))
        theirs = np.add.reduceat(each, np.cumsum(sizes) - sizes, axis=1) / self._sum_lengths[others]
        rows = np.append(np.arange(self._always), others)
        central = np.hstack([products(queries, self._usual_centers), theirs])
        return rows, with_nearest(central, scores, rows.searchsorted(owners))

    def _cues_of(self, cards: np.ndarray) -> np.ndarray:
        sizes = self._sizes[cards]
        return np.asarray(np.arange(sizes.sum()) + np.repeat(self._first_cues[cards + 1] - np.cumsum(sizes), sizes))
