"""The chance that each card makes sense as the reply, from similarities, skill labels and the state."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from crisisbot.coaching.skills import RISK_QUESTIONS, Sentence, pieces
from crisisbot.corpus.model import Persona
from crisisbot.encoders.base import Vectors, unit
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.retrieval.cards import CardIndex
from crisisbot.retrieval.context import WINDOW, reply_queries
from crisisbot.visitor.acts import ActModel
from crisisbot.visitor.deck import Deck, traits_of
from crisisbot.visitor.mentions import topics_in
from crisisbot.visitor.record import Record
from crisisbot.visitor.responder import Prompt

ACTED, MOVE = "role-play", "move:"
Features = dict[str, np.ndarray]
# A reply written for one of these skills rarely fits a message without it.
_TELLING = {"dismiss", "advise", "apologize", "close", "greet", "self_disclose", "inform", "resource", "safety_plan"}


@dataclass(frozen=True)
class Blend:
    """A logistic model over the features, with weights for questions, for statements, and for role-plays' lines."""

    weights: dict[str, dict[str, float]]

    @classmethod
    def load(cls, path: Path) -> "Blend":
        return cls(json.loads(path.read_text()))

    def chances(self, features: Features, priors: np.ndarray | float, kind: str) -> np.ndarray:
        weights = [self.weights[kind].get(name, 0.0) for name in features]
        return np.asarray(
            expit(priors + np.dot(np.array(weights, np.float32), np.array([*features.values()], np.float32)))
        )

    def priors(self, deck: Deck, kind: str) -> np.ndarray:
        """The replies to some moves survive a loose match better than others, in every scenario."""
        weights = self.weights[kind]
        return deck.moves.weigh({name.removeprefix(MOVE): weights[name] for name in weights if name.startswith(MOVE)})


def kind_of(focus: Sentence) -> str:
    return "question" if focus.is_question else "statement"


class Ranker:
    def __init__(
        self, index: CardIndex, deck: Deck, persona: Persona, encoder: OnnxEncoder, blend: Blend, acts: ActModel
    ) -> None:
        self.acts = acts
        self.index, self.deck, self.persona, self.encoder, self.blend = index, deck, persona, encoder, blend
        self.priors = {kind: blend.priors(deck, kind) for kind in ("question", "statement")}
        self.is_beat = deck.answering("move_on")


class Ranking:
    """The cards that are worth weighing for one message. Arrays here have an entry for each of `rows`."""

    def __init__(self, ranker: Ranker, prompt: Prompt) -> None:
        self._ranker, self._prompt, self._deck = ranker, prompt, ranker.deck
        self._texts = pieces(prompt.reading.text)
        vectors = ranker.encoder.encode(self._texts)
        self.vector = vectors[0]
        self.rows, self._matches = ranker.index.by_call(vectors)
        self.has_acted = not isinstance(self.rows, slice)
        self.said_before = ranker.index.among(prompt.state.cards, self.rows)
        self._context = self._earlier_vectors()
        queries = reply_queries(np.array([*self._context, self.vector]), ranker.encoder.projection)
        said = self._context[1::2] or [np.zeros_like(self.vector)]
        self._by_line = ranker.index.by_line(np.array([*queries, *(said if self.has_acted else said[-1:])]), self.rows)
        self._shared = self._shared_features()

    def chances(self, focus: Sentence) -> np.ndarray:
        blend, features, kind = self._ranker.blend, self.features(focus), kind_of(focus)
        chances = blend.chances(features, self._ranker.priors[kind][self.rows], kind)
        if self.has_acted:
            chances = np.where(self._deck.is_acted[self.rows], blend.chances(features, 0, ACTED), chances)
        return chances

    def features(self, focus: Sentence) -> Features:
        """`focus` is the sentence that the reply should answer above all."""
        by_whole, by_focus = self._matches[0], self._matches[self._texts.index(focus.text)]
        match = (by_whole + by_focus) / 2
        features = self._shared | {
            "focus": by_focus,
            "lead": match - match.max(),
            "strong": np.maximum(0, match - 0.6),
            "skills": self._deck.skills.weigh(focus.skills, self.rows) / max(1, len(focus.skills)),
            "own_match": self._shared["own_cues"] * match,
        }
        return features | self._acted_features(focus, features) if self.has_acted else features

    def echoes(self) -> np.ndarray:
        """Where there are role-plays, how close each card comes to one of the visitor's recent lines."""
        return np.asarray(self._by_line[2:].max(axis=0))

    def _shared_features(self) -> Features:
        deck, rows, index = self._deck, self.rows, self._ranker.index
        reading, state = self._prompt.reading, self._prompt.state
        reply, in_context, follows = self._by_line[[0, 1, -1]]
        named = topics_in(reading.text, state.persona)
        about_named = deck.about.sum(named, rows)
        ages = {subject: len(state.turns) - turn for subject, turn in state.raised.items()}
        fresh, recent = ([subject for subject, age in ages.items() if age <= most] for most in (1, 2))
        return {
            "bias": np.ones(len(reply)),
            "whole": self._matches[0],
            "any_sentence": self._matches[-max(1, len(self._texts) - 1) :].max(axis=0),
            "reply": reply,
            "in_context": in_context,
            "follows": follows,
            "words": index.words.scores(reading.text, rows),
            "answers_question": deck.answers_question[rows],
            "unmet_skills": deck.skills.sum(_TELLING - reading.skills.keys(), rows),
            "unasked_risk": deck.acts.column("answer_risk", rows) * (not reading.shows(*RISK_QUESTIONS)),
            "for_start": deck.skills.column("greet", rows) * (not state.turns),
            "own_cues": deck.has_no_move[rows],
            "story_beat": self._ranker.is_beat[rows],
            "named": about_named / max(1, len(named)),
            "ignores_named": (about_named == 0) & bool(named),
            "fresh": deck.about.any(fresh, rows),
            "needs_fresh": deck.needs.any(fresh, rows),
            "needs_stale": (deck.need_counts[rows] > 0) & ~deck.needs.any(recent, rows),
            "said_before": self.said_before,
        }

    def _acted_features(self, focus: Sentence, features: Features) -> Features:
        """A role-play's line was written for one message, and may lean on it or on the line before it."""
        deck, rows, reading = self._deck, self.rows, self._prompt.reading
        assert isinstance(rows, np.ndarray)
        last_line = self._context[-1] if self._context else np.zeros_like(self.vector)
        before = np.where(deck.is_acted[rows], np.maximum(rows - 1, rows[deck.is_acted[rows]][:1].sum()), rows)
        asks, was_asked = float(focus.is_question), deck.answers_question[rows]
        heard = traits_of(f"{self._prompt.last_line} {reading.text}")
        return {
            "same_before": self._ranker.index.by_line(last_line[None], before)[0],
            "same_form": asks * was_asked + (1 - asks) * (1 - was_asked),
            "asks": asks * features["bias"],
            "focus_asks": asks * features["focus"],
            "yes_or_no_to_open": deck.traits.column("yes or no", rows) * ("open_question" in focus.skills),
            "yes_or_no": deck.traits.column("yes or no", rows),
            "stray_pronoun": deck.traits.any({"he", "she"} - heard, rows),
            "same_pronoun": deck.traits.any({"he", "she"} & traits_of(reading.text), rows),
            "short": deck.traits.column("short", rows),
        }

    def _earlier_vectors(self) -> list[Vectors]:
        """Asks for the same batches as when the turns were new, so the encoder has them remembered."""
        state, encoder, kept = self._prompt.state, self._ranker.encoder, WINDOW // 2
        vectors = []
        for turn, record in zip(state.turns[-kept:], state.records[-kept:], strict=True):
            vectors += [encoder.encode(pieces(turn.counselor, state.persona.name))[0], self._said(turn.visitor, record)]
        return vectors

    def _said(self, text: str, record: Record) -> Vectors:
        """A reply that was made of cards has its lines' vectors stored."""
        index = self._ranker.index
        rows = [row for key in record.lines[: len(record.cards)] for row in index.line_rows(key)[-1:]]
        if not rows or len(rows) < len(record.lines[: len(record.cards)]):
            return np.asarray(self._ranker.encoder.encode(pieces(text))[0])
        return index.line_vectors[rows[0]] if len(rows) == 1 else unit(index.line_vectors[rows].sum(axis=0))
