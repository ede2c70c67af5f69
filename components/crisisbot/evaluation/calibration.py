"""Fits the ranker's blend to ratings of its best few candidates on development chats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from crisisbot.corpus.model import Conversation
from crisisbot.corpus.names import fill_names
from crisisbot.errors import UserError
from crisisbot.evaluation.ratings import Context, Ratings
from crisisbot.evaluation.visitor_metrics import context_of
from crisisbot.storage import SHIPPED_BLEND
from crisisbot.visitor.card_responder import next_beat
from crisisbot.visitor.deck import move_shares
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.hand import Hand
from crisisbot.visitor.ranker import ACTED, MOVE, Blend, kind_of
from crisisbot.visitor.replay import replay

_SHOWN = 5
_CONSIDERED = 60
# A generic reply makes sense, but a specific one is worth more.
_WORTH = {"Y": 1.0, "G": 0.7, "N": 0.0, "U": 0.0}


@dataclass(frozen=True)
class Candidate:
    context: Context
    kind: str
    rank: int
    replies: list[str]
    features: dict[str, float]


def candidates(engine: Engine, chats: Sequence[Conversation]) -> Iterator[Candidate]:
    for chat in chats:
        for step in replay(engine, chat).steps:
            if step.reply.record.kind != "reply":
                continue
            persona, context = step.state.persona, context_of(step)
            prompt, _ = engine.hear(step.state, engine.model.labeller.read(context[1], persona.name))
            ranker = engine.model.ranker(persona.id)
            hand = Hand(ranker, prompt)
            features = hand.ranking.features(hand.focus)
            kind = ACTED if hand.ranking.has_acted else kind_of(hand.focus)
            eligible = ranker.deck.is_acted if kind == ACTED else ranker.deck.is_rankable
            allowed = np.flatnonzero(hand.allowed & eligible[hand.ranking.rows])
            ranked = allowed[np.argsort(-hand.chances[allowed])][:_CONSIDERED].tolist()
            # A story beat has no cues to match, so it would never be shown, and never learn its place.
            if kind == "statement" and (beat := next_beat(hand)) is not None:
                ranked = list(dict.fromkeys([*ranked[: _SHOWN - 1], beat, *ranked]))
            for rank, number in enumerate(ranked):
                lines = hand.card(number).lines
                replies = [fill_names(line.text, persona.name, prompt.state.counselor_name) for line in lines]
                values = {name: float(column[number]) for name, column in features.items()}
                values |= {MOVE + move: share for move, share in move_shares(hand.card(number)).items()}
                yield Candidate(context, kind, rank, replies, values)


def to_rate(found: Sequence[Candidate], ratings: Ratings) -> Iterator[tuple[Context, str]]:
    for each in found:
        if each.rank < _SHOWN and not any(ratings.vote(each.context, reply) for reply in each.replies):
            yield each.context, each.replies[0]


def fit_blend(found: Sequence[Candidate], ratings: Ratings) -> Blend:
    """The shipped blend, with new weights for each kind of candidate that was found."""
    weights = Blend.load(SHIPPED_BLEND).weights
    for kind in dict.fromkeys(each.kind for each in found):
        rated = [
            (each.features, _WORTH[vote])
            for each in found
            for reply in each.replies
            if each.kind == kind and (vote := ratings.vote(each.context, reply))
        ]
        if len(rated) < 200:
            raise UserError(
                f"only {len(rated)} replies of the kind '{kind}' are rated. Write sheets with --sheets and rate them."
            )
        columns = DictVectorizer(sparse=False)
        rows, worth = columns.fit_transform([row for row, _ in rated]), np.array([worth for _, worth in rated])
        model = LogisticRegression(C=3, fit_intercept=False, max_iter=2000)
        model.fit(np.vstack([rows, rows]), [1] * len(rows) + [0] * len(rows), np.concatenate([worth, 1 - worth]))
        weights[kind] = {
            name: round(float(weight), 3) for name, weight in zip(columns.feature_names_, model.coef_[0], strict=True)
        }
    return Blend(weights)
