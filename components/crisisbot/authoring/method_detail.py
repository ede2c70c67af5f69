"""Spots lines that name a method of suicide or self-harm."""

from collections.abc import Sequence

import numpy as np

from crisisbot.corpus.model import Bank, Example
from crisisbot.encoders.base import Vectors
from crisisbot.encoders.classifier import Classifier
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.retrieval.stored import stored_vectors

THRESHOLD = 0.25


class MethodCheck:
    """Learns from `safety/method.txt` and some of the moves' wordings, never from the scenarios that it checks."""

    def __init__(self, bank: Bank, encoder: OnnxEncoder) -> None:
        # The untuned encoder still knows kinds of method that no example names.
        self._encoders = (encoder, OnnxEncoder.from_weights(None))
        ordinary = bank.wordings[::5]
        labels = [example.labels for example in bank.method_examples] + [()] * len(ordinary)
        self._classifier = Classifier.fit(self._vectors([*bank.method_examples, *ordinary]), labels)

    def chances(self, lines: Sequence[Example]) -> np.ndarray:
        return self._classifier.probabilities(self._vectors(lines))[:, 0]

    def flagged(self, lines: Sequence[Example]) -> list[Example]:
        return [line for line, chance in zip(lines, self.chances(lines), strict=True) if chance >= THRESHOLD]

    def _vectors(self, lines: Sequence[Example]) -> Vectors:
        return np.hstack([stored_vectors(encoder, lines) for encoder in self._encoders])
