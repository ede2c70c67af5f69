"""The bank's YAML files, read with checked values and with line numbers in every complaint."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

import yaml

from crisisbot.corpus.entries import read_text
from crisisbot.errors import Place, unknown

FORMAT = 1
T = TypeVar("T")


class YamlFile:
    """A YAML mapping whose faults are reported with their line. Every scalar is read as text, so `no` stays a word."""

    def __init__(self, path: Path, keys: Collection[str]) -> None:
        self._path = str(path)
        text = read_text(path)
        try:
            root = yaml.compose(text, yaml.CBaseLoader)
            values = yaml.load(text, yaml.CBaseLoader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or "this is not YAML"
            place = Place(self._path, mark.line + 1 if mark else 1)
            raise place.error(f"{problem}. Check the indentation, and put text with a colon in quotes.") from error
        if root is None or not isinstance(values, dict):
            raise Place(self._path, 1).error("expected lines such as 'format: 1'.")
        self._values = {key.lower(): value for key, value in values.items()}
        self._lines = {key.value.lower(): key.start_mark.line + 1 for key, _ in root.value}
        self.get("format", one_of([str(FORMAT)]))
        for key in self._values.keys() - {"format", *keys}:
            raise self._place(key).error(unknown("key", key, keys))

    def get(self, key: str, convert: Callable[[Any], T], default: T | None = None) -> T:
        if self._values.get(key, "") == "":
            if default is None:
                raise self._place(key).error(f"'{key}:' is missing.")
            return default
        try:
            return convert(self._values[key])
        except ValueError as error:
            raise self._place(key).error(f"'{key}': {error}") from error

    def _place(self, key: str) -> Place:
        return Place(self._path, self._lines.get(key, 1))


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("expected text. Put it in quotes if it has a colon or brackets.")
    return value.strip()


def texts(value: Any) -> list[str]:
    items = value if isinstance(value, list) else text(value).split(",")
    return [text(item) for item in items if item]


def number(value: Any) -> int:
    if not text(value).isdecimal() or int(value) > 100:
        raise ValueError(f"expected a whole number from 0 to 100, not '{value}'.")
    return int(value)


def one_of(choices: Collection[str]) -> Callable[[Any], str]:
    def convert(value: Any) -> str:
        if text(value).lower() not in choices:
            raise ValueError(unknown("value", value, choices))
        return text(value).lower()

    return convert


def mapping(convert_value: Callable[[Any], T]) -> Callable[[Any], dict[str, T]]:
    def convert(value: Any) -> dict[str, T]:
        if not isinstance(value, dict):
            raise ValueError("expected indented 'id: ...' lines below it.")
        converted = {}
        for key, item in value.items():
            try:
                converted[key.lower()] = convert_value(item)
            except ValueError as error:
                raise ValueError(f"'{key}': {error}") from error
        return converted

    return convert
