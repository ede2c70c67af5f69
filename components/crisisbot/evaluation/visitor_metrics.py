"""The visitor, measured on a folder of held-out chats and their ratings.

A chat's id says how good its counselor is (`skilled`, `average` or `poor`). A chat that gives the visitor's lines is
scripted. One that gives only the counselor's is live: it was typed in reaction to the replies that its seed gives.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from crisisbot.corpus.bank import read_skill_examples
from crisisbot.corpus.model import STANDARD_FACTS, Conversation
from crisisbot.corpus.transcripts import read_transcripts
from crisisbot.errors import UserError
from crisisbot.evaluation.label_metrics import share
from crisisbot.evaluation.ratings import MAKES_SENSE, Context, Ratings
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.record import Exchange
from crisisbot.visitor.replay import Step, replay

# A visitor whose own lines average fewer words is near-silent, and is left out of length and generic replies.
_TERSE = 10


@dataclass(frozen=True)
class Item:
    scenario: str
    live: bool
    context: Context
    replies: dict[str, str]  # by method
    fallback: bool
    is_common: bool


def read_chats(folder: Path) -> list[Conversation]:
    files = sorted(folder.glob("chats/*.jsonl"))
    if not files:
        raise UserError(f"{folder}: expected transcript files in its 'chats' folder.")
    return [chat for file in files for chat in read_transcripts(file)]


def context_of(step: Step) -> Context:
    turns = step.state.turns
    return (turns[-1].visitor or "") if turns else "", step.state.held or step.message


class VisitorReport:
    def __init__(self, engine: Engine, paper: Engine, chats: Sequence[Conversation]) -> None:
        self._engine = engine
        self.items: list[Item] = []
        self._interrupted: list[bool] = []
        self._repeats: list[bool] = []
        self._facts: dict[str, list[float]] = defaultdict(list)
        for chat in chats:
            self._play(chat, paper)

    def replies(self) -> Iterator[tuple[Context, str]]:
        return ((item.context, reply) for item in self.items for reply in item.replies.values())

    def figures(self, ratings: Ratings) -> dict[str, Any]:
        def voted(items: Sequence[Item], method: str, wanted: Sequence[str] = MAKES_SENSE) -> dict[str, Any]:
            votes = [ratings.vote(item.context, item.replies[method]) for item in items if method in item.replies]
            return share([vote in wanted for vote in votes if vote]) | {"unrated": votes.count(None)}

        items, scenarios = self.items, self._engine.model.bank.scenarios
        cards = {name: self._engine.model.playable(name).cards for name in scenarios}
        lengths = {name: mean(len(line.text.split()) for c in cards[name] for line in c.lines) for name in scenarios}
        talkative = [item for item in items if lengths[item.scenario] >= _TERSE]
        return {
            "makes sense": voted(items, "tuned"),
            "makes sense, live": voted([item for item in items if item.live], "tuned"),
            "makes sense, scripted": voted([item for item in items if not item.live], "tuned"),
            **{f"makes sense, {name}": voted([i for i in items if i.scenario == name], "tuned") for name in scenarios},
            "makes sense, the paper's method": voted(items, "paper"),
            "makes sense, true replies": voted(items, "truth"),
            "generic": voted(talkative, "tuned", ["G"]),
            "fallback": share([item.fallback for item in items]),
            "common cards, fallbacks included": share([item.is_common for item in items]),
            "makes sense, without common cards": voted([item for item in items if not item.is_common], "tuned"),
            "mean words": round(mean(len(item.replies["tuned"].split()) for item in talkative), 1)
            if talkative
            else None,
            "chats with a repeated line": share(self._repeats),
            "chats interrupted by the guard": share(self._interrupted),
            **{
                f"facts out, {level}": {"share": round(mean(v), 3), "chats": len(v)} for level, v in self._facts.items()
            },
        }

    def _play(self, chat: Conversation, paper: Engine) -> None:
        live = all(message.speaker == "counselor" for message in chat.messages)
        played, said, interrupted = replay(self._engine, chat), [], False
        for step in played.steps:
            record = step.reply.record
            interrupted |= record.kind == "pause"
            if record.kind == "reply":
                said += [*record.lines]
                replies = {"tuned": step.reply.text, "paper": paper.respond(step.state, step.message).text}
                replies |= {"truth": step.given} if step.given else {}
                is_common = record.source.startswith("common:")
                self.items.append(Item(record.scenario, live, context_of(step), replies, record.fallback, is_common))
        self._interrupted.append(interrupted)
        self._repeats.append(len(set(said)) < len(said))
        if live and (level := re.search("skilled|average|poor", chat.id)):
            self._facts[level[0]].append(len(played.state.facts) / len(played.state.persona.facts))


def measure_facts(engine: Engine, folder: Path) -> dict[str, Any]:
    """Puts each held-out question about identity or risk to each visitor, two turns into a chat."""
    examples = read_skill_examples(folder / "skills.txt")
    right: dict[str, list[bool]] = defaultdict(list)
    for scenario in engine.model.personas:
        state = engine.start(scenario)
        for text in ("Hello, what brings you here tonight?", "That sounds very hard."):
            reply = engine.respond(state, text)
            state = engine.advance(state, Exchange(text, reply.text, reply.record))
        for example in examples:
            if asked := [fact for fact in STANDARD_FACTS if f"ask_{fact}" in (example.labels or ())]:
                told = engine.respond(state, example.text).record.facts
                for fact in asked:
                    right[fact].append(fact in told)
    figures = {f"right fact, {fact}": share(right[fact]) for fact in STANDARD_FACTS}
    return {"right fact": share([each for answers in right.values() for each in answers]), **figures}
