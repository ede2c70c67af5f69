"""Reads `rubric.yml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from crisisbot.corpus.model import RISKS
from crisisbot.corpus.yaml_file import YamlFile, mapping, number, one_of, text, texts
from crisisbot.errors import unknown


@dataclass(frozen=True)
class Item:
    text: str
    skills: list[str]
    points: int
    times: int = 1
    within: int | None = None
    risk: list[str] | None = None
    required: bool = False


@dataclass(frozen=True)
class Rubric:
    pass_score: int
    items: dict[str, Item]


_CONVERTERS: dict[str, Any] = {
    "text": text,
    "skills": lambda value: [skill.strip().lower() for skill in texts(value)],
    "points": number,
    "times": lambda value: max(1, number(value)),
    "within": number,
    "risk": lambda value: [one_of(RISKS)(risk) for risk in texts(value)],
    "required": lambda value: one_of(("yes", "no", "true", "false"))(value) in ("yes", "true"),
}


def read_rubric(path: Path) -> Rubric:
    file = YamlFile(path, ("pass_score", "items"))
    return Rubric(file.get("pass_score", number), file.get("items", mapping(_item)))


def _item(value: Any) -> Item:
    given = mapping(lambda entry: entry)(value)
    for key in given.keys() - _CONVERTERS.keys():
        raise ValueError(unknown("key", key, _CONVERTERS))
    if not {"text", "skills", "points"} <= given.keys():
        raise ValueError("every item needs 'text', 'skills' and 'points'.")
    return Item(**{key: _CONVERTERS[key](entry) for key, entry in given.items()})
