"""Any sentence-transformers model, by hub name or folder."""

from collections.abc import Sequence
from pathlib import Path

from crisisbot.encoders.base import Vectors, unit
from crisisbot.errors import UserError


class SentenceEncoder:
    def __init__(self, name: str) -> None:
        from sentence_transformers import SentenceTransformer

        try:
            try:
                self._model = SentenceTransformer(name, local_files_only=True)
            except OSError:
                self._model = SentenceTransformer(name)
        except (OSError, ValueError) as error:
            raise UserError(f"could not load the encoder '{name}' as a folder or a hub name: {error}") from error

    @classmethod
    def load(cls, folder: Path) -> "SentenceEncoder":
        return cls(str(folder))

    def save(self, folder: Path) -> None:
        self._model.save(str(folder), create_model_card=False)

    def encode(self, texts: Sequence[str]) -> Vectors:
        return unit(self._model.encode(list(texts), show_progress_bar=len(texts) > 1000))
