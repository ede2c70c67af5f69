"""The methods by name, as `config.yml` and `--method` choose them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from crisisbot.corpus.split import Pair
from crisisbot.encoders.base import Encoder
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.encoders.sentence_encoder import SentenceEncoder
from crisisbot.encoders.table import TableEncoder
from crisisbot.encoders.weights import BASE_MODEL
from crisisbot.errors import UserError, unknown
from crisisbot.retrieval.retrievers import PaperRetriever, RandomRetriever, Retriever

METHODS = ("tuned", "sentence", "sentence-sum", "sentence-weighted", "tfidf", "tfidf-sum", "tfidf-weighted", "random")


@dataclass(frozen=True)
class Method:
    name: str = "tuned"
    encoder: str = BASE_MODEL
    context_weight: float = 0.25

    def __post_init__(self) -> None:
        if self.name not in METHODS:
            raise UserError(unknown("method", str(self.name), METHODS))
        if not isinstance(self.context_weight, int | float) or not 0 <= self.context_weight < float("inf"):
            raise UserError(f"the context weight has to be a number from 0 up, not '{self.context_weight}'.")
        if not isinstance(self.encoder, str):
            raise UserError("the encoder has to be a hub name or a folder.")

    @property
    def is_sentence(self) -> bool:
        return self.name.startswith("sentence")

    @property
    def uses_default_encoder(self) -> bool:
        return self.encoder in (BASE_MODEL, BASE_MODEL.partition("/")[2])

    def fit_encoder(self, texts: Sequence[str], further: Iterable[str] = ()) -> Encoder:
        """The paper's encoder for a corpus. `further` texts are encoded ahead too, but nothing is learned from them."""
        if self.is_sentence:
            encoder = OnnxEncoder.from_weights(None) if self.uses_default_encoder else SentenceEncoder(self.encoder)
            return TableEncoder.of(encoder, [*texts, *further])
        from crisisbot.encoders.tfidf_encoder import TfidfEncoder

        return TfidfEncoder.fit(texts)

    def load_encoder(self, folder: Path) -> Encoder:
        if self.is_sentence:
            encoder = OnnxEncoder.load(folder) if self.uses_default_encoder else SentenceEncoder.load(folder)
            return TableEncoder.load(encoder, folder)
        from crisisbot.encoders.tfidf_encoder import TfidfEncoder

        return TfidfEncoder.load(folder)

    def retriever(self, pairs: Sequence[Pair], encoder: Encoder) -> Retriever:
        if self.name == "random":
            return RandomRetriever(pairs)
        return PaperRetriever(pairs, encoder, self.name.partition("-")[2] or "nearest", self.context_weight)
