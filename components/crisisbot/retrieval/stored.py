"""Vectors of the bank's texts, kept in the cache so that training after an edit encodes only the part that changed."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from zlib import crc32

import numpy as np
from tqdm import tqdm

from crisisbot.corpus.model import Example
from crisisbot.corpus.names import without_names
from crisisbot.encoders.base import Vectors, unit
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.storage import cached_folder, digest, prune

_MEAN_RUN, _RUNS_KEPT = 128, 8000


def stored_vectors(encoder: OnnxEncoder, examples: Sequence[Example]) -> Vectors:
    return unit(half_vectors(encoder, examples).astype(np.float32))


def half_vectors(encoder: OnnxEncoder, examples: Sequence[Example]) -> np.ndarray:
    """As they are stored. A vector varies a little with the texts encoded beside it, which are those of its run."""
    vectors, encoded = np.zeros((len(examples), encoder.projection.shape[1]), np.float16), []

    def fill(texts: Sequence[str], folder: Path) -> None:
        np.save(folder / "vectors.npy", encoder.encode([*map(without_names, texts)]).astype(np.float16))
        encoded.append(folder)

    with tqdm(desc="Encoding", total=len(examples), delay=1, leave=False, disable=None) as progress:
        for rows in _runs(examples):
            texts = [examples[row].text for row in rows]
            folder = cached_folder("vectors", digest(encoder.id, "\0".join(texts)), partial(fill, texts), keep=None)
            vectors[rows] = np.load(folder / "vectors.npy")
            progress.update(len(rows))
    if encoded:
        prune("vectors", _RUNS_KEPT)
    return vectors


def _runs(examples: Sequence[Example]) -> list[list[int]]:
    """Rows of one file each. A text itself decides whether it ends a run, so an edit moves no other run's ends."""
    files: dict[str, list[list[int]]] = defaultdict(lambda: [[]])
    for row, example in enumerate(examples):
        runs = files[example.place.file]
        runs[-1].append(row)
        if crc32(example.text.encode(errors="replace")) % _MEAN_RUN == 0:
            runs.append([])
    return [run for runs in files.values() for run in runs if run]
