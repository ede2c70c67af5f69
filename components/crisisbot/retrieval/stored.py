"""Vectors of the bank's texts, kept in the cache so that training after an edit encodes only the part that changed."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from crisisbot.corpus.model import Example
from crisisbot.corpus.names import without_names
from crisisbot.encoders.base import Vectors, unit
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.storage import cached_folder, digest


def stored_vectors(encoder: OnnxEncoder, examples: Sequence[Example]) -> Vectors:
    texts = [without_names(example.text) for example in examples]

    def fill(folder: Path) -> None:
        np.save(folder / "vectors.npy", encoder.encode(texts).astype(np.float16))

    folder = cached_folder("vectors", digest(encoder.id, *texts), fill, keep=200)
    return unit(np.load(folder / "vectors.npy").astype(np.float32))
