"""Reads a chat out of a Rasa tracker, and answers its latest message."""

import zlib
from typing import Any
from weakref import WeakValueDictionary

from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from crisisbot.errors import UserError
from crisisbot.plugin.privacy import log_failure
from crisisbot.visitor import notices
from crisisbot.visitor.engine import Engine, Reply
from crisisbot.visitor.record import Exchange, Record

RECORD_KEY = "crisisbot"

# Rasa builds the NLG apart from the model, so the policy leaves its engine here under the model's id.
ENGINES: WeakValueDictionary[str, Engine] = WeakValueDictionary()


def answer(engine: Engine, tracker: DialogueStateTracker, act: str | None = None) -> Reply:
    """Never raises, since Rasa would answer an exception with silence."""
    try:
        *history, latest = exchanges(tracker)
        wishes = options(tracker)
        seed = wishes.get("seed")
        seed = seed if isinstance(seed, int) else zlib.crc32(ascii(tracker.sender_id).encode())
        scenario = wishes.get("scenario")
        try:
            state = engine.fold(history, str(scenario) if scenario else None, seed)
        except UserError as error:
            # The scenario is mistyped, or gone since the chat began. The guard and the commands still have to work.
            fresh = engine.start(None, seed)
            reply = engine.respond(fresh, latest.counselor)
            return (
                reply if reply.record.kind != "reply" else engine.note(fresh, notices.cannot_continue(error), "failure")
            )
        reply = engine.respond(state, latest.counselor)
        return reply if act in (None, reply.record.act) else engine.respond(state, latest.counselor, act)
    except Exception as error:
        log_failure(error)
        return engine.note(engine.start(), notices.failed(engine.model.settings.help), "failure")


def exchanges(tracker: DialogueStateTracker) -> list[Exchange]:
    found: list[Exchange] = []
    for event in tracker.applied_events():
        if isinstance(event, UserUttered):
            found.append(Exchange(event.text or ""))
        elif isinstance(event, BotUttered) and found and found[-1].visitor is None:
            stored = event.metadata.get(RECORD_KEY)
            # The notice, where there is one, is a bubble of its own before the reply.
            line = (event.text or "").rpartition("\n\n")[2] if stored else event.text
            found[-1] = Exchange(found[-1].counselor, line, Record.from_json(stored) if stored else None)
    return found


def options(tracker: DialogueStateTracker) -> dict[str, Any]:
    """The latest message's metadata, in which a channel may give `scenario`, `seed` and `notice_shown`."""
    return dict(tracker.latest_message.metadata or {}) if tracker.latest_message else {}
