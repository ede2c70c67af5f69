"""Where a chat stands."""

from dataclasses import dataclass, field

from crisisbot.corpus.model import TRUST_RANGES, Card, Persona
from crisisbot.visitor.record import Exchange, Record


@dataclass
class State:
    persona: Persona
    seed: int
    trust: int
    distress: int
    stage: str = "rapport"
    counselor_name: str | None = None
    turns: list[Exchange] = field(default_factory=list)  # those that the visitor answered
    records: list[Record] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    raised: dict[str, int] = field(default_factory=dict)  # each fact or topic, with the last turn that it came up in
    cards: set[str] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)
    held: str | None = None
    outcome: str | None = None  # left, end or stop

    @classmethod
    def start(cls, persona: Persona, seed: int) -> "State":
        return cls(persona, seed, persona.trust, persona.distress)

    def apply(self, exchange: Exchange, record: Record) -> None:
        if record.kind == "pause":
            self.held = exchange.counselor
        elif record.kind == "resume":
            self.held = None
        elif record.kind in ("end", "stop"):
            self.outcome, self.held = record.kind, None
        elif record.kind == "reply":
            self.hear(record)
            self.facts += [fact for fact in record.facts if fact not in self.facts]
            self.cards.update(record.cards)
            self.lines.update(record.lines)
            self.turns.append(Exchange(self.held or exchange.counselor, exchange.visitor, record))
            self.records.append(record)
            self.held, self.outcome = None, "left" if record.left else None

    def hear(self, record: Record) -> None:
        """Take in the part of a turn that comes before the choice of a reply."""
        self.trust = min(100, max(0, self.trust + record.trust))
        self.distress = min(100, max(0, self.distress + record.distress))
        self.stage = record.stage or self.stage
        self.counselor_name = record.counselor_name or self.counselor_name
        self.raised = self.raised | dict.fromkeys([*record.facts, *record.topics], len(self.turns))

    def has_context_for(self, card: Card) -> bool:
        return (
            self.stage in card.stages
            and all(need in self.raised for need in card.needs)
            and not any(bar in self.raised for bar in card.unless)
        )

    def has_trust_for(self, card: Card) -> bool:
        lowest, highest = TRUST_RANGES[card.trust]
        return lowest <= self.trust <= highest
