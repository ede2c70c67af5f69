"""A corpus as training, development and test conversations, and as the context-reply pairs in them."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from crisisbot.corpus.bank import is_bank, read_bank
from crisisbot.corpus.model import Conversation
from crisisbot.corpus.names import without_names
from crisisbot.corpus.transcripts import joined, read_transcripts
from crisisbot.errors import UserError


@dataclass(frozen=True)
class Pair:
    """`context` alternates between the speakers and ends with the counselor's message."""

    context: tuple[str, ...]
    reply: str
    conversation: str


@dataclass(frozen=True)
class Split:
    train: list[Conversation]
    dev: list[Conversation]
    test: list[Conversation]


def pairs_of(conversations: Iterable[Conversation]) -> list[Pair]:
    pairs = []
    for conversation in conversations:
        messages = joined(conversation)
        texts = tuple(without_names(message.text) for message in messages)
        for index, message in enumerate(messages):
            if index and message.speaker == "visitor":
                pairs.append(Pair(texts[:index], message.text, conversation.id))
    return pairs


def read_split(corpus: Path, seed: int = 0) -> Split:
    """Keep the split of a folder with train.jsonl and test.jsonl; else split 80/10/10 by conversation."""
    if is_bank(corpus):
        return _split([chat for scenario in read_bank(corpus).scenarios.values() for chat in scenario.roleplays], seed)
    files = [corpus] if corpus.is_file() else sorted(corpus.glob("*.jsonl"))
    if not files:
        raise UserError(f"{corpus}: expected a bank, a .jsonl transcript file, or a folder of such files.")
    parts = {file.stem.lower(): read_transcripts(file) for file in files}
    if "train" in parts and "test" in parts:
        return Split(parts["train"], parts.get("valid") or parts.get("dev", []), parts["test"])
    return _split([chat for chats in parts.values() for chat in chats], seed)


def _split(conversations: Sequence[Conversation], seed: int) -> Split:
    if len(conversations) < 3:
        raise UserError(f"a split needs at least 3 conversations, and the corpus has {len(conversations)}.")
    shuffled = random.Random(seed).sample(conversations, len(conversations))
    tenth = max(1, round(len(shuffled) / 10))
    return Split(shuffled[2 * tenth :], shuffled[tenth : 2 * tenth], shuffled[:tenth])
