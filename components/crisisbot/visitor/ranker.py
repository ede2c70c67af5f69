"""The chance that each card makes sense as the reply, from similarities, skill labels and the state."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from crisisbot.coaching.skills import QUESTIONS, RISK_QUESTIONS, Sentence, pieces
from crisisbot.corpus.model import Card, Persona
from crisisbot.encoders.base import Vectors
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.retrieval.cards import CardIndex
from crisisbot.retrieval.context import WINDOW, reply_query
from crisisbot.visitor.mentions import topics_in
from crisisbot.visitor.responder import Prompt

Features = dict[str, np.ndarray]
# A reply written for one of these skills rarely fits a message without it.
_TELLING = ("dismiss", "advise", "apologize", "close", "greet", "self_disclose", "inform", "resource", "safety_plan")


@dataclass(frozen=True)
class Blend:
    """A logistic model over the features, with one set of weights for questions and one for statements."""

    weights: dict[str, dict[str, float]]

    @classmethod
    def load(cls, path: Path) -> "Blend":
        return cls(json.loads(path.read_text()))

    def chances(self, features: Features, priors: np.ndarray, kind: str) -> np.ndarray:
        weights = self.weights[kind]
        return np.asarray(expit(priors + sum(weights.get(name, 0.0) * column for name, column in features.items())))

    def priors(self, cards: Sequence[Card], kind: str) -> np.ndarray:
        """The replies to some moves survive a loose match better than others, in every scenario."""
        return np.array(
            [
                sum(self.weights[kind].get(name, 0.0) * share for name, share in move_features(card).items())
                for card in cards
            ]
        )


def move_features(card: Card) -> dict[str, float]:
    return {f"move:{move}": 0.3 / len(card.moves) for move in card.moves}


def kind_of(focus: Sentence) -> str:
    return "question" if focus.is_question else "statement"


class Ranker:
    def __init__(self, index: CardIndex, persona: Persona, encoder: OnnxEncoder, blend: Blend) -> None:
        self.index, self._persona, self._encoder, self._blend = index, persona, encoder, blend
        cards = index.cards
        self._priors = {kind: blend.priors(cards, kind) for kind in blend.weights}
        self._labels = sorted({label for shares in index.skills for label in shares})
        self._skills = np.array([[shares.get(label, 0.0) for label in self._labels] for shares in index.skills])
        self._asked = np.array(
            [min(1.0, sum(shares.get(label, 0.0) for label in QUESTIONS)) for shares in index.skills]
        )
        self._subjects = [*persona.facts, *persona.topics]
        spoken_of = [
            {*card.needs, *card.tells, *topics_in(" ".join(line.text for line in card.lines), persona)}
            for card in cards
        ]
        self._about = np.array([[subject in subjects for subject in self._subjects] for subjects in spoken_of], float)
        self._needs = np.array([[subject in card.needs for subject in self._subjects] for card in cards], float)
        self._own = np.array([not card.moves for card in cards], float)
        # These answer a risk question and nothing else. "What time is it at?" must not get one.
        asked_for = [sum(shares.get(label, 0.0) for label in RISK_QUESTIONS) for shares in index.skills]
        self.answers_risk = np.array(asked_for) >= 0.8
        self._tells_risk = np.array([card.act == "answer_risk" for card in cards], float)
        self._for_start = np.array([shares.get("greet", 0.0) for shares in index.skills])
        self._beat = np.array(["move_on" in card.moves for card in cards], float)

    def chances(self, prompt: Prompt, focus: Sentence) -> np.ndarray:
        return self._blend.chances(self.features(prompt, focus), self._priors[kind_of(focus)], kind_of(focus))

    def features(self, prompt: Prompt, focus: Sentence) -> Features:
        """`focus` is the sentence that the reply should answer above all."""
        context = self._context(prompt)
        texts = pieces(prompt.reading.text)
        vectors = self._encoder.encode(texts)
        whole, part = vectors[0], vectors[texts.index(focus.text)]
        by_whole = self._matches(whole)
        by_focus = by_whole if len(texts) == 1 else self._matches(part)
        by_rest = [
            self._matches(vector) for text, vector in zip(texts[1:], vectors[1:], strict=True) if text != focus.text
        ]
        match = (by_whole + by_focus) / 2
        projection = self._encoder.projection
        reply = self.index.by_line(reply_query(whole[None], projection))
        return {
            "bias": np.ones(len(match)),
            "whole": by_whole,
            "focus": by_focus,
            "any_sentence": np.max([by_focus, *by_rest], axis=0),
            "lead": match - match.max(),
            "strong": np.maximum(0, match - 0.6),
            "reply": reply,
            "in_context": self.index.by_line(reply_query(np.vstack([*context, whole]), projection)),
            "follows": self.index.by_line(context[-1]) if context else np.zeros(len(match)),
            "words": self.index.by_word(prompt.reading.text),
            "skills": self._skills
            @ [focus.skills.get(label, 0.0) for label in self._labels]
            / max(1, len(focus.skills)),
            "answers_question": self._asked,
            "unmet_skills": self._skills
            @ [label not in prompt.reading.skills and label in _TELLING for label in self._labels],
            "unasked_risk": self._tells_risk * (not prompt.reading.shows(*RISK_QUESTIONS)),
            "for_start": self._for_start * (not prompt.state.turns),
            "own_cues": self._own,
            "own_match": self._own * match,
            "story_beat": self._beat,
            **self._subject_features(prompt),
        }

    def _matches(self, vector: Vectors) -> np.ndarray:
        return np.maximum(self.index.by_cue(vector), self.index.by_move(vector))

    def _context(self, prompt: Prompt) -> list[Vectors]:
        """Asks for the same batches as when the turns were new, so the encoder has them remembered."""
        turns = prompt.state.turns[-(WINDOW // 2) :]
        batches = [
            batch for turn in turns for batch in (pieces(turn.counselor, self._persona.name), [turn.visitor or ""])
        ]
        return [self._encoder.encode(batch)[0] for batch in batches]

    def _subject_features(self, prompt: Prompt) -> Features:
        state = prompt.state
        named = np.isin(self._subjects, topics_in(prompt.reading.text, self._persona)).astype(float)
        ages = np.array([len(state.turns) - state.raised.get(subject, -99) for subject in self._subjects])
        fresh = (ages <= 1).astype(float)
        needs_any = self._needs.any(axis=1)
        return {
            "named": self._about @ named / max(1, named.sum()),
            "ignores_named": named.any() * (self._about @ named == 0).astype(float),
            "fresh": np.minimum(1, self._about @ fresh),
            "needs_fresh": np.minimum(1, self._needs @ fresh),
            "needs_stale": needs_any * (self._needs @ (ages <= 2) == 0).astype(float),
            "said_before": np.array([card.id in state.cards for card in self.index.cards], float),
        }
