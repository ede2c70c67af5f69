"""Scores a chat against the rubric."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from crisisbot.coaching.rubric import Item, Rubric
from crisisbot.corpus.model import Persona

_HARM_COST = 4
_CAVEAT = "This is practice feedback from automatic labels, which can be wrong. It is no certification."


@dataclass(frozen=True)
class ScoredTurn:
    skills: Collection[str]
    cost_trust: bool


@dataclass(frozen=True)
class Mark:
    id: str
    text: str
    required: bool
    earned: float  # the share of the item's points, 0 to 1
    turns: list[int]


@dataclass(frozen=True)
class Debrief:
    score: int
    passed: bool | None
    items: list[Mark]
    harmful_turns: list[int]
    found: list[str]
    not_found: list[str]

    def __str__(self) -> str:
        rows = [f"[Debrief: {self.score} of 100, {'passed' if self.passed else 'not passed'}."]
        for mark in self.items:
            verdict = "done  " if mark.earned == 1 else "partly" if mark.earned else "missed"
            where = f" ({_messages(mark.turns[:4])})" if mark.turns else " (needed to pass)" * mark.required
            rows.append(f"  {verdict}  {mark.text}{where}")
        if self.harmful_turns:
            rows.append(f"The visitor pulled back after {_messages(self.harmful_turns)}.")
        for title, facts in (("You found out:", self.found), ("You did not hear:", self.not_found)):
            rows += [title, *(f"  {fact}" for fact in facts)] if facts else []
        return "\n".join([*rows, f"{_CAVEAT} Type /restart for a new chat.]"])


def debrief(
    rubric: Rubric, persona: Persona, turns: Sequence[ScoredTurn], facts: Collection[str], stopped: bool
) -> Debrief:
    items = {name: item for name, item in rubric.items.items() if item.risk is None or persona.risk in item.risk}
    marks = [_mark(name, item, turns) for name, item in items.items()]
    harmful = [number for number, turn in enumerate(turns, start=1) if turn.cost_trust]
    share = sum(mark.earned * items[mark.id].points for mark in marks) / max(
        1, sum(item.points for item in items.values())
    )
    score = 0 if stopped else max(0, round(100 * share) - _HARM_COST * len(harmful))
    passed = score >= rubric.pass_score and all(mark.earned == 1 for mark in marks if mark.required)
    return Debrief(
        score=score,
        passed=None if stopped else passed,
        items=[] if stopped else marks,
        harmful_turns=[] if stopped else harmful,
        found=[text for fact, text in persona.facts.items() if fact in facts],
        not_found=[text for fact, text in persona.facts.items() if fact not in facts],
    )


def _mark(name: str, item: Item, turns: Sequence[ScoredTurn]) -> Mark:
    # Kind words in a message that hurt earn nothing, but a step that safety requires counts however it was put.
    shown = [
        number
        for number, turn in enumerate(turns[: item.within], start=1)
        if any(skill in turn.skills for skill in item.skills) and (item.required or not turn.cost_trust)
    ]
    return Mark(name, item.text, item.required, min(1.0, len(shown) / item.times), shown)


def _messages(numbers: Sequence[int]) -> str:
    return f"message{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
