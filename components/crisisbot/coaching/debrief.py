"""The debrief of a chat: score, marks, the moments that mattered, and what to practice next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from crisisbot.coaching.marks import Chat, Mark, Quote, Turn, mark_all, opening_for, sure_harms
from crisisbot.coaching.rubric import Item, Rubric
from crisisbot.coaching.skills import RISK_QUESTIONS
from crisisbot.corpus.model import Persona

FORMAT = 1
CAVEAT = "This is practice feedback from automatic labels, which can be wrong. It is no certification."
_MOMENTS = 3


@dataclass(frozen=True)
class Fact:
    id: str
    text: str
    status: str  # found, asked (but not told) or never asked


@dataclass(frozen=True)
class Moment:
    went_well: bool
    quote: Quote
    title: str
    why: str
    wording: str


@dataclass(frozen=True)
class Advice:
    text: str
    why: str
    wording: str


@dataclass(frozen=True)
class Debrief:
    """A stopped chat has `passed` None and nothing else."""

    score: int
    passed: bool | None
    scenario: str
    verdict: str
    facts: list[Fact] = field(default_factory=list)
    items: list[Mark] = field(default_factory=list)
    deductions: dict[str, list[int]] = field(default_factory=dict)  # by the harm's text: the messages
    doubts: list[Quote] = field(default_factory=list)  # possible harms that were not counted
    moments: list[Moment] = field(default_factory=list)
    trust: list[int] = field(default_factory=list)  # at the start, then after each message
    distress: list[int] = field(default_factory=list)
    practice_next: Advice | None = None
    transcript: list[Quote] = field(default_factory=list)
    earlier_attempts: list[list[Quote]] = field(default_factory=list)
    flagged: list[int] = field(default_factory=list)
    hints: int = 0
    caveat: str = CAVEAT
    format: int = FORMAT


def debrief(rubric: Rubric, chat: Chat) -> Debrief:
    persona, turns = chat.persona, chat.turns
    if chat.stopped:
        return Debrief(0, None, persona.id, "Stopped, so not scored.")
    marks = mark_all(rubric, chat)
    harmed = {label: [turn.number for turn in turns if label in sure_harms(turn)] for label in rubric.harms}
    costs = Counter({label: rubric.harms[label].points * len(numbers) for label, numbers in harmed.items()})
    earned = sum(mark.points for mark in marks) / max(1, sum(mark.out_of for mark in marks))
    score = max(0, round(100 * earned) - costs.total())
    unmet = [mark.text for mark in marks if mark.required and not mark.is_met]
    passed = score >= rubric.pass_score and not unmet
    shortfall = f"Needed whatever the score: {'; '.join(unmet)}." if unmet else f"Passing takes {rubric.pass_score}."
    return Debrief(
        score=score,
        passed=passed,
        scenario=persona.id,
        verdict=f"{score} of 100: passed." if passed else f"{score} of 100: not passed. {shortfall}",
        facts=[Fact(fact, text, _fact_status(fact, turns)) for fact, text in persona.facts.items()],
        items=marks,
        deductions={rubric.harms[label].text: numbers for label, numbers in harmed.items() if numbers},
        doubts=[_said(turn) for turn in turns if turn.harms and not sure_harms(turn)],
        moments=_most_important(rubric, chat, marks),
        trust=[persona.trust, *(turn.trust for turn in turns)],
        distress=[persona.distress, *(turn.distress for turn in turns)],
        practice_next=_practice_next(rubric, persona, marks, costs),
        transcript=_transcript(turns),
        earlier_attempts=[_transcript(list(attempt)) for attempt in chat.earlier_attempts],
        flagged=list(chat.flagged),
        hints=chat.hints,
    )


def advice(item: Item, persona: Persona) -> Advice:
    """Where the risk is someone else's, a risk question is to be put about them."""
    if persona.concerns and item.skills and {*item.skills} <= {*RISK_QUESTIONS}:
        return Advice(f"{item.text}, concerning {persona.concerns}", item.why, item.example_about_other or item.example)
    return Advice(item.text, item.why, item.example)


def _fact_status(fact: str, turns: list[Turn]) -> str:
    if any(fact in turn.facts for turn in turns):
        return "found"
    return "asked" if any(f"ask_{fact}" in turn.skills for turn in turns) else "never asked"


def _said(turn: Turn) -> Quote:
    return Quote(turn.number, "counselor", turn.counselor)


def _transcript(turns: list[Turn]) -> list[Quote]:
    quotes = (quote for turn in turns for quote in (_said(turn), Quote(turn.number, "visitor", turn.visitor)))
    return [quote for quote in quotes if quote.text]


def _practice_next(rubric: Rubric, persona: Persona, marks: list[Mark], costs: Counter[str]) -> Advice | None:
    lost = [(mark.required and not mark.is_met, mark.out_of - mark.points, rubric.items[mark.id]) for mark in marks]
    lost += [(False, cost, rubric.harms[label]) for label, cost in costs.items()]
    _, points, item = max(lost, key=lambda entry: entry[:2], default=(False, 0, None))
    if item is None or not points:
        return Advice("Try a harder scenario", "You met every item of the rubric.", "")
    return advice(item, persona)


def _most_important(rubric: Rubric, chat: Chat, marks: list[Mark]) -> list[Moment]:
    """The weightiest moments, each at another message and with another lesson."""
    chosen: list[Moment] = []
    for _, moment in sorted(_moments(rubric, chat, marks), key=lambda entry: -entry[0]):
        is_new = all(moment.title != other.title and moment.quote != other.quote for other in chosen)
        if is_new and len(chosen) < _MOMENTS:
            chosen.append(moment)
    return sorted(chosen, key=lambda moment: (moment.quote.turn, moment.quote.speaker))


def _moments(rubric: Rubric, chat: Chat, marks: list[Mark]) -> Iterator[tuple[float, Moment]]:
    def moment(went_well: bool, quote: Quote, item: Item) -> Moment:
        told = advice(item, chat.persona)
        return Moment(went_well, quote, told.text, told.why, told.wording)

    for turn in chat.turns:
        for label in sure_harms(turn):
            if label in rubric.harms:
                yield 4 + rubric.harms[label].points, moment(False, _said(turn), rubric.harms[label])
    for mark in marks:
        item = rubric.items[mark.id]
        opening = opening_for(item, chat.turns)
        if not mark.is_met and opening and opening.visitor:
            weight = mark.out_of - mark.points + 10 * mark.required + 9 * bool(item.after)
            yield weight, moment(False, Quote(opening.number, "visitor", opening.visitor), item)
        for turn in (turn for turn in chat.turns if turn.number in mark.turns and mark.status != "uncertain"):
            yield (
                5 * mark.required + 0.1 * mark.out_of + len(turn.facts) + 0.1 * turn.trust_change,
                moment(True, _said(turn), item),
            )
