"""Automatic measures of retrieval methods on a corpus's held-out conversations."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from tqdm import tqdm

from crisisbot.corpus.split import Pair, Split, pairs_of
from crisisbot.encoders.base import Encoder
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.encoders.table import TableEncoder
from crisisbot.errors import UserError
from crisisbot.retrieval.methods import Method
from crisisbot.retrieval.retrievers import Retriever, TunedRetriever

CANDIDATES = 100


@dataclass(frozen=True)
class Figures:
    similarity: float
    words: float
    recall_at_1: float | None
    pairs: int


class Evaluation:
    def __init__(self, split: Split, weights: Path, seed: int) -> None:
        self._train, self._test = pairs_of(split.train), pairs_of(split.test)
        if not self._train or not self._test:
            raise UserError("both the training and the test conversations need a visitor's reply to a counselor.")
        self._weights, self._seed = weights, seed
        self._encoders: dict[tuple[bool, str], Encoder] = {}

    def truth(self) -> Figures:
        return self._figures([pair.reply for pair in self._test], None)

    def measure(self, method: Method) -> Figures:
        retriever = self._retriever(method)
        replies, hits = [], []
        for pair, wrong in zip(tqdm(self._test, method.name, unit="reply"), self._distractors, strict=True):
            replies.append(self._train[next(retriever.ranked(pair.context))].reply)
            if wrong:
                scores = retriever.score(pair.context, [pair.reply, *wrong])
                # A tie for first place counts for its share, as a draw among the tied would.
                hits.append((scores[0] == scores.max()) / np.sum(scores == scores.max()))
        return self._figures(replies, float(np.mean(hits)) if hits else None)

    @cached_property
    def _distractors(self) -> list[list[str]]:
        """For each test pair, 99 replies from other test conversations; none where there are too few."""
        rng = random.Random(self._seed)
        drawn = []
        for pair in self._test:
            pool = rng.sample(self._test, min(len(self._test), 5 * CANDIDATES))
            others = [other.reply for other in pool if other.conversation != pair.conversation][: CANDIDATES - 1]
            drawn.append(others if len(others) == CANDIDATES - 1 else [])
        return drawn

    def _retriever(self, method: Method) -> Retriever:
        if method.name == "tuned":
            tuned = OnnxEncoder.from_weights(self._weights)
            texts = [text for pair in self._train + self._test for text in (*pair.context, pair.reply)]
            return TunedRetriever(self._train, TableEncoder.of(tuned, texts), tuned.projection)
        key = (method.is_sentence, method.encoder)
        if key not in self._encoders:
            further = [*_texts(self._test), *(pair.reply for pair in self._test)]
            self._encoders[key] = method.fit_encoder(_texts(self._train), further)
        return method.retriever(self._train, self._encoders[key])

    @cached_property
    def _judge(self) -> Encoder:
        """Similarity is always measured with the untuned default encoder, so that it favours no tuned method."""
        return TableEncoder.of(OnnxEncoder.from_weights(None), [pair.reply for pair in self._test])

    def _figures(self, replies: Sequence[str], recall: float | None) -> Figures:
        truths = self._judge.encode([pair.reply for pair in self._test])
        similarity = min(1.0, float(np.mean(np.sum(self._judge.encode(replies) * truths, axis=1))))
        words = float(np.mean([len(reply.split()) for reply in replies]))
        return Figures(round(similarity, 4), round(words, 2), recall and round(recall, 4), len(replies))


def _texts(pairs: Sequence[Pair]) -> list[str]:
    return list(dict.fromkeys(text for pair in pairs for text in pair.context[-2:]))
