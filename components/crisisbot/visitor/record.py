"""What each turn leaves in the tracker. The state of a chat is a fold over these records and nothing else."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from crisisbot.errors import UserError

FORMAT = 1
OUT_OF_CHARACTER = "out_of_character"

# reply: the visitor spoke.  note: a remark out of character that changes nothing.  start: a new chat begins.
# pause: the guard holds a message.  resume: the pause ends and the held message is dropped.  end, stop: the chat is over.
# failure: the turn went wrong, and counts for nothing.
Kind = Literal["reply", "note", "start", "pause", "resume", "end", "stop", "failure"]


@dataclass(frozen=True)
class Record:
    kind: Kind
    scenario: str
    seed: int
    bank: str
    act: str = OUT_OF_CHARACTER
    source: str = "system"
    skills: dict[str, float] = field(default_factory=dict)
    cards: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    topics: list[str] = field(default_factory=list)
    stage: str | None = None
    trust: int = 0
    distress: int = 0
    counselor_name: str | None = None
    fallback: bool = False
    left: bool = False
    inferred: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Record":
        if data["format"] != FORMAT:
            raise UserError("this chat was stored by a newer CrisisBot. Upgrade to continue it.")
        return cls(**{each.name: data[each.name] for each in fields(cls)})


@dataclass(frozen=True)
class Exchange:
    """A counselor's message and what came back. A line that came from elsewhere has no record until one is inferred."""

    counselor: str
    visitor: str | None = None
    record: Record | None = None
