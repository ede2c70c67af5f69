"""Cuts a typed message into sentences."""

import re

_BOUNDARY = re.compile(
    r"(?:(?<=[.!?…])|(?<=[.!?][\"”)]))(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\b[ap]\.m\.)(?<!\be\.g\.)\s+|\s*\n\s*|(?<=\?)(?=\w)",
    re.IGNORECASE,
)
_MOST = 20


def split_sentences(text: str) -> list[str]:
    """At most 20 pieces, which together hold every word of the text."""
    sentences = [piece for piece in _BOUNDARY.split(text.strip()) if any(map(str.isalnum, piece))] or [text]
    size = -(-len(sentences) // _MOST)
    return [" ".join(sentences[start : start + size]) for start in range(0, len(sentences), size)]
