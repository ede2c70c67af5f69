"""Tells a question that has no question mark by its word order, which a sentence's vector largely loses."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_VERBS = "am|are|r|is|was|were|do|does|did|have|has|had|can|could|will|would|should|shall|may|might"
_ASKING = re.compile(
    rf"\b(?:wh(?:at|o|en|ere|y|ich)|how|any\w*|ever|wonder\w*)|(?:^|[,.!?] |\b(?:and|so|but) )(?:{_VERBS})(?:n't)?\b",
    re.IGNORECASE,
)


def asks_by_mark_alone(text: str) -> bool:
    """Without its mark, "You live alone?" is a statement, so it is no example of an unpunctuated question."""
    return "?" in text and not _ASKING.search(text)


@dataclass(frozen=True)
class WordOrder:
    """A logistic model over runs of up to three words. The empty run's weight is the bias."""

    weights: dict[str, float]

    @classmethod
    def fit(cls, examples: Iterable[tuple[str, bool]]) -> "WordOrder":
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.linear_model import LogisticRegression

        texts, asks = zip(*(example for example in examples if not asks_by_mark_alone(example[0])), strict=True)
        if len(set(asks)) < 2:
            return cls({})
        runs = CountVectorizer(analyzer=_runs, min_df=2)
        model = LogisticRegression(
            C=0.5, solver="liblinear", fit_intercept=False, dual=True, max_iter=2000, random_state=0
        )
        model.fit(runs.fit_transform(texts), asks)
        return cls(dict(zip(runs.get_feature_names_out().tolist(), model.coef_[0].round(3).tolist(), strict=True)))

    @classmethod
    def load(cls, path: Path) -> "WordOrder":
        return cls(json.loads(path.read_text()))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(self.weights))

    def log_odds(self, text: str) -> float:
        return sum(self.weights.get(run, 0.0) for run in _runs(text))


def _runs(text: str) -> list[str]:
    words = ["^", *re.findall(r"\w+", re.sub("['’]", "", text.lower()))]
    runs = (" ".join(words[start : start + size]) for size in (1, 2, 3) for start in range(len(words) - size + 1))
    return ["", *dict.fromkeys(runs)]
