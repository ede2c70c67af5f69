"""Finds the counselor's own name, and a scenario's topics, in a text."""

import re
from collections.abc import Collection
from functools import cache

from crisisbot.corpus.model import Bank, Persona

_NAME = r"(?P<name>[^\W\d_]{2,20}(?:-[^\W\d_]{2,20})?)"
_ALONE = r"(?=\s*(?:$|[,.!;:)—–-]|(?:and|from|with|here|btw|by the way|one of|an?|i|i'm|im|what|whats|how)\b))"
_STATED = re.compile(rf"\b(?:my name(?:'?s| is)|(?<!to )call me|i go by) {_NAME}(?!['\w])", re.IGNORECASE)
_IMPLIED = (
    re.compile(
        rf"\b(?:i'?m|i am|this is|it'?s|you're (?:chatting|talking|texting) (?:with|to)) {_NAME}{_ALONE}", re.IGNORECASE
    ),
    re.compile(rf"(?:^|[,.!] |\b(?:hi|hey|hello) ){_NAME} here\b", re.IGNORECASE),
)


def ordinary_words(bank: Bank) -> set[str]:
    """Words that the bank's counselors write in lower case, and so are unlikely to be a name."""
    texts = " ".join(example.text for group in (*bank.counselor_texts(), bank.distress_examples) for example in group)
    return set(re.findall(r"\b[a-z]+\b", texts))


def counselor_name(text: str, persona: Persona, ordinary: Collection[str], introducing: bool) -> str | None:
    """The name that the counselor gives, or None in doubt: no name is better than "thanks, sorry"."""
    text = text.replace("’", "'")
    others = {name.lower() for full in (persona.name, *persona.names) for name in full.split()}
    for pattern in (_STATED, *_IMPLIED) if introducing else (_STATED,):
        for match in pattern.finditer(text):
            name = match["name"]
            word = name.lower()
            if word in ("dr", "mr", "mrs", "ms", "miss", persona.name.lower()):
                continue
            if pattern is _STATED:
                certain = name.istitle() or word not in ordinary
            else:
                looks_like_name = name.istitle() or not word.endswith(("ing", "ed", "ful", "ous", "able", "less"))
                certain = looks_like_name and word not in ordinary and word not in others
            if certain:
                return name.title() if name.islower() or name.isupper() else name
    return None


def topics_in(text: str, persona: Persona) -> list[str]:
    plain = text.replace("’", "'")
    return [topic for topic, words in persona.topics.items() if words and _any_of(tuple(words)).search(plain)]


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})s?\b", re.IGNORECASE)
