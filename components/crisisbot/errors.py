"""Faults that the user can mend, shown as a message and not as a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class UserError(Exception):
    """The message says what is wrong and, where it can, what to do."""


@dataclass(frozen=True)
class Place:
    """A line of a file."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, message: str) -> UserError:
        return UserError(f"{self}: {message}")


def unknown(kind: str, value: str, known: Iterable[str]) -> str:
    """Word a complaint about `value`, with the nearest known value or else all of them."""
    choices = sorted(known)
    if nearest := get_close_matches(value, choices, n=1):
        return f"unknown {kind} '{value}'. Did you mean '{nearest[0]}'?"
    return f"unknown {kind} '{value}'. Known: {', '.join(choices[:25])}{', ...' * (len(choices) > 25)}"
