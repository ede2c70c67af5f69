"""Marks a chat against the rubric, item by item."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from crisisbot.coaching.rubric import Item, Rubric
from crisisbot.coaching.skills import RISK_QUESTIONS
from crisisbot.corpus.model import Persona

# A label below this is doubtful. It may earn an item, but it never costs points.
SURE = 0.7


@dataclass(frozen=True)
class Turn:
    """A counselor's message and the reply. `skills` leaves out sentences that repeat earlier ones."""

    number: int
    counselor: str
    visitor: str
    skills: dict[str, float]
    maybe: Sequence[str]
    harms: dict[str, float]
    act: str
    facts: Sequence[str]
    trust_change: int
    trust: int
    distress: int


@dataclass(frozen=True)
class Chat:
    persona: Persona
    turns: list[Turn]
    supervisor_calls: Sequence[int] = ()  # each is the number of messages sent before it
    earlier_attempts: Sequence[Sequence[Turn]] = ()
    flagged: Sequence[int] = ()
    hints: int = 0
    stopped: bool = False


@dataclass(frozen=True)
class Quote:
    turn: int
    speaker: str
    text: str


@dataclass(frozen=True)
class Mark:
    """`quote` is the message that earned the item, or else the visitor's line that called for it."""

    id: str
    text: str
    status: Literal["done", "partly", "uncertain", "missed"]
    required: bool
    points: float
    out_of: int
    quote: Quote | None
    turns: list[int] = field(default_factory=list)

    @property
    def is_met(self) -> bool:
        return self.points == self.out_of and self.status != "missed"


def items_for(rubric: Rubric, persona: Persona) -> dict[str, Item]:
    return {name: item for name, item in rubric.items.items() if persona.risk in item.risk}


def mark_all(rubric: Rubric, chat: Chat) -> list[Mark]:
    return [_mark(name, item, chat) for name, item in items_for(rubric, chat.persona).items()]


def sure_harms(turn: Turn) -> list[str]:
    return [label for label, chance in turn.harms.items() if chance >= SURE]


def opening_for(item: Item, turns: Sequence[Turn]) -> Turn | None:
    """The visitor's line after which the item was most plainly due."""
    if "ask_suicide" in item.skills:
        due = [turn for turn in turns if turn.act == "hint_risk" or "suicide" in turn.facts]
    elif item.after:
        due = [turn for turn in turns if item.after in turn.facts]
    elif item.within:
        due = list(turns[:1])
    elif {"reflect", "validate", "open_question"}.intersection(item.skills):
        feelings = zip(turns, turns[1:], strict=False)
        due = [
            turn
            for turn, then in feelings
            if turn.act in ("share_feeling", "tell_story") and not then.skills.keys() & {*item.skills}
        ]
    else:
        due = []
    last_chance = [turn for turn in turns if turn.act != "close"] or turns
    return due[0] if due else last_chance[-1] if turns else None


def _mark(name: str, item: Item, chat: Chat) -> Mark:
    # Kind words in a message that hurt earn nothing, but a step that safety requires counts however it was put.
    turns = [turn for turn in chat.turns[: item.within] if item.required or not sure_harms(turn)]
    if {*item.skills} <= {*RISK_QUESTIONS} and chat.persona.concerns:
        turns = [turn for turn in turns if "about_other" in (*turn.skills, *turn.maybe)]
    shown = [turn for turn in turns if turn.skills.keys() & {*item.skills}]
    doubtful = [turn for turn in turns if turn not in shown and {*turn.maybe} & {*item.skills}]
    if "supervisor" in item.skills and chat.supervisor_calls and not shown:
        called = Quote(chat.supervisor_calls[0], "counselor", "call supervisor")
        return Mark(name, item.text, "done", item.required, item.points, item.points, called)
    counted = (shown + doubtful)[: item.times]
    if not counted:
        opening = opening_for(item, chat.turns)
        quote = Quote(opening.number, "visitor", opening.visitor) if opening and opening.visitor else None
        return Mark(name, item.text, "missed", item.required, 0, item.points, quote)
    return Mark(
        id=name,
        text=item.text,
        status="partly" if len(counted) < item.times else "done" if len(shown) >= item.times else "uncertain",
        required=item.required,
        points=round(item.points * len(counted) / item.times, 1),
        out_of=item.points,
        quote=Quote(counted[0].number, "counselor", counted[0].counselor),
        turns=sorted(turn.number for turn in counted),
    )
