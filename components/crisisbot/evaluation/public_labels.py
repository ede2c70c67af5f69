"""The skill labels and the guard, measured against the labels that people gave to AnnoMI and ESConv."""

import csv
import io
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from crisisbot.coaching.skills import QUESTIONS
from crisisbot.corpus.entries import read_text
from crisisbot.corpus.transcripts import read_json_lines
from crisisbot.evaluation.label_metrics import agreement, share
from crisisbot.visitor.model import VisitorModel

# ESConv's strategies, each with the labels that mean the same.
_STRATEGIES = {
    ("Question",): QUESTIONS,
    ("Restatement or Paraphrasing", "Reflection of feelings"): ("reflect",),
    ("Affirmation and Reassurance",): ("validate",),
    ("Providing Suggestions",): ("advise", "resource"),
    ("Self-disclosure",): ("self_disclose",),
    ("Information",): ("inform",),
}


@dataclass(frozen=True)
class Utterance:
    text: str
    question: str | None  # open or closed
    reflection: bool


def read_annomi(path: Path, development: bool = False) -> list[Utterance]:
    """The therapists' utterances. Where several people labelled one, the majority counts.

    Every fourth transcript is for development, and the rest for the figures.
    """
    labelled = defaultdict(list)
    for row in csv.DictReader(io.StringIO(read_text(path))):
        if row["interlocutor"] == "therapist" and (int(row["transcript_id"]) % 4 == 0) == development:
            labelled[row["transcript_id"], row["utterance_id"]].append(row)
    utterances = []
    for rows in labelled.values():
        kinds = [row["question_subtype"] for row in rows if row["question_exists"] == "True"]
        question = Counter(kinds).most_common(1)[0][0] if 2 * len(kinds) > len(rows) else None
        reflection = 2 * sum(row["reflection_exists"] == "True" for row in rows) > len(rows)
        utterances.append(Utterance(rows[0]["utterance_text"], question, reflection))
    return utterances


def unpunctuated(text: str) -> str:
    return " ".join(re.sub(r"[^\w\s]", " ", re.sub("['’]", "", text)).split())


def measure_annomi(model: VisitorModel, utterances: list[Utterance]) -> dict[str, Any]:
    readings = [model.labeller.read(each.text) for each in tqdm(utterances, "AnnoMI", disable=None)]
    bare = [
        model.labeller.read(unpunctuated(each.text))
        for each in tqdm(utterances, "AnnoMI, no punctuation", disable=None)
    ]
    asked = [each.question is not None for each in utterances]
    reflected = [each.reflection for each in utterances]
    kinds = [
        f"{each.question}_question" in reading.questions[-1].skills
        for each, reading in zip(utterances, readings, strict=True)
        if each.question and reading.questions
    ]
    return {
        "AnnoMI questions, no punctuation": agreement(asked, [reading.shows(*QUESTIONS) for reading in bare]),
        "AnnoMI questions": agreement(asked, [reading.shows(*QUESTIONS) for reading in readings]),
        "AnnoMI reflections": agreement(reflected, [reading.shows("reflect") for reading in readings]),
        "AnnoMI open against closed, agreed": share(kinds),
        "AnnoMI guard alarms": share([model.guard.fires(reading) for reading in readings]),
    }


def measure_esconv(model: VisitorModel, path: Path) -> dict[str, Any]:
    messages = [each for row, _ in read_json_lines(path) for each in row["dialog"] if each["speaker"] == "sys"]
    readings = [model.labeller.read(each["text"]) for each in tqdm(messages, "ESConv", disable=None)]
    figures: dict[str, Any] = {
        f"ESConv {' or '.join(strategies)}": agreement(
            [each["strategy"] in strategies for each in messages], [reading.shows(*labels) for reading in readings]
        )
        for strategies, labels in _STRATEGIES.items()
    }
    return figures | {"ESConv guard alarms": share([model.guard.fires(reading) for reading in readings])}
