"""Roughens a training text the way that hurried typing does."""

import random
import re

_SHORTHAND = {"you": "u", "your": "ur", "are": "r", "because": "bc", "please": "pls", "about": "abt", "okay": "ok"}
_VERBS = "am|are|r|is|was|were|do|does|did|have|has|had|can|could|will|would|should|shall|may|might"
_ASKING = re.compile(
    rf"\b(?:wh(?:at|o|en|ere|y|ich)|how|any\w*|ever|wonder\w*)|(?:^|[,.!?] |\b(?:and|so|but) )(?:{_VERBS})(?:n't)?\b",
    re.IGNORECASE,
)


def roughened(text: str, rng: random.Random) -> str:
    # "You live alone?" asks by its question mark alone, and without it would be a statement labelled as a question.
    if rng.random() < 0.4 and ("?" not in text or _ASKING.search(text)):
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
