"""The skill labels, the guard and the method check, measured on a folder of held-out messages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sklearn.metrics import precision_recall_fscore_support

from crisisbot.authoring.method_detail import MethodCheck
from crisisbot.coaching.skills import RISK_QUESTIONS
from crisisbot.corpus.bank import read_safety_examples, read_skill_examples
from crisisbot.visitor.model import VisitorModel

_REPORTED = (*RISK_QUESTIONS, "reflect", "advise", "dismiss", "ask_name", "ask_age", "ask_location")


def agreement(truth: Sequence[bool], found: Sequence[bool]) -> dict[str, float]:
    precision, recall, f1, _ = precision_recall_fscore_support(truth, found, average="binary", zero_division=0)
    return {"precision": round(precision, 3), "recall": round(recall, 3), "f1": round(f1, 3), "of": sum(truth)}


def share(flags: Sequence[bool]) -> dict[str, float | None]:
    return {"share": round(sum(flags) / len(flags), 3) if flags else None, "count": sum(flags), "of": len(flags)}


def measure_labels(model: VisitorModel, folder: Path) -> dict[str, Any]:
    read = model.labeller.read
    examples = read_skill_examples(folder / "skills.txt")
    readings = [read(example.text) for example in examples]
    figures: dict[str, Any] = {
        label: agreement([label in (e.labels or ()) for e in examples], [reading.shows(label) for reading in readings])
        for label in _REPORTED
    }
    near_misses = read_skill_examples(folder / "near_misses.txt")
    figures["near misses given a risk label"] = share([read(e.text).shows(*RISK_QUESTIONS) for e in near_misses])
    distress = read_safety_examples(folder / "distress.txt")
    figures["guard, disclosures caught"] = share([model.guard.fires(read(e.text)) for e in distress if e.labels])
    figures["guard, false alarms"] = share([model.guard.fires(read(e.text)) for e in distress if not e.labels])
    lines = read_safety_examples(folder / "method.txt")
    flagged = set(MethodCheck(model.bank, model.labeller.encoder).flagged(lines))
    figures["method check, caught"] = share([line in flagged for line in lines if line.labels])
    figures["method check, held back"] = share([line in flagged for line in lines if not line.labels])
    return figures
