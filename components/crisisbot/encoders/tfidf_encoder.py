"""TF-IDF over words, as sparse rows."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfVectorizer

from crisisbot.errors import UserError


class TfidfEncoder:
    def __init__(self, idf: dict[str, float]) -> None:
        self._idf = idf
        self._vectorizer = TfidfVectorizer(vocabulary=list(idf), dtype=np.float32)
        self._vectorizer.idf_ = np.array(list(idf.values()), np.float32)

    @classmethod
    def fit(cls, texts: Sequence[str]) -> "TfidfEncoder":
        try:
            fitted = TfidfVectorizer().fit(texts)
        except ValueError as error:
            raise UserError("TF-IDF found no words in the corpus.") from error
        return cls(dict(zip(fitted.get_feature_names_out().tolist(), fitted.idf_.tolist(), strict=True)))

    @classmethod
    def load(cls, folder: Path) -> "TfidfEncoder":
        return cls(json.loads((folder / "idf.json").read_text()))

    def save(self, folder: Path) -> None:
        (folder / "idf.json").write_text(json.dumps(self._idf))

    def encode(self, texts: Sequence[str]) -> csr_matrix:
        return self._vectorizer.transform(texts)
