"""Teaches which reply follows a context, from whole conversations."""

import random
from collections.abc import Iterable

import torch

from crisisbot.corpus.model import Conversation
from crisisbot.corpus.names import without_names
from crisisbot.corpus.transcripts import joined
from crisisbot.retrieval.context import WINDOW, mixing
from crisisbot.tuning.contrast import matching_loss
from crisisbot.tuning.student import Student

_CHATS_PER_STEP = 10


class ConversationLesson(torch.nn.Module):
    """Each message of a stretch is encoded once, and serves both as a reply and as context for later ones."""

    def __init__(self, conversations: Iterable[Conversation]) -> None:
        super().__init__()
        self._chats = []
        for conversation in conversations:
            messages = joined(conversation)
            texts = [without_names(message.text) for message in messages]
            texts = texts[1:] if messages and messages[0].speaker == "visitor" else texts
            if len(texts) >= 2:
                self._chats.append(texts)
        self.steps_per_epoch = sum(map(len, self._chats)) / (_CHATS_PER_STEP * (WINDOW + 1))

    def forward(self, student: Student, rng: random.Random) -> torch.Tensor:
        stretches = []
        for chat in rng.sample(self._chats, min(_CHATS_PER_STEP, len(self._chats))):
            last_start = max(0, len(chat) // 2 - (WINDOW + 1) // 2)
            # Overshooting and clipping shows a chat's two ends as often as its middle.
            start = 2 * min(max(rng.randint(-3, last_start + 3), 0), last_start)
            stretches.append(chat[start : start + WINDOW + 1])
        vectors = student([text for stretch in stretches for text in stretch])
        contexts, replies = [], []
        for stretch in vectors.split([len(stretch) for stretch in stretches]):
            for index in range(1, len(stretch), 2):
                contexts.append((student.tensor(mixing(index)) @ stretch[:index]).flatten())
                replies.append(stretch[index])
        # A context holds its earlier replies. Counting those as wrong would teach it to avoid its own subject.
        chats = student.tensor([number for number, stretch in enumerate(stretches) for _ in range(len(stretch) // 2)])
        earlier = (chats[:, None] == chats).tril()
        return matching_loss(torch.stack(contexts) @ student.projection, torch.stack(replies), earlier)
