"""A whole turn in the engine, beside a peer that only retrieves. Each round is a new process."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from common import LARGE, Row, filler_bank, held_out_chats, messages_of, python_with, row
from crisisbot.corpus.bank import read_bank
from crisisbot.retrieval import packed
from crisisbot.storage import DEFAULT_BANK, cache_dir
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.record import Exchange
from crisisbot.visitor.settings import Settings
from crisisbot.visitor.state import State

_ROUNDS = 3
_PEERS = {
    "sentence-transformers and flat faiss": {"backend": "torch", "one_faiss_thread": False},
    "The same, faiss on one thread": {"backend": "torch", "one_faiss_thread": True},
    "The same, and the ONNX backend": {"backend": "onnx", "one_faiss_thread": True},
}


def measure() -> Iterator[Row]:
    for name, bank in (("our bank", DEFAULT_BANK), (f"{LARGE:,} messages", filler_bank(LARGE))):
        times: dict[str, list[float]] = {"ours": [], **{peer: [] for peer in _PEERS}}
        # Turn and turn about, so that a machine's slow spells fall on all alike.
        for _ in range(_ROUNDS):
            ours, messages = _apart(_ours, bank)
            times["ours"].append(ours)
            for peer, options in _PEERS.items():
                times[peer].append(_theirs(bank, messages, options))
        for peer in _PEERS:
            medians = (statistics.median(times[side]) for side in ("ours", peer))
            yield row(f"A turn, {name}, mean of {len(messages):,}", peer, *medians, "ms")
    same = _apart(_agreement, filler_bank(LARGE))
    yield row(
        f"The same line, {LARGE:,} messages", "Our turn with a flat search of 16-bit vectors", 100 * same, 100, "%"
    )


def _apart(work: Callable[[Path], Any], bank: Path) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, bank).result()


def _engine(bank: Path) -> Engine:
    engine = Engine(VisitorModel.trained(Settings(bank=str(bank))))
    for name in engine.model.personas:
        engine.respond(engine.start(name), "Hello there.")
    return engine


def _played(engine: Engine) -> Iterator[tuple[State, str, str, float]]:
    """Each turn that the visitor answered: the state before it, the message, the reply and the time."""
    for chat in held_out_chats()[1::2]:
        state = engine.start(chat.scenario if chat.scenario in engine.model.personas else None, chat.seed)
        for message in messages_of(chat):
            began = time.perf_counter()
            reply = engine.respond(state, message)
            after = engine.advance(state, Exchange(message, reply.text, reply.record))
            if reply.record.kind == "reply":
                yield state, message, reply.text, time.perf_counter() - began
            state = after


def _ours(bank: Path) -> tuple[float, list[str]]:
    turns = list(_played(_engine(bank)))
    return 1000 * statistics.mean(turn[3] for turn in turns), [turn[1] for turn in turns]


def _agreement(bank: Path) -> float:
    turns = list(_played(_engine(bank)))
    packed.FEWEST_PACKED = 10 * LARGE
    with tempfile.TemporaryDirectory() as scratch:
        # A cache of its own for the cards, which it would otherwise find packed already.
        Path(scratch, "cache").mkdir()
        for kind in ("encoders", "vectors", "classifiers"):
            Path(scratch, "cache", kind).symlink_to(cache_dir() / kind)
        os.environ["CRISISBOT_CACHE"] = str(Path(scratch, "cache"))
        flat = _engine(bank)
    return statistics.mean(flat.respond(state, message).text == reply for state, message, reply, _ in turns)


def _theirs(root: Path, messages: list[str], options: dict[str, Any]) -> float:
    bank = read_bank(root)
    scenarios = bank.scenarios.values()
    acted = sum(len(messages_of(chat)) for scenario in scenarios for chat in scenario.roleplays)
    rows = len(bank.wordings) + sum(len(scenario.cues) for scenario in scenarios) + acted
    python = python_with("sentence-transformers", "sentence-transformers[onnx]", "faiss-cpu")
    with tempfile.TemporaryDirectory() as scratch:
        job = Path(scratch, "job.json")
        job.write_text(json.dumps({"rows": rows, "messages": messages, **options}))
        command = [python, "-I", Path(__file__).with_name("turn_peer.py"), job]
        return float(subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()[-1])
