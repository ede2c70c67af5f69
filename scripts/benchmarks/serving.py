"""Running servers: start-up, memory, turns a second, and a late turn. The load comes from this process."""

import asyncio
import json
import os
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

import aiohttp
import requests

import projects
from common import LARGE, Row, filler_bank, held_out_chats, messages_of, program, row, seconds
from crisisbot.corpus.model import Conversation

_CHATS, _TURNS, _ROUNDS = 20, 20, 5
_RASA_RUN = [program("rasa"), "run", "-i", "127.0.0.1"]
_SERVE = [program("crisisbot"), "serve", "--project", "."]


@dataclass(frozen=True)
class Server:
    address: str
    pid: int
    start: float  # seconds to the first reply
    megabytes: float  # the most that it had held by then

    def say(self, sender: str, text: str, scenario: str | None = None) -> list[str]:
        body = {"sender": sender, "message": text, "metadata": {"scenario": scenario}}
        return [each["text"] for each in requests.post(f"{self.address}/webhooks/rest/webhook", json=body).json()]


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        ours, large = projects.ours(root / "usual"), projects.ours(root / "large", filler_bank(LARGE))
        trivial = projects.trivial(root / "trivial")
        for folder in (ours, large, trivial):
            seconds([program("rasa"), "train"], folder)
        launches = {
            f"`{name}`{size}": (command, folder)
            for size, folder in (("", ours), (f", {LARGE:,} messages", large))
            for name, command in (("crisisbot serve", _SERVE), ("rasa run", _RASA_RUN))
        }
        empty, *starts = _starts([(_RASA_RUN, trivial), *launches.values()])
        for name, (start, megabytes) in zip(launches, starts, strict=True):
            yield row(f"Start to first reply, {name}", projects.TRIVIAL, start, empty[0], "s")
            yield row(f"Memory, {name}", projects.TRIVIAL, megabytes, empty[1], "MB")
        for channel, play in (("REST", _over_rest), ("socket.io", _over_socket)):
            theirs = _throughput(_RASA_RUN, projects.stock_model(), play)
            for name, folder in (("", ours), (f", {LARGE:,} messages", large)):
                work = f"{_CHATS} chats over {channel}{name}"
                yield row(work, projects.STOCK, _throughput(_SERVE, folder, play), theirs, "turns/s")
        for name, folder in (("", ours), (f", {LARGE:,} messages", large)):
            with running(_SERVE, folder) as server:
                yield row(f"A reply at turn 200, over REST{name}", "At turn 5", *_late_and_early(server), "ms")
                yield row(f"Memory after those 1,025 turns{name}", projects.TRIVIAL, _peak(server.pid), empty[1], "MB")


@contextmanager
def running(command: Sequence[str], folder: Path, data: Path | None = None) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "log").open("w") as log:
        env, began = os.environ | {"CRISISBOT_DATA": str(data or scratch)}, time.perf_counter()
        with subprocess.Popen([*command, "--port", str(port)], cwd=folder, env=env, stdout=log, stderr=log) as process:
            try:
                address = f"http://127.0.0.1:{port}"
                while not _answers(Server(address, process.pid, 0, 0)):
                    if process.poll() is not None:
                        raise RuntimeError(Path(log.name).read_text())
                    time.sleep(0.05)
                yield Server(address, process.pid, time.perf_counter() - began, _peak(process.pid))
            finally:
                process.kill()


def _peak(pid: int) -> float:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


def _answers(server: Server) -> bool:
    with suppress(requests.RequestException):
        return bool(server.say("first", "Hello"))
    return False


def _starts(launches: Sequence[tuple[Sequence[str], Path]]) -> list[tuple[float, float]]:
    """Turn and turn about. The first round is not counted, since it may train."""
    rounds: list[list[Server]] = [[] for _ in launches]
    for _ in range(1 + _ROUNDS):
        for servers, launch in zip(rounds, launches, strict=True):
            with running(*launch) as server:
                servers.append(server)
    return [(statistics.median(each.start for each in servers[1:]), servers[-1].megabytes) for servers in rounds]


Play = Callable[[aiohttp.ClientSession, str, str | None, list[str]], Awaitable[None]]


def _throughput(command: Sequence[str], folder: Path, play: Play) -> float:
    chats = [chat for chat in held_out_chats() if len(messages_of(chat)) >= _TURNS and "poor" not in chat.id][:_CHATS]

    def scenario(chat: Conversation) -> str | None:
        return chat.scenario if (folder.parent / "training_data" / "scenarios" / str(chat.scenario)).exists() else None

    async def load(address: str, warming: bool) -> float:
        async with aiohttp.ClientSession(address) as session:
            began = time.perf_counter()
            scripts = [(chat, ["Hello there."] if warming else messages_of(chat)[:_TURNS]) for chat in chats]
            await asyncio.gather(*(play(session, f"{warming}-{c.id}", scenario(c), texts) for c, texts in scripts))
            return len(chats) * _TURNS / (time.perf_counter() - began)

    with running(command, folder) as server:
        asyncio.run(load(server.address, warming=True))
        return asyncio.run(load(server.address, warming=False))


async def _over_rest(session: aiohttp.ClientSession, sender: str, scenario: str | None, texts: list[str]) -> None:
    for text in texts:
        body = {"sender": sender, "message": text, "metadata": {"scenario": scenario}}
        async with session.post("/webhooks/rest/webhook", json=body, raise_for_status=True) as response:
            assert await response.json(), "no reply"


async def _over_socket(session: aiohttp.ClientSession, sender: str, scenario: str | None, texts: list[str]) -> None:
    async with session.ws_connect("/socket.io/?EIO=4&transport=websocket") as connection:

        async def until(prefix: str) -> list[str]:
            packets = [""]
            while not packets[-1].startswith(prefix):
                packets.append(await connection.receive_str())
                if packets[-1] == "2":
                    await connection.send_str("3")
            return packets

        await until("0")
        await connection.send_str("40")
        await until("40")
        for number, text in enumerate(texts):
            body = {"message": text, "session_id": sender, "metadata": {"scenario": scenario}}
            await connection.send_str(f"42{number}{json.dumps(['user_uttered', body])}")
            assert any("bot_uttered" in packet for packet in await until(f"43{number}[")), "no reply"


def _late_and_early(server: Server) -> tuple[float, float]:
    """Turns 196 to 205 and 2 to 11 of five chats. No timed message has been sent before."""
    skilled = [text for chat in held_out_chats() if "skilled" in chat.id for text in messages_of(chat)[2:-2]]
    pool, rng = list(dict.fromkeys(skilled)), Random(0)
    rng.shuffle(pool)
    timed, filler = iter(pool[:100]), pool[100:]
    times: dict[bool, list[float]] = {True: [], False: []}
    for chat in range(5):
        for turn, text in enumerate(rng.sample(filler, 205), start=1):
            is_timed, began = 2 <= turn <= 11 or turn >= 196, time.perf_counter()
            replies = server.say(f"long-{chat}", next(timed) if is_timed else text)
            if is_timed and not replies[0].startswith("["):
                times[turn >= 196].append(1000 * (time.perf_counter() - began))
            if "Pausing" in replies[0]:
                server.say(f"long-{chat}", "practice")
    return statistics.mean(times[True]), statistics.mean(times[False])
