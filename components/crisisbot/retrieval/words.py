"""Which cards share words with a message. This catches the names and objects that a vector blurs."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

import numpy as np

from crisisbot.encoders.base import Arrays, Vectors

# A word in more texts than this says nothing, and is slow to count.
_COMMON_WORD = 5000


def word_arrays(texts: Iterable[str]) -> Arrays:
    found = defaultdict(list)
    for number, text in enumerate(texts):
        for word in _stems(text):
            found[word].append(number)
    postings = {word: found[word] for word in sorted(found) if len(found[word]) <= _COMMON_WORD}
    return {
        "words": np.array([*postings], str),
        "postings": np.fromiter(chain.from_iterable(postings.values()), np.int32),
        "first_postings": np.cumsum([0, *map(len, postings.values())]),
    }


class WordIndex:
    def __init__(self, arrays: Arrays, size: int) -> None:
        self._size, self._postings = size, arrays["postings"]
        starts = arrays["first_postings"].tolist()
        self._spans = dict(zip(arrays["words"].tolist(), map(slice, starts, starts[1:]), strict=True))

    def scores(self, text: str, rows: slice | np.ndarray) -> Vectors:
        """The rarer the shared words, the higher."""
        postings = [self._postings[self._spans[word]] for word in sorted(_stems(text)) if word in self._spans]
        rarities = [math.log(self._size / len(numbers)) ** 2 for numbers in postings]
        weights = np.repeat(rarities, [len(numbers) for numbers in postings]) if postings else None
        scores = np.bincount(np.concatenate([np.zeros(0, int), *postings]), weights, self._size)
        return np.asarray(scores[rows] / (sum(rarities) + 11))


def _stems(text: str) -> set[str]:
    return set(map(_stem, re.findall(r"\w{2,}", text.lower())))


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word)[:6]
