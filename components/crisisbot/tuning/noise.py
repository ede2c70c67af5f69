"""Roughens a training text the way that hurried typing does."""

import random
import re

from crisisbot.coaching.sentences import asks_by_mark_alone

_SHORTHAND = {"you": "u", "your": "ur", "are": "r", "because": "bc", "please": "pls", "about": "abt", "okay": "ok"}


def roughened(text: str, rng: random.Random) -> str:
    if rng.random() < 0.4 and not asks_by_mark_alone(text):
        text = re.sub(r"[^\w\s]", lambda mark: "" if mark[0] in "'’" else " ", text)
    words = text.split() or [text]
    if rng.random() < 0.08:
        words = [_SHORTHAND.get(word.lower(), word) for word in words]
    if rng.random() < 0.15:
        index = rng.randrange(len(words))
        words[index] = _mistyped(words[index], rng)
    return " ".join(words)


def _mistyped(word: str, rng: random.Random) -> str:
    if len(word) < 4:
        return word
    at = rng.randrange(1, len(word) - 1)
    slips = (word[at + 1], word[at + 1] + word[at], word[at] * 2 + word[at + 1])
    return word[:at] + rng.choice(slips) + word[at + 2 :]
