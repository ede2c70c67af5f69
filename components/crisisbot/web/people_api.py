"""What the coordinator's page reads and writes about people and their assignments."""

import asyncio
from typing import Any

from sanic import Blueprint
from sanic.exceptions import InvalidUsage, NotFound
from sanic.request import Request
from sanic.response import HTTPResponse
from sqlalchemy.engine import Connection

from crisisbot.center import accounts, assignments, cohort
from crisisbot.center.accounts import COORDINATOR, LOCAL, TRAINEE, Account
from crisisbot.center.database import setting
from crisisbot.center.erasure import erase
from crisisbot.center.schema import storable
from crisisbot.visitor.engine import Engine
from crisisbot.web.exchange import PAGE, argument, number, one_of, paged, reply, text, texts
from crisisbot.web.gate import Gate


def add_people(routes: Blueprint, gate: Gate) -> None:
    database = gate.database

    async def another(request: Request, name: str) -> Account:
        """Nobody may lock themselves out, and so one coordinator always remains."""
        me, person = await gate.coordinator(request), await database.read(_person, name)
        if person.id == me.id and me is not LOCAL:
            raise InvalidUsage("Another coordinator has to do that for you.")
        return person

    @routes.get("/cohort/people")
    async def people(request: Request) -> HTTPResponse:
        await gate.coordinator(request)
        found = await database.read(cohort.people, argument(request, "search"), number(request), PAGE + 1)
        return reply(paged("people", found))

    @routes.get("/cohort/people/<name>")
    async def one_person(request: Request, name: str) -> HTTPResponse:
        me, person = await gate.coordinator(request), await database.read(_person, name)
        assigned = await database.read(assignments.of, person)
        return reply({**vars(person), "is_me": person.id == me.id, "assignments": assigned})

    @routes.post("/cohort/people")
    async def invite(request: Request) -> HTTPResponse:
        me = await gate.coordinator(request)
        role = one_of("role", text(request, "role"), (TRAINEE, COORDINATOR))
        wanted = [(name, role) for name in texts(request, "names") if name.strip()]
        # The first invitation takes this page from the local user, so they become a coordinator along with it.
        wanted = [(text(request, "own_name"), COORDINATOR), *wanted] if me is LOCAL else wanted
        if not wanted:
            raise InvalidUsage("Give at least one name.")
        links = await database.write(lambda db: [_link(db, *accounts.invite(db, *each)) for each in wanted])
        return reply({"invited": links})

    @routes.post("/cohort/people/<name>/renew")
    async def renew(request: Request, name: str) -> HTTPResponse:
        if (person := await another(request, name)) is LOCAL:
            raise InvalidUsage("This computer's user needs no link.")
        return reply({"invited": [await database.write(lambda db: _link(db, *accounts.renew(db, person)))]})

    @routes.post("/cohort/people/<name>/revoke")
    async def revoke(request: Request, name: str) -> HTTPResponse:
        await database.write(accounts.revoke, await another(request, name))
        return reply({})

    @routes.post("/cohort/people/<name>/delete")
    async def delete(request: Request, name: str) -> HTTPResponse:
        person = await another(request, name)
        if not accounts.is_called(person, text(request, "name")):
            raise InvalidUsage(f"Nothing was deleted. To confirm, type the name: {person.name}")
        await asyncio.to_thread(erase, database, person)
        return reply({})


def add_assignments(routes: Blueprint, gate: Gate, engine: Engine) -> None:
    database = gate.database

    @routes.get("/cohort/assignments")
    async def assigned(request: Request) -> HTTPResponse:
        await gate.coordinator(request)
        return reply(paged("assignments", await database.read(assignments.newest, number(request), PAGE + 1)))

    @routes.post("/cohort/assignments")
    async def assign(request: Request) -> HTTPResponse:
        """An empty `owner` is every trainee."""
        await gate.coordinator(request)
        scenario, owner = (
            one_of("scenario", text(request, "scenario"), engine.model.personas),
            text(request, "owner"),
        )
        await database.write(assignments.assign, scenario, await database.read(_person, owner) if owner else None)
        return reply({})

    @routes.post("/cohort/assignments/withdraw")
    async def withdraw_assignment(request: Request) -> HTTPResponse:
        await gate.coordinator(request)
        await database.write(assignments.withdraw, text(request, "id"))
        return reply({})


def _person(connection: Connection, name: str) -> Account:
    if person := accounts.with_id(connection, storable(name)):
        return person
    raise NotFound("There is no such person. They may have been deleted.")


def _link(connection: Connection, account: Account, token: str) -> dict[str, Any]:
    return accounts.invitation(account, token, setting(connection, "address") or "")
