"""Reads `rubric.yml`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from crisisbot.corpus.model import RISKS
from crisisbot.corpus.yaml_file import YamlFile, mapping, number, one_of, text, texts
from crisisbot.errors import unknown


@dataclass(frozen=True)
class Item:
    text: str
    points: int
    skills: list[str] = field(default_factory=list)
    why: str = ""
    example: str = ""
    example_about_other: str = ""
    times: int = 1
    within: int | None = None
    after: str | None = None
    risk: list[str] = field(default_factory=lambda: list(RISKS))
    required: bool = False


@dataclass(frozen=True)
class Rubric:
    pass_score: int
    items: dict[str, Item]
    harms: dict[str, Item]  # by skill label


_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "text": text,
    "points": number,
    "skills": lambda value: [skill.lower() for skill in texts(value)],
    "why": text,
    "example": text,
    "example_about_other": text,
    "times": lambda value: max(1, number(value)),
    "within": number,
    "after": lambda value: text(value).lower(),
    "risk": lambda value: [one_of(RISKS)(risk) for risk in texts(value)],
    "required": lambda value: one_of(("yes", "no", "true", "false"))(value) in ("yes", "true"),
}


def read_rubric(path: Path) -> Rubric:
    file = YamlFile(path, ("pass_score", "items", "harms"))
    return Rubric(
        pass_score=file.get("pass_score", number),
        items=file.get("items", mapping(lambda value: _item(value, ("text", "points", "skills")))),
        harms=file.get("harms", mapping(lambda value: _item(value, ("text", "points"))), {}),
    )


def _item(value: Any, needed: tuple[str, ...]) -> Item:
    given = mapping(lambda entry: entry)(value)
    for key in given.keys() - _CONVERTERS.keys():
        raise ValueError(unknown("key", key, _CONVERTERS))
    if not all(given.get(key) for key in needed):
        raise ValueError(f"needs each of {', '.join(needed)}.")
    return Item(**{key: _CONVERTERS[key](entry) for key, entry in given.items()})
