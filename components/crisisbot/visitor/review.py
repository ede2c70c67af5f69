"""Debriefs a finished transcript, such as a role-play between two people."""

from crisisbot.coaching.debrief import Debrief
from crisisbot.corpus.model import Conversation, Persona
from crisisbot.visitor.commands import parse_command
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.record import REMOVED, Exchange
from crisisbot.visitor.replay import replay, turns_of
from crisisbot.visitor.state import State


def review(engine: Engine, conversation: Conversation, risk: str) -> Debrief:
    """A chat with no visitor's lines is played first. One that names no scenario is marked as being at `risk`."""
    turns = turns_of(conversation)
    if not any(given for _, given in turns):
        return engine.debrief(replay(engine, conversation).state)
    if conversation.scenario:
        state = engine.start(conversation.scenario, conversation.seed)
    else:
        stranger = Persona(f"unnamed, {risk} risk", "", 0, "", risk, "medium", "", 45, 65, "", [], {}, {})
        state = State.start(stranger, conversation.seed)
    for message, given in turns:
        command = parse_command(message or "")
        if message and command and command.name in ("supervisor", "stop", "rewind", "hint", "flag", "end"):
            reply = engine.respond(state, message)
            state = engine.advance(state, Exchange(message, reply.text, reply.record))
        else:
            is_private = message and engine.model.guard.fires(engine.read(state, message))
            state = engine.advance(state, Exchange(REMOVED if is_private else message or "", given))
    return engine.debrief(state)
