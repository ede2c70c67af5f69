"""The default encoder, tuned or not, served by ONNX Runtime."""

import json
import os
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
import onnxruntime
from tokenizers import Tokenizer
from tqdm import tqdm

from crisisbot.encoders.base import Vectors, unit
from crisisbot.encoders.weights import BASE_REVISION, TunedWeights, base_folder, base_tensors
from crisisbot.storage import cached_folder, digest

MAX_TOKENS = 128
_BATCH_TOKENS = 64
_SMALL_BATCH = 24
_TEXTS_AT_ONCE = 4096
_WORKERS = ThreadPoolExecutor(min(8, os.cpu_count() or 1), "encoder")
ENCODER_FILES = ("model.onnx", "tokenizer.json", "projection.npy", "id.txt")

onnxruntime.disable_telemetry_events()
# Waking a pool of threads takes longer than splitting a message.
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")


def load_tokenizer(path: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    # The end of a long message is what a person answers.
    tokenizer.enable_truncation(MAX_TOKENS, direction="left")
    return tokenizer


def token_ids(tokenizer: Tokenizer, texts: Sequence[str]) -> list[list[int]]:
    plain = [text.replace("’", "'").encode(errors="replace").decode() for text in texts]
    return [encoding.ids for encoding in tokenizer.encode_batch_fast(plain)]


def padded_batches(ids: Sequence[list[int]], tokens: int) -> list[tuple[list[int], np.ndarray, np.ndarray]]:
    """Texts of like length, about `tokens` at a time: their indices, their padded ids and their lengths."""
    groups: list[list[int]] = []
    for index in sorted(range(len(ids)), key=lambda index: -len(ids[index])):
        width = len(ids[groups[-1][0]]) if groups else 0
        if groups and width * len(groups[-1]) < tokens and len(ids[index]) > 0.6 * width:
            groups[-1].append(index)
        else:
            groups.append([index])
    return [(group, *_padded([ids[index] for index in group])) for group in groups]


def _padded(ids: Sequence[list[int]]) -> tuple[np.ndarray, np.ndarray]:
    lengths = [len(each) for each in ids]
    return np.array([each + [0] * (max(lengths) - len(each)) for each in ids], np.int32), np.array(lengths, np.int32)


class OnnxEncoder:
    _loaded: "WeakValueDictionary[str, OnnxEncoder]" = WeakValueDictionary()

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.id = (folder / "id.txt").read_text()
        self.projection: Vectors = np.load(folder / "projection.npy")
        self._tokenizer = load_tokenizer(folder / "tokenizer.json")
        options = onnxruntime.SessionOptions()
        # Batches side by side scale better than threads within one.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(folder / "model.onnx"), options, ["CPUExecutionProvider"])
        # The guard, the labels, the ranker and later turns all ask for the same few texts.
        self._remembered = lru_cache(maxsize=4096)(self._encode_few)

    @classmethod
    def from_weights(cls, weights: Path | None) -> "OnnxEncoder":
        """The hub's model with the difference in `weights` added, converted once and kept in the cache."""
        recipe = Path(__file__).with_name("bert_graph.py").read_bytes()
        key = digest(BASE_REVISION, recipe, weights.read_bytes() if weights else "")
        folder = cached_folder("encoders", key, lambda folder: _export(weights, key, folder))
        encoder = cls.load(folder)
        encoder._folder = folder  # The shared instance may have come from a model folder that Rasa has since deleted.
        return encoder

    @classmethod
    def load(cls, folder: Path) -> "OnnxEncoder":
        """Components that hold the same weights share one instance, and so encode a message once."""
        key = (folder / "id.txt").read_text()
        encoder = cls._loaded[key] = cls._loaded.get(key) or cls(folder)
        return encoder

    def save(self, folder: Path) -> None:
        for name in ENCODER_FILES:
            shutil.copyfile(self._folder / name, folder / name)

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self._remembered(tuple(texts)) if 0 < len(texts) <= _SMALL_BATCH else self._encode_many(texts)

    def _encode_few(self, texts: Sequence[str]) -> Vectors:
        """A message is as long as its sentences together, so it and they make two even halves."""
        whole, *sentences = token_ids(self._tokenizer, texts)
        *others, own = [[whole], *_runs_of(sentences)]
        runs = [_WORKERS.submit(self._run, *_padded(run)) for run in others]
        last = self._run(*_padded(own))
        vectors = unit(np.concatenate([*(run.result() for run in runs), last]))
        vectors.flags.writeable = False
        return vectors

    def _encode_many(self, texts: Sequence[str]) -> Vectors:
        vectors = np.zeros((len(texts), self.projection.shape[1]), np.float32)
        with tqdm(desc="Encoding", total=len(texts), delay=2, leave=False, disable=None) as progress:
            for start in range(0, len(texts), _TEXTS_AT_ONCE):
                ids = token_ids(self._tokenizer, texts[start : start + _TEXTS_AT_ONCE])
                batches = padded_batches(ids, _BATCH_TOKENS)
                for (group, *_), sums in zip(batches, _WORKERS.map(lambda b: self._run(*b[1:]), batches), strict=True):
                    vectors[start + np.array(group)] = unit(sums)
                    progress.update(len(group))
        return vectors

    def _run(self, ids: np.ndarray, lengths: np.ndarray) -> Vectors:
        """The sum of each text's states."""
        (states,) = self._session.run(None, {"ids": ids, "lengths": lengths})
        mask = (np.arange(ids.shape[1]) < lengths[:, None]).astype(np.float32)
        return np.asarray((mask[:, None] @ states)[:, 0])


def _runs_of(ids: Sequence[list[int]]) -> list[list[list[int]]]:
    """Consecutive texts of about a batch's tokens, since attention's cost grows with the square of a run."""
    runs: list[list[list[int]]] = []
    for each in ids:
        if not runs or sum(map(len, runs[-1])) + len(each) > MAX_TOKENS:
            runs.append([])
        runs[-1].append(each)
    return runs


def _export(weights: Path | None, key: str, folder: Path) -> None:
    from crisisbot.encoders.bert_graph import bert_graph

    config = json.loads((base_folder() / "config.json").read_text())
    tuned = TunedWeights.load(weights) if weights else None
    (folder / "model.onnx").write_bytes(bert_graph(tuned.applied() if tuned else base_tensors(), config))
    shutil.copyfile(base_folder() / "tokenizer.json", folder / "tokenizer.json")
    np.save(folder / "projection.npy", tuned.projection if tuned else np.eye(config["hidden_size"], dtype=np.float32))
    (folder / "id.txt").write_text(key)
