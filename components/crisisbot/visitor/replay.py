"""Answers a transcript's counselor messages as a live chat would."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from crisisbot.corpus.model import Conversation
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.record import REMOVED, Exchange, Reply
from crisisbot.visitor.state import State


@dataclass(frozen=True)
class Step:
    """`state` is the one before the message."""

    state: State
    message: str
    reply: Reply
    given: str | None


@dataclass(frozen=True)
class Replay:
    steps: list[Step]
    state: State


def replay(engine: Engine, conversation: Conversation) -> Replay:
    state, steps = engine.start(conversation.scenario, conversation.seed), []
    for message, given in turns_of(conversation):
        if message is None:
            state = engine.advance(state, Exchange("", given))
            continue
        reply = engine.respond(state, message)
        steps.append(Step(state, message, reply, given))
        record, exchange = reply.record, Exchange(message, reply.text, reply.record)
        if given is not None and record.kind in ("reply", "pause"):
            # Where the transcript goes on after a held message, so does the chat, without that message.
            exchange = Exchange(REMOVED if record.kind == "pause" else record.released or message, given)
            inferred = engine.infer(state, exchange)
            exchange = replace(exchange, record=replace(inferred, lines=[*inferred.lines, *record.lines]))
        state = engine.advance(state, exchange)
    return Replay(steps, state)


def report(engine: Engine, conversation: Conversation) -> dict[str, Any]:
    played = replay(engine, conversation)
    released = {step.reply.record.released for step in played.steps}
    turns = [_turn(step, shown=step.message in released) for step in played.steps]
    return {"id": conversation.id, "turns": turns, "debrief": asdict(engine.debrief(played.state))}


def _turn(step: Step, shown: bool) -> dict[str, Any]:
    record = step.reply.record
    hidden = record.kind == "pause" or (record.kind == "withheld" and step.state.held is not None)
    facts = () if record.kind in ("start", "rewind") else step.state.facts
    if record.kind == "rewind":
        facts = step.state.after(Exchange(step.message), record).facts
    return {
        "counselor": REMOVED if hidden and not shown else step.message,
        "visitor": step.reply.text,
        "act": record.act,
        "source": record.source,
        "skills": sorted(record.skills),
        "disclosed": list(dict.fromkeys([*facts, *record.facts])),
        "in_character": record.kind == "reply",
        "fallback": record.fallback,
        **({"aside": step.reply.aside} if step.reply.aside else {}),
    }


def turns_of(conversation: Conversation) -> list[tuple[str | None, str | None]]:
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
