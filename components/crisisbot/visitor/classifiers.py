"""Fits the skill labels and the guard to a bank, redoing no more than an edit calls for."""

import json
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from threadpoolctl import threadpool_limits

from crisisbot.coaching.skills import SkillLabeller
from crisisbot.corpus.model import Bank, Example
from crisisbot.encoders.base import Vectors
from crisisbot.encoders.classifier import Classifier
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.encoders.word_runs import RunTable
from crisisbot.retrieval.stored import stored_vectors
from crisisbot.storage import cached_folder, digest, package_digest
from crisisbot.visitor.guard import Guard

_CODE = ("coaching/s*.py", "visitor/guard.py", "*/classifier*.py", "encoders/word_runs.py", "retrieval/stored.py")


def fitted_classifiers(bank: Bank, encoder: OnnxEncoder) -> Path:
    """A folder with their files."""
    said = [example for group in bank.counselor_texts() for example in group]
    shared = len(bank.skill_examples) + len(bank.wordings)
    # Everything that counselors say in the bank is an example of what must not interrupt.
    guarded = [*bank.distress_examples, *(Example(each.text, (), each.place) for each in said)]
    distress = len(bank.distress_examples)

    def fill(folder: Path) -> None:
        vectors = stored_vectors(encoder, guarded)
        with _second_thread() as beside:
            skills = beside.submit(_in_two_steps, encoder, said, vectors[distress:], shared)
            guard = beside.submit(_in_two_steps, encoder, guarded, vectors, distress + shared)
            table = RunTable(each.text for each in guarded)
            skill_words, guard_words = SkillLabeller.fit_words(said, table), Guard.fit_words(guarded, table)
        SkillLabeller(encoder, skills.result(), skill_words).save(folder)
        Guard(guard.result(), guard_words).save(folder)

    return cached_folder("classifiers", _key(encoder, [*bank.distress_examples, *said]), fill, keep=30)


@contextmanager
def _second_thread() -> Iterator[ThreadPoolExecutor]:
    """By default NumPy's thread would wait 5 ms for the interpreter after each call, and take both cores for BLAS."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with threadpool_limits(1, "blas"), ThreadPoolExecutor(1) as pool:
            yield pool
    finally:
        sys.setswitchinterval(usual)


def _in_two_steps(encoder: OnnxEncoder, examples: Sequence[Example], vectors: Vectors, shared: int) -> Classifier:
    """The long fit is to the first `shared` examples, which no scenario holds, and is kept."""
    labels = [each.labels for each in examples]

    def fill(folder: Path) -> None:
        Classifier.fit(vectors[:shared], labels[:shared]).save(folder / "start.npz")

    start = Classifier.load(cached_folder("starts", _key(encoder, examples[:shared]), fill, keep=30) / "start.npz")
    return Classifier.fit(vectors, labels, start)


def _key(encoder: OnnxEncoder, examples: Sequence[Example]) -> str:
    return digest(package_digest(*_CODE), encoder.id, json.dumps([(each.text, each.labels) for each in examples]))
