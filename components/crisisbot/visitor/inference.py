"""Guesses the act and the disclosures of a visitor's line that came from outside the cards."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crisisbot.coaching.skills import Reading, pieces
from crisisbot.corpus.model import RISK_FACTS, STANDARD_FACTS, Card
from crisisbot.corpus.names import without_names
from crisisbot.encoders.base import Vectors
from crisisbot.visitor.mentions import identity_in
from crisisbot.visitor.ranker import Ranker

_SAME_CONTENT = 0.66
_VOTERS = 7


@dataclass(frozen=True)
class Guess:
    act: str
    tells: list[str]


class LineReader:
    def __init__(self, ranker: Ranker) -> None:
        self._persona, self._encoder = ranker.persona, ranker.encoder
        self._index, self._deck = ranker.index, ranker.deck

    @cached_property
    def _vectors(self) -> Vectors:
        return self._index.line_vectors[:]

    def _card(self, row: int) -> Card:
        return self._deck.card(int(self._index.card_of_line[row]))

    def guess(self, text: str, asked: Reading) -> Guess:
        similarities = self._encoder.encode(pieces(without_names(text))) @ self._vectors.T
        votes: dict[str, float] = {}
        for row in _best(similarities[0], _VOTERS):
            act = self._card(row).act
            votes[act] = votes.get(act, 0.0) + float(np.exp(10 * similarities[0, row]))
        act = max(votes, key=lambda act: votes[act])
        alike = [row for each in similarities for row in _best(each, 3) if each[row] >= _SAME_CONTENT]
        tells = [told for row in alike for told in self._card(row).tells]
        # Risk answers all look alike ("no, never"), so the question is the better guide to which one this is.
        answered = [fact for fact in RISK_FACTS if asked.shows(f"ask_{fact}")]
        story = [told for told in tells if told not in STANDARD_FACTS]
        told = [*answered, *identity_in(text, self._persona), *story]
        return Guess("answer_risk" if answered else act, list(dict.fromkeys(told)))


def _best(scores: np.ndarray, count: int) -> np.ndarray:
    best = np.argpartition(-scores, min(count, len(scores)) - 1)[:count]
    return best[np.argsort(-scores[best])]
