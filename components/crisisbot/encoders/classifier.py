"""Logistic regression from an encoder's vectors to any number of labels."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from crisisbot.encoders.base import Vectors


@dataclass(frozen=True)
class Classifier:
    labels: tuple[str, ...]
    weights: Vectors  # (dimensions + 1, labels); the last row is the bias

    @classmethod
    def fit(cls, vectors: Vectors, labels: Sequence[Collection[str] | None], penalty: float = 0.1) -> "Classifier":
        """Skips rows labelled None. Fits all labels at once: several times faster than a scikit-learn model each."""
        from scipy.optimize import minimize

        rows = [row for row in labels if row is not None]
        names = tuple(sorted({name for row in rows for name in row}))
        inputs = np.hstack([vectors[[row is not None for row in labels]], np.ones((len(rows), 1), np.float32)])
        truth = np.array([[name in row for name in names] for row in rows], np.float32)
        # A rare label's examples count for more, so that twenty are enough for a new one.
        boost = np.maximum(1, len(truth) / (2 * truth.sum(axis=0))) ** 0.4
        importance = np.where(truth > 0, boost, 1).astype(np.float32)

        def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
            weights = flat.reshape(-1, len(names)).astype(np.float32)
            logits = inputs @ weights
            tail = np.exp(-np.abs(logits))
            errors = importance * (np.maximum(logits, 0) + np.log(1 + tail) - truth * logits)
            gradient = (
                inputs.T @ (importance * (np.where(logits > 0, 1, tail) / (1 + tail) - truth)) + penalty * weights
            )
            return errors.sum(dtype=float) + penalty * (flat @ flat) / 2, gradient.ravel().astype(float)

        start = np.zeros(inputs.shape[1] * len(names))
        result = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100})
        return cls(names, result.x.reshape(-1, len(names)).astype(np.float32))

    def probabilities(self, vectors: Vectors) -> Vectors:
        return np.asarray(expit(vectors @ self.weights[:-1] + self.weights[-1]), np.float32)

    def save(self, path: Path) -> None:
        np.savez(path, labels=np.array(self.labels), weights=self.weights)

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(path) as arrays:
            return cls(tuple(arrays["labels"].tolist()), arrays["weights"])
