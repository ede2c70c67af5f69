"""Answers a transcript's counselor messages as a live chat would."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from crisisbot.corpus.model import Conversation
from crisisbot.visitor.engine import Engine, Reply
from crisisbot.visitor.record import Exchange
from crisisbot.visitor.state import State


@dataclass(frozen=True)
class Step:
    """`state` is the one before the message, and holds only until the next step is taken."""

    state: State
    message: str
    reply: Reply
    given: str | None


class Replay:
    def __init__(self, engine: Engine, conversation: Conversation) -> None:
        self._engine, self._conversation = engine, conversation
        self.state = engine.start(conversation.scenario, conversation.seed)

    def __iter__(self) -> Iterator[Step]:
        engine = self._engine
        for message, given in _turns(self._conversation):
            if message is None:
                self.state = engine.advance(self.state, Exchange("", given))
                continue
            reply = engine.respond(self.state, message)
            yield Step(self.state, message, reply, given)
            if given is not None and reply.record.kind in ("reply", "pause"):
                # The transcript goes on, so a message that the guard would have held was part of the role-play.
                record = engine.infer(self.state, Exchange(self.state.held or message, given))
                exchange = Exchange(message, given, replace(record, lines=record.lines + reply.record.lines))
            else:
                exchange = Exchange(message, reply.text, reply.record)
            self.state = engine.advance(self.state, exchange)

    def report(self) -> dict[str, Any]:
        turns = [_turn(step) for step in self]
        return {"id": self._conversation.id, "turns": turns, "debrief": asdict(self._engine.debrief(self.state))}


def _turn(step: Step) -> dict[str, Any]:
    record = step.reply.record
    return {
        "counselor": step.message,
        "visitor": step.reply.text,
        "act": record.act,
        "source": record.source,
        "skills": sorted(record.skills),
        "disclosed": [] if record.kind == "start" else list(dict.fromkeys(step.state.facts + record.facts)),
        "in_character": record.kind == "reply",
        "fallback": record.fallback,
    }


def _turns(conversation: Conversation) -> list[tuple[str | None, str | None]]:
    """Each counselor message with the visitor's lines after it. Lines before the first have the message None."""
    turns: list[tuple[str | None, list[str]]] = []
    for message in conversation.messages:
        if message.speaker == "counselor":
            turns.append((message.text, []))
        elif turns:
            turns[-1][1].append(message.text)
        else:
            turns.append((None, [message.text]))
    return [(message, " ".join(lines) if lines else None) for message, lines in turns]
