"""Finds the counselor's own name, and a scenario's topics, in a text."""

import re
from collections import Counter, defaultdict
from functools import cache

from crisisbot.corpus.model import Bank, Persona

_COMMON = 25
_WORD = re.compile(r"\w+")
_ADJECTIVE_ENDINGS = ("ing", "ed", "ful", "ous", "able", "less")
_NAME = r"(?P<name>[^\W\d_]{2,20}(?:-[^\W\d_]{2,20})?)"
_ALONE = r"(?=\s*(?:$|[,.!;:)—–-]|(?:and|from|with|here|btw|by the way|one of|an?|i|i'm|im|what|whats|how)\b))"
_STATED = re.compile(rf"\b(?:my name(?:'?s| is)|(?<!to )call me|i go by) {_NAME}(?!['\w])", re.IGNORECASE)
_IMPLIED = (
    re.compile(
        rf"\b(?:i'?m|i am|this is|it'?s|you're (?:chatting|talking|texting) (?:with|to)) {_NAME}{_ALONE}", re.IGNORECASE
    ),
    re.compile(rf"(?:^|[,.!] |\b(?:hi|hey|hello) ){_NAME} here\b", re.IGNORECASE),
)


def ordinary_words(bank: Bank) -> Counter[str]:
    """How often the bank's counselors write each word in lower case. The more often, the less likely it is a name."""
    texts = " ".join(example.text for group in (*bank.counselor_texts(), bank.distress_examples) for example in group)
    return Counter(re.findall(r"\b[a-z]+\b", texts))


def counselor_name(text: str, persona: Persona, ordinary: Counter[str], introducing: bool) -> str | None:
    """The name that the counselor gives, or None in doubt: no name is better than "thanks, sorry"."""
    text = text.replace("’", "'")
    others = {name.lower() for full in persona.names for name in full.split()}
    for pattern in (_STATED, *_IMPLIED) if introducing else (_STATED,):
        for match in pattern.finditer(text):
            name, word = match["name"], match["name"].lower()
            if word in ("dr", "mr", "mrs", "ms", "miss", persona.name.lower()):
                continue
            if pattern is _STATED:
                certain = name.istitle() or not ordinary[word]
            elif name.istitle():
                certain = ordinary[word] < _COMMON and word not in others
            else:
                certain = not ordinary[word] and word not in others and not word.endswith(_ADJECTIVE_ENDINGS)
            if certain:
                return name.title() if name.islower() or name.isupper() else name
    return None


def identity_in(line: str, persona: Persona) -> list[str]:
    """Which of name, age and location a visitor's line states."""
    line = line.lower().replace("{visitor}", persona.name.lower())
    values = {"name": persona.name, "age": str(persona.age or ""), "location": persona.location.partition(",")[0]}
    return [fact for fact, value in values.items() if value and _whole(value.lower()).search(line)]


def topics_in(text: str, persona: Persona) -> list[str]:
    plain = text.replace("’", "'").lower()
    words = _WORD.findall(plain)
    starts = _topics_by_first_word(tuple((topic, *each) for topic, each in persona.topics.items()))
    possible = starts.keys() & {*words, *(word[:-1] for word in words if word[-1] == "s"), ""}
    phrases = ((word, *each) for word in possible for each in starts[word])
    found = {topic for word, topic, phrase in phrases if phrase == word != "" or _whole(phrase).search(plain)}
    return [topic for topic in persona.topics if topic in found]


@cache
def _topics_by_first_word(topics: tuple[tuple[str, ...], ...]) -> dict[str, list[tuple[str, str]]]:
    starts = defaultdict(list)
    for topic, *phrases in topics:
        for phrase in map(str.lower, phrases):
            starts["".join(_WORD.findall(phrase)[:1])].append((topic, phrase))
    return dict(starts)


@cache
def _whole(word: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(word)}s?\b")
