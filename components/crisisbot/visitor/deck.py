"""What never changes about a scenario's cards, as arrays with an entry for each, so that a turn loops over none."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from crisisbot.coaching.skills import IDENTITY_QUESTIONS, QUESTIONS, RISK_QUESTIONS
from crisisbot.corpus.model import TRUST_RANGES, Card, Example, Move, Persona
from crisisbot.encoders.base import Arrays
from crisisbot.errors import Place
from crisisbot.retrieval.cards import Rows
from crisisbot.visitor.mentions import topics_in
from crisisbot.visitor.playable import Playable
from crisisbot.visitor.table import ALL, Table, table_arrays

_HE, _SHE = {"he", "hes", "him", "his"}, {"she", "shes", "her"}
_YES_OR_NO = {"yes", "yeah", "ya", "yep", "no", "nope", "nah", "ok", "okay", "sure"}
_NOWHERE = Place("model", 0)


def deck_arrays(piles: Playable, persona: Persona, moves: Mapping[str, Move], stands_for: np.ndarray) -> Arrays:
    cards, acted = piles.cards, piles.always
    worded = {"move_on", *(name for name, move in moves.items() if move.wordings)}
    by_move = {name: _skill_shares(move.wordings) for name, move in moves.items()}
    texts = (" ".join(line.text for line in card.lines) for card in cards)
    tables: dict[str, Iterable[Collection[str]]] = {
        "acts": ((card.act,) for card in cards),
        "stages": (card.stages for card in cards),
        "tells": (card.tells for card in cards),
        "needs": (card.needs for card in cards),
        "unless": (card.unless for card in cards),
        "trust": ((card.trust,) for card in cards),
        "moves": (move_shares(card) for card in cards),
        "skills": (_skills(card, by_move) for card in cards),
        "about": ((*c.needs, *c.tells, *topics_in(t, persona)) for c, t in zip(cards, texts, strict=True)),
        "traits": (sorted(traits_of(card.lines[0].text)) if n >= acted else () for n, card in enumerate(cards)),
    }
    written = [_written(card) for card in cards]
    return {
        **{name: array for title, rows in tables.items() for name, array in table_arrays(title, rows).items()},
        "cards": np.frombuffer(b"".join(written), np.uint8),
        "first_bytes": np.cumsum([0, *map(len, written)]),
        "piles": np.array([acted - len(piles.common), acted]),
        "stands_for": stands_for,
        "need_counts": np.array([len(card.needs) for card in cards], np.float32),
        "has_no_move": np.array([not card.moves for card in cards]),
        "only_moves_on": np.array([card.moves == ("move_on",) for card in cards]),
        "is_rankable": np.array([bool(card.cues or worded.intersection(card.moves)) for card in cards]),
    }


class Deck:
    """The scenario's own cards come first, then the common ones, then those made of role-plays."""

    def __init__(self, arrays: Arrays) -> None:
        self._cards, self._first_bytes = arrays["cards"], arrays["first_bytes"]
        self.card = lru_cache(maxsize=4096)(self._card)
        self.stands_for, self.need_counts = arrays["stands_for"], arrays["need_counts"]
        self.has_no_move, self.only_moves_on = arrays["has_no_move"], arrays["only_moves_on"]
        self.is_rankable = arrays["is_rankable"]
        self.numbers, (common, acted) = np.arange(len(self.stands_for)), arrays["piles"]
        self.is_common, self.is_acted = (self.numbers >= common) & (self.numbers < acted), self.numbers >= acted
        self.acts, self.stages, self.moves = Table("acts", arrays), Table("stages", arrays), Table("moves", arrays)
        self.tells, self.needs, self.unless = Table("tells", arrays), Table("needs", arrays), Table("unless", arrays)
        self.skills, self.about, self.traits = Table("skills", arrays), Table("about", arrays), Table("traits", arrays)
        trust = Table("trust", arrays)
        self.lowest_trust = trust.weigh({name: lowest for name, (lowest, _) in TRUST_RANGES.items()})
        self.highest_trust = trust.weigh({name: highest for name, (_, highest) in TRUST_RANGES.items()})
        self.is_earned = trust.column("any") == 0
        self.answers_question = np.minimum(1, self.skills.sum(QUESTIONS))
        # These answer a risk question and nothing else. "What time is it at?" must not get one.
        self.answers_risk = self.skills.sum(RISK_QUESTIONS) >= 0.8 - 1e-6
        # Nor may "What is his name?" get the visitor's own.
        self.answers_identity = self.skills.sum(IDENTITY_QUESTIONS) >= 0.8 - 1e-6

    def answering(self, move: str, rows: Rows = ALL) -> np.ndarray:
        return self.moves.column(move, rows) > 0

    def _card(self, number: int) -> Card:
        """Without its cues and its place, which playing it does not need."""
        start, end = self._first_bytes[number : number + 2]
        act, trust, preferred, *lists = json.loads(self._cards[start:end].tobytes())
        texts, moves, tells, needs, unless, stages = map(tuple, lists)
        lines = tuple(Example(text, None, _NOWHERE) for text in texts)
        return Card(act, lines, moves, (), tells, needs, unless, trust, stages, _NOWHERE, preferred)


def move_shares(card: Card) -> dict[str, float]:
    return {move: 0.3 / len(card.moves) for move in card.moves}


def traits_of(text: str) -> set[str]:
    """Ways in which a line depends on what came before it."""
    words = re.findall(r"[a-z]+", text.lower())
    found = {"he": _HE & {*words}, "she": _SHE & {*words}, "yes or no": _YES_OR_NO & {*words[:1]}}
    return {trait for trait, shown in found.items() if shown} | ({"short"} if len(words) < 9 else set())


def _written(card: Card) -> bytes:
    lists = [line.text for line in card.lines], card.moves, card.tells, card.needs, card.unless, card.stages
    return json.dumps([card.act, card.trust, card.preferred, *lists], separators=(",", ":")).encode()


def _skills(card: Card, by_move: Mapping[str, dict[str, float]]) -> dict[str, float]:
    """What the messages that call for the card tend to be labelled."""
    sources = [_skill_shares(card.cues), *(by_move[move] for move in card.moves)]
    return {label: max(source.get(label, 0.0) for source in sources) for source in sources for label in source}


def _skill_shares(examples: Sequence[Example]) -> dict[str, float]:
    counts = Counter(label for example in examples for label in example.labels or ())
    return {label: count / len(examples) for label, count in counts.items()}
