"""`rasa train`, from nothing and after an edit."""

import os
import secrets
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import projects
from common import LARGE, Row, filler_bank, program, row, seconds

_TRAIN = [program("rasa"), "train"]
_ROUNDS = 5
_REPLY = "V: i keep counting the days, and this is number {0}"
_CARD = "---\nC (closed_question): Is it day {0}?\nC (reflect): So this is day {0}.\nV: day {0}, yes"
_ROLEPLAY = "---\nC: Is it day {0}?\nV: day {0}, yes"
# Stock Rasa would take hours, so it is stopped at this multiple of our time.
_PATIENCE = 10.5


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        ours, trivial = projects.ours(root / "usual"), projects.trivial(root / "trivial")
        large = projects.ours(root / "large", filler_bank(LARGE))
        empty_cache = os.environ | {"CRISISBOT_CACHE": str(root / "cache")}
        cold = seconds(_TRAIN, ours, empty_cache)
        seconds(_TRAIN, trivial)
        seconds(_TRAIN, large)
        for name, folder, file, edit, env in (
            ("a reply", ours, "maya/cards/story.txt", _REPLY, empty_cache),
            ("a card with labelled cues", ours, "maya/cards/story.txt", _CARD, empty_cache),
            (f"a role-play to {LARGE:,} messages", large, "many/roleplays/all.txt", _ROLEPLAY, None),
        ):
            times = []
            for _ in range(_ROUNDS):
                _insert(folder.parent / "training_data" / "scenarios" / file, edit.format(secrets.randbelow(10**6)))
                domain = trivial / "domain.yml"
                domain.write_text(domain.read_text().replace("Hello", "Hello there"))
                times.append((seconds(_TRAIN, folder, env), seconds(_TRAIN, trivial)))
            medians = (statistics.median(side) for side in zip(*times, strict=True))
            yield row(f"`rasa train` after adding {name}", projects.TRIVIAL, *medians, "s")
        stock, began = projects.stock(root / "stock"), time.perf_counter()
        peer = f"{projects.STOCK}, stopped unfinished"
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(_TRAIN, cwd=stock, check=True, capture_output=True, timeout=_PATIENCE * cold)
            peer = projects.STOCK
        yield row("`rasa train` from nothing", peer, cold, time.perf_counter() - began, "s")


def _insert(path: Path, lines: str) -> None:
    """At the end of a random card or role-play."""
    blocks = path.read_text("utf-8").split("\n---\n")
    blocks[secrets.randbelow(len(blocks) - 1)] += f"\n{lines}"
    path.write_text("\n---\n".join(blocks), "utf-8")
