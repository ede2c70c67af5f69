"""The page's API. What a trainee writes goes through the socket.io channel alone."""

from collections import Counter
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

from sanic import Blueprint
from sanic.exceptions import NotFound
from sanic.request import Request
from sanic.response import HTTPResponse

from crisisbot.center import assignments, chats
from crisisbot.center.accounts import COORDINATOR, LOCAL
from crisisbot.center.conversations import SOCKET, Conversation, read_entries
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.notices import MAX_CHARACTERS
from crisisbot.web import chat_json
from crisisbot.web.cohort_api import add_reports, add_reviews
from crisisbot.web.exchange import PAGE, number, paged, reply
from crisisbot.web.gate import Gate
from crisisbot.web.people_api import add_assignments, add_people

_RECENT_SCORES = 30
_READERS = "You, your center's coordinators and whoever runs this server can read your chats."
_LOCAL_READERS = "Chats are saved on this computer. Anyone who uses it can read them, as can any invited coordinator."


def api(gate: Gate, engine: Engine, lock: Callable[[str], AbstractAsyncContextManager[Any]]) -> Blueprint:
    routes, database = Blueprint("api", url_prefix="/api"), gate.database

    @routes.get("/help")
    async def real_help(request: Request) -> HTTPResponse:
        """Needs neither a sign-in nor the database."""
        return reply({"help": engine.help})

    @routes.get("/me")
    async def me(request: Request) -> HTTPResponse:
        account = await gate.account(request)
        personas = engine.model.personas.values()
        return reply(
            {
                "name": None if account is LOCAL else account.name,
                "role": account.role,
                "coordinates": await gate.coordinates(account),
                "readers": _LOCAL_READERS if account is LOCAL else _READERS,
                "max_characters": MAX_CHARACTERS,
                # The rest of a persona is for the trainee to find out.
                "scenarios": [{"id": each.id, "difficulty": each.difficulty, "note": each.note} for each in personas],
            }
        )

    @routes.get("/sessions/<name>")
    async def session(request: Request, name: str) -> HTTPResponse:
        conversation = Conversation((await gate.account(request)).id, SOCKET, name).id
        # A page that was reloaded in the middle of a turn waits for that turn.
        async with lock(conversation):
            chat = await database.read(chats.latest, conversation)
            entries = await database.read(read_entries, conversation)
        return reply({"chat": chat and chat_json.shown(chat), "entries": [entry.to_json() for entry in entries]})

    @routes.get("/chats")
    async def own_chats(request: Request) -> HTTPResponse:
        account = await gate.account(request)
        found = await database.read(chats.owned_by, account.id, number(request), PAGE + 1)
        return reply(paged("chats", await database.read(chat_json.own_rows, found)))

    @routes.get("/chats/<name>")
    async def one_chat(request: Request, name: str) -> HTTPResponse:
        account = await gate.account(request)
        chat = await database.read(chats.find, name)
        if chat and chat.owner == account.id:
            return reply(await database.read(chat_json.for_trainee, chat))
        if chat and account.role == COORDINATOR:
            return reply(await database.read(chat_json.for_coordinator, chat, engine.model.rubric.harms))
        raise NotFound("You have no such chat.")

    @routes.get("/assignments")
    async def own_assignments(request: Request) -> HTTPResponse:
        return reply({"assignments": await database.read(assignments.of, await gate.account(request))})

    @routes.get("/progress")
    async def progress(request: Request) -> HTTPResponse:
        scored = await database.read(chats.scored_by, (await gate.account(request)).id)
        recent = scored[-_RECENT_SCORES:]
        return reply(
            {
                "scored": len(scored),
                "passed": sum(bool(chat.passed) for chat in scored),
                "best": {chat.scenario: chat.score for chat in sorted(scored, key=lambda chat: chat.score or 0)},
                "recent": [chat_json.shown(chat) for chat in recent],
                "missed": Counter(text for chat in recent for text in chat.missed.values()).most_common(3),
            }
        )

    add_reports(routes, gate)
    add_reviews(routes, gate, engine)
    add_people(routes, gate)
    add_assignments(routes, gate, engine)
    return routes
