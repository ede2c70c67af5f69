"""How closely each of a scenario's cards matches a message: by its cues, its moves, its lines and its words."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from crisisbot.corpus.model import Bank, Card, Example, Scenario
from crisisbot.encoders.base import Vectors, unit
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.retrieval.index import Index
from crisisbot.retrieval.stored import stored_vectors

_NEIGHBORS = 100


@dataclass(frozen=True)
class BankVectors:
    arrays: dict[str, Vectors]

    @classmethod
    def encode(cls, bank: Bank, encoder: OnnxEncoder) -> "BankVectors":
        groups = {"wordings": bank.wordings}
        for name, scenario in bank.scenarios.items():
            groups |= {f"cues/{name}": scenario.cues, f"lines/{name}": scenario.lines}
        return cls({name: stored_vectors(encoder, group) for name, group in groups.items()})

    @classmethod
    def load(cls, path: Path) -> "BankVectors":
        with np.load(path) as arrays:
            return cls({name: unit(arrays[name].astype(np.float32)) for name in arrays})

    def save(self, path: Path) -> None:
        np.savez(path, **{name: vectors.astype(np.float16) for name, vectors in self.arrays.items()})


class GroupIndex:
    """Texts in groups, such as a move's wordings. A group is as close as its nearest text and its center together."""

    def __init__(self, vectors: Vectors, sizes: Sequence[int]) -> None:
        self._index = Index(vectors)
        self._owners = np.repeat(np.arange(len(sizes)), sizes)
        self._centers = unit(np.array([part.sum(axis=0) for part in np.split(vectors, np.cumsum(sizes)[:-1])]))

    def closeness(self, query: Vectors) -> Vectors:
        central = self._centers @ query
        scores, rows = self._index.search(query[None], _NEIGHBORS)
        nearest = np.minimum(central, scores.min(initial=1))
        np.maximum.at(nearest, self._owners[rows], scores)
        return (nearest + central) / 2


class MoveIndex(GroupIndex):
    def __init__(self, bank: Bank, vectors: BankVectors) -> None:
        self.sizes = [len(move.wordings) for move in bank.moves.values()]
        super().__init__(vectors.arrays["wordings"], self.sizes)
        self.ids = list(bank.moves)
        self.skills = {name: skill_shares(move.wordings) for name, move in bank.moves.items()}


class CardIndex:
    def __init__(self, scenario: Scenario, moves: MoveIndex, vectors: BankVectors) -> None:
        self.cards = cards = scenario.cards
        self.moves = moves
        self.line_vectors = vectors.arrays[f"lines/{scenario.persona.id}"]
        self._cues = GroupIndex(vectors.arrays[f"cues/{scenario.persona.id}"], [len(card.cues) for card in cards])
        self._first_lines = np.cumsum([0, *(len(card.lines) for card in cards[:-1])])
        self._answers = np.array([[move in card.moves for move in moves.ids] for card in cards], np.float32)
        worded = {"move_on", *(name for name, size in zip(moves.ids, moves.sizes, strict=True) if size)}
        self.rankable = np.array([bool(card.cues or worded.intersection(card.moves)) for card in cards])
        self.skills = [self._skills(card) for card in cards]
        postings = defaultdict(list)
        for number, card in enumerate(cards):
            for word in _stems(" ".join(example.text for example in (*card.cues, *card.lines))):
                postings[word].append(number)
        self._postings = {word: np.array(numbers) for word, numbers in postings.items()}

    def by_cue(self, query: Vectors) -> Vectors:
        return self._cues.closeness(query)

    def by_move(self, query: Vectors) -> Vectors:
        return np.asarray((self._answers * self.moves.closeness(query)).max(axis=1))

    def by_line(self, query: Vectors) -> Vectors:
        return np.maximum.reduceat(self.line_vectors @ query, self._first_lines)

    def by_word(self, text: str) -> Vectors:
        """Shared words, the rarer the better. This catches the names and objects that a vector blurs."""
        scores = np.zeros(len(self.cards), np.float32)
        total = 1.0
        for word in sorted(_stems(text) & self._postings.keys()):
            rarity = math.log(len(self.cards) / len(self._postings[word])) ** 2
            scores[self._postings[word]] += rarity
            total += rarity
        return scores / (total + 10)

    def _skills(self, card: Card) -> dict[str, float]:
        """What the messages that call for the card tend to be labelled."""
        sources = [skill_shares(card.cues), *(self.moves.skills[move] for move in card.moves)]
        return {label: max(source.get(label, 0.0) for source in sources) for source in sources for label in source}


def skill_shares(examples: Sequence[Example]) -> dict[str, float]:
    counts = Counter(label for example in examples for label in example.labels or ())
    return {label: count / len(examples) for label, count in counts.items()}


def _stems(text: str) -> set[str]:
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word)[:6] for word in re.findall(r"\w{2,}", text.lower())}
