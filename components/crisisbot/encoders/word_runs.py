"""Logistic models over runs of up to three words: a second opinion beside the encoder's.

A sentence's vector loses word order, and the tuned encoder is overconfident on wordings unlike any that it has seen.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit, logit


@dataclass(frozen=True)
class Target:
    """`truth` has an entry for each text, None to skip it. `emphasis` is the weight of a positive example."""

    truth: Sequence[bool | None]
    emphasis: float = 1.0


@dataclass(frozen=True)
class WordRuns:
    weights: dict[str, dict[str, float]]  # by label, then by run; the empty run's weight is the bias

    @classmethod
    def fit(cls, texts: Sequence[str], targets: Mapping[str, Target]) -> "WordRuns":
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.linear_model import LogisticRegression

        vectorizer = CountVectorizer(analyzer=_runs, min_df=2)
        rows, runs = vectorizer.fit_transform(texts), vectorizer.get_feature_names_out().tolist()
        weights = {}
        for label, target in targets.items():
            if True in target.truth and False in target.truth:
                known = [number for number, truth in enumerate(target.truth) if truth is not None]
                model = LogisticRegression(
                    solver="liblinear",
                    dual=True,
                    fit_intercept=False,
                    class_weight={1: target.emphasis},
                    tol=0.1,
                    max_iter=2000,
                    random_state=0,
                )
                model.fit(rows[known], [int(bool(target.truth[number])) for number in known])
                weights[label] = dict(zip(runs, model.coef_[0].round(3).tolist(), strict=True))
        return cls(weights)

    @classmethod
    def load(cls, path: Path) -> "WordRuns":
        return cls(json.loads(path.read_text()))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(self.weights))

    def blended(self, label: str, text: str, chance: float) -> float:
        """The encoder's `chance` of the label and this model's, averaged as log odds."""
        if label not in self.weights:
            return chance
        own = sum(self.weights[label].get(run, 0.0) for run in _runs(text))
        return float(expit((logit(np.clip(chance, 1e-4, 1 - 1e-4)) + own) / 2))


def _runs(text: str) -> list[str]:
    words = ["^", *re.findall(r"\w+", re.sub("['’]", "", text.lower()))]
    runs = (" ".join(words[start : start + size]) for size in (1, 2, 3) for start in range(len(words) - size + 1))
    return ["", *dict.fromkeys(runs)]
