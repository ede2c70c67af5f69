"""Spots lines that name a method of suicide or self-harm."""

from collections.abc import Sequence

import numpy as np

from crisisbot.corpus.model import Bank, Example
from crisisbot.encoders.classifier import Classifier
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.retrieval.stored import stored_vectors

THRESHOLD = 0.5


class MethodCheck:
    """Learns from `safety/method.txt` and the moves' wordings, never from the scenarios that it checks."""

    def __init__(self, bank: Bank, encoder: OnnxEncoder) -> None:
        self._encoder = encoder
        vectors = np.vstack([stored_vectors(encoder, bank.method_examples), stored_vectors(encoder, bank.wordings)])
        labels = [example.labels for example in bank.method_examples]
        self._classifier = Classifier.fit(vectors, labels + [()] * len(bank.wordings))

    def chances(self, lines: Sequence[Example]) -> np.ndarray:
        return self._classifier.probabilities(stored_vectors(self._encoder, lines))[:, 0]

    def flagged(self, lines: Sequence[Example]) -> list[Example]:
        return [line for line, chance in zip(lines, self.chances(lines), strict=True) if chance >= THRESHOLD]
