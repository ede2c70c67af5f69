"""Whether the debrief can be gamed, measured on scripts whose ids say what kind of counselor wrote them."""

from collections import defaultdict
from itertools import product
from pathlib import Path
from typing import Any

from crisisbot.coaching.debrief import Debrief
from crisisbot.corpus.transcripts import read_conversations
from crisisbot.evaluation.label_metrics import share
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.replay import replay

_WEAK = ("poor", "checklist", "pasted")


def measure_debrief(engine: Engine, folder: Path) -> dict[str, Any]:
    """Each skilled script is set against each weak one of its scenario."""
    reports: dict[str, list[Debrief]] = defaultdict(list)
    for chat in read_conversations(folder / "scripts.jsonl"):
        for kind in ("skilled", *_WEAK):
            if kind in chat.id:
                reports[kind].append(engine.debrief(replay(engine, chat).state))
    figures = {
        f"{kind} chats that pass": share([bool(each.passed) for each in reports[kind]]) for kind in ("skilled", *_WEAK)
    }
    for kind in _WEAK:
        pairs = product(reports["skilled"], reports[kind])
        figures[f"skilled outscores {kind}"] = share([a.score > b.score for a, b in pairs if a.scenario == b.scenario])
    return figures
