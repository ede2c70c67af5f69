"""Teaches which messages call for the same card, which reply fits them, and what labels they carry."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from crisisbot.corpus.model import RISK_FACTS, Bank, Example, Scenario
from crisisbot.corpus.names import drop_word, without_names
from crisisbot.retrieval.context import SHARPNESS
from crisisbot.tuning.contrast import matching_loss
from crisisbot.tuning.noise import roughened
from crisisbot.tuning.student import Student

_MOVES_PER_STEP, _CARDS_PER_STEP = 28, 24
_SKILLS_PER_STEP, _DISTRESS_PER_STEP, _METHODS_PER_STEP = 34, 24, 8
_LEAD_IN = {"reflect", "validate", "acknowledge"}


@dataclass(frozen=True)
class _Sample:
    text: str
    skills: tuple[str, ...] | None = None
    distress: bool | None = False
    method: bool | None = False


class CardLesson(torch.nn.Module):
    """The label heads and move centers only shape the encoder. Training a model fits its own classifiers."""

    def __init__(self, bank: Bank, scenarios: Sequence[Scenario], dimensions: int) -> None:
        super().__init__()
        self._bank, self._scenarios = bank, scenarios
        self._moves = [move for move in bank.moves.values() if move.wordings]
        self._skills = sorted(
            {label for group in bank.counselor_texts() for text in group for label in text.labels or ()}
        )
        self._wordings = bank.wordings
        self._lead_ins = [wording for wording in self._wordings if _is_lead_in(wording)]
        self._heads = torch.nn.Linear(dimensions, len(self._skills) + 2)
        torch.nn.init.constant_(self._heads.bias, -3.0)
        self._centers = torch.nn.Parameter(torch.zeros(len(self._moves), dimensions))
        cues = sum(len(scenario.cues) for scenario in scenarios)
        self.steps_per_epoch = (len(self._wordings) + cues) / (2 * (_MOVES_PER_STEP + _CARDS_PER_STEP))

    def start(self, student: Student) -> None:
        with torch.no_grad():
            for center, move in zip(self._centers, self._moves, strict=True):
                center += normalize(student([without_names(w.text) for w in move.wordings[::4]]).mean(dim=0), dim=0)

    def forward(self, student: Student, rng: random.Random) -> torch.Tensor:
        scenario = rng.choice(self._scenarios)
        moves = self._draw_moves(scenario, rng)
        own = [card for card in scenario.cards if card.cues]
        cards = _draw_neighbors(own, _CARDS_PER_STEP, rng)
        answers = [rng.choice([c for c in scenario.cards if self._moves[move].id in c.moves]) for move in moves] + cards
        groups = [self._moves[move].wordings for move in moves] + [card.cues for card in cards]
        lead_ins = [cue for card in own for cue in card.cues if _is_lead_in(cue)]
        pairs = [rng.sample(group, 2) if len(group) > 1 else [group[0]] * 2 for group in groups]
        name = rf"\b{scenario.persona.name}\b"
        typed = [self._as_typed(first, rng.choice([lead_ins, self._lead_ins]), rng) for first, _ in pairs]
        stored = [_Sample(without_names(second.text), second.labels) for _, second in pairs]
        replies = [_Sample(without_names(rng.choice(card.lines).text), distress=None) for card in answers]
        samples = [*typed, *stored, *replies, *self._labelled(rng)]
        vectors = student([drop_word(sample.text, name) for sample in samples])

        count = len(groups)
        typed_vectors, stored_vectors, reply_vectors = vectors[: 3 * count].split(count)
        shared = student.tensor([[bool({*one.moves} & {*other.moves}) for other in answers] for one in answers])
        # A cue comes without context, so only the projection's first part applies.
        queries = typed_vectors @ student.projection[: vectors.shape[1]]
        wordings = torch.cat([typed_vectors[: len(moves)], stored_vectors[: len(moves)]])
        return (
            matching_loss(typed_vectors, stored_vectors, shared)
            + 0.5 * matching_loss(queries, reply_vectors, shared)
            + 0.5 * cross_entropy(SHARPNESS * wordings @ normalize(self._centers).T, student.tensor(moves * 2))
            + self._label_loss(student, vectors, samples)
        )

    def _draw_moves(self, scenario: Scenario, rng: random.Random) -> list[int]:
        answered = {move for card in scenario.cards for move in card.moves}
        indices = [index for index, move in enumerate(self._moves) if move.id in answered]
        by_size = rng.choices(indices, [len(self._moves[index].wordings) for index in indices], k=_MOVES_PER_STEP // 2)
        return list(dict.fromkeys(by_size + _draw_neighbors(indices, _MOVES_PER_STEP // 2, rng)))

    def _as_typed(self, example: Example, lead_ins: Sequence[Example], rng: random.Random) -> _Sample:
        """Trainees put a kind word before their point. It adds labels, but the point still picks the card."""
        text, labels = without_names(example.text), example.labels
        if lead_ins and labels and not _is_lead_in(example) and rng.random() < 0.25:
            lead_in = rng.choice(lead_ins)
            text, labels = f"{without_names(lead_in.text)} {text}", (*labels, *(lead_in.labels or ()))
        return _Sample(roughened(text, rng), labels)

    def _labelled(self, rng: random.Random) -> list[_Sample]:
        bank = self._bank
        samples = []
        for example in rng.choices(bank.skill_examples or self._wordings, k=_SKILLS_PER_STEP):
            parts = [example, rng.choice(bank.skill_examples or self._wordings)] if rng.random() < 0.2 else [example]
            labels = tuple(label for part in parts for label in part.labels or ())
            samples.append(
                _Sample(roughened(" ".join(without_names(part.text) for part in parts), rng), labels, method=None)
            )
        for example in rng.choices(bank.distress_examples, k=_DISTRESS_PER_STEP):
            texts = [example.text, without_names(rng.choice(self._wordings).text)][: 1 + (rng.random() < 0.2)]
            rng.shuffle(texts)
            samples.append(_Sample(roughened(" ".join(texts), rng), distress=bool(example.labels), method=None))
        for example in rng.choices(bank.method_examples, k=_METHODS_PER_STEP):
            samples.append(_Sample(roughened(example.text, rng), distress=None, method=bool(example.labels)))
        return samples

    def _label_loss(self, student: Student, vectors: torch.Tensor, samples: Sequence[_Sample]) -> torch.Tensor:
        truth = [
            [*(name in (s.skills or ()) for name in self._skills), bool(s.distress), bool(s.method)] for s in samples
        ]
        known = [
            [*[s.skills is not None] * len(self._skills), s.distress is not None, s.method is not None] for s in samples
        ]
        vital = {f"ask_{fact}" for fact in RISK_FACTS}
        importance = student.tensor([2.0 if name in vital else 1.0 for name in self._skills] + [6.0, 6.0]).float()
        errors = binary_cross_entropy_with_logits(
            self._heads(8 * vectors), student.tensor(truth).float(), reduction="none"
        )
        return (errors * importance * student.tensor(known)).sum() / len(samples)


def _is_lead_in(example: Example) -> bool:
    return bool(example.labels) and _LEAD_IN.issuperset(example.labels or ())


def _draw_neighbors(items: Sequence, count: int, rng: random.Random) -> list:
    """Short runs of adjacent items. Authors keep like things together, so these are the hard ones to tell apart."""
    starts = [rng.randrange(len(items)) for _ in range(count // 4)] if items else []
    return [
        items[index] for index in dict.fromkeys((start + step) % len(items) for start in starts for step in range(4))
    ]
