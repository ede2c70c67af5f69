"""One turn of a chat: history and message in, reply and record out. It keeps nothing between turns."""

import random
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from crisisbot.coaching.debrief import Debrief, ScoredTurn, debrief
from crisisbot.coaching.skills import Reading
from crisisbot.corpus.model import line_id
from crisisbot.corpus.names import fill_names
from crisisbot.errors import UserError
from crisisbot.visitor import notices, reaction
from crisisbot.visitor.casting import SURPRISE, cast
from crisisbot.visitor.commands import Command, parse_command
from crisisbot.visitor.mentions import counselor_name, topics_in
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.record import Exchange, Kind, Record
from crisisbot.visitor.responder import Choice, Line, Prompt
from crisisbot.visitor.state import State


@dataclass(frozen=True)
class Reply:
    text: str
    record: Record


class Engine:
    def __init__(self, model: VisitorModel) -> None:
        self.model = model

    def start(self, scenario: str | None = None, seed: int = 0, experienced: bool = False) -> State:
        return State.start(
            cast(self.model.bank.personas, scenario or self.model.settings.scenario, seed, experienced), seed
        )

    def fold(self, history: Sequence[Exchange], scenario: str | None = None, seed: int = 0) -> State:
        """The state after `history`. Its records name the scenario and seed; the arguments count until there is one."""
        starts = [index for index, each in enumerate(history) if each.record and each.record.kind == "start"]
        history = history[starts[-1] :] if starts else history
        first = next((each.record for each in history if each.record and each.record.kind != "failure"), None)
        state = self.start(first.scenario, first.seed) if first else self.start(scenario, seed)
        for exchange in history:
            state = self.advance(state, exchange)
        return state

    def advance(self, state: State, exchange: Exchange) -> State:
        """Take in one more exchange. This changes `state`, or returns a fresh one when a new chat begins."""
        record = exchange.record or self.infer(state, exchange)
        if record.kind == "start":
            return self.start(record.scenario, record.seed)
        state.apply(exchange, record)
        return state

    def respond(self, state: State, text: str, act: str | None = None) -> Reply:
        """The answer to `text`. Only a reply in character heeds `act`."""
        help_text, guard = self.model.settings.help, self.model.guard
        if len(text) > notices.MAX_CHARACTERS:
            return self.note(state, notices.too_long(help_text))
        reading = self._read(state, text)
        command = parse_command(text)
        if command and command.name != "help":
            return self._obey(state, command)
        if state.held is not None:
            answer = guard.answer(reading)
            if answer == "resume":
                return self.note(state, notices.RESUMED, "resume")
            if answer == "unclear":
                return self.note(state, notices.still_paused(help_text))
            reading = self._read(state, state.held)
        elif guard.fires(reading):
            return self.note(state, notices.paused(help_text), "pause")
        elif command:
            return self.note(state, notices.COMMANDS)
        if state.outcome:
            return self.note(state, notices.LEFT if state.outcome == "left" else notices.OVER, "resume")
        prompt, record = self.hear(state, reading)
        choice = self.model.responder(state.persona.id).choose(replace(prompt, act=act))
        return self._speak(prompt, record, choice) if choice else self.note(state, notices.NOTHING_LEFT, "resume")

    def hear(self, state: State, reading: Reading) -> tuple[Prompt, Record]:
        """The counselor's half of a turn: its record so far, and the prompt that it makes."""
        trust = reaction.trust_change(reading, state)
        introducing = state.counselor_name is None and (len(state.turns) < 3 or reading.shows("greet"))
        record = replace(
            self._record(state, "reply"),
            skills={label: round(chance, 2) for label, chance in reading.skills.items()},
            topics=topics_in(reading.text, state.persona),
            stage=reaction.next_stage(reading, state),
            trust=trust,
            distress=reaction.distress_change(reading, trust),
            counselor_name=counselor_name(reading.typed, state.persona, self.model.ordinary_words, introducing),
        )
        heard = copy(state)
        heard.hear(record)
        return Prompt(reading, heard, trust, random.Random(f"{state.seed}/{len(state.turns)}")), record

    def infer(self, state: State, exchange: Exchange) -> Record:
        """The record of an exchange whose visitor line came from elsewhere, or is missing."""
        prompt, record = self.hear(state, self._read(state, exchange.counselor[-notices.MAX_CHARACTERS :]))
        if exchange.visitor:
            given = Line(exchange.visitor[-notices.MAX_CHARACTERS :], "given")
            return self._speak(prompt, record, Choice([given])).record
        return replace(record, inferred=True)

    def debrief(self, state: State) -> Debrief:
        turns = [ScoredTurn(record.skills, record.trust < 0) for record in state.records]
        stopped = state.outcome == "stop" or state.held is not None
        return debrief(self.model.rubric, state.persona, turns, state.facts, stopped)

    def note(self, state: State, text: str, kind: Kind = "note") -> Reply:
        return Reply(text, self._record(state, kind))

    def _record(self, state: State, kind: Kind) -> Record:
        return Record(kind, state.persona.id, state.seed, self.model.bank_id)

    def _read(self, state: State, text: str) -> Reading:
        return self.model.labeller.read(text.lstrip("/ "), state.persona.name)

    def _speak(self, prompt: Prompt, record: Record, choice: Choice) -> Reply:
        persona = prompt.state.persona
        read_as = [
            line.card or self.model.line_reader(persona.id).guess(line.text, prompt.reading) for line in choice.lines
        ]
        *leading, last = (fill_names(line.text, persona.name, prompt.state.counselor_name) for line in choice.lines)
        text = " ".join([*(line + "." * line[-1].isalnum() for line in leading), last])
        told = list(dict.fromkeys(told for each in read_as for told in each.tells))
        acts = [each.act for each in read_as]
        return Reply(
            text,
            replace(
                record,
                act="hint_risk" if "hint_risk" in acts else acts[0],
                source=" ".join(line.source for line in choice.lines),
                cards=[line.card.id for line in choice.lines if line.card],
                lines=list(dict.fromkeys([*(line_id(line.text) for line in choice.lines), line_id(text)])),
                facts=[each for each in told if each in persona.facts],
                topics=sorted({*record.topics, *topics_in(text, persona), *told} - persona.facts.keys()),
                fallback=choice.fallback,
                left=choice.leaves,
                inferred=not all(line.card for line in choice.lines),
            ),
        )

    def _obey(self, state: State, command: Command) -> Reply:
        if command.name == "scenarios":
            return self.note(state, notices.scenarios(self.model.bank.personas.values()))
        # A trainee who leaves while the guard holds their message is not marked for it.
        if command.name == "stop" or (command.name == "end" and (state.held is not None or state.outcome == "stop")):
            return self.note(state, notices.stopped(self.model.settings.help), "stop")
        if command.name == "end":
            return self.note(state, str(self.debrief(state)), "end")
        wanted = {"restart": state.persona.id, "surprise": SURPRISE}.get(command.name, command.argument)
        try:
            fresh = self.start(wanted, state.seed + 1, experienced=state.outcome == "end" and bool(state.turns))
        except UserError as error:
            return self.note(state, f"[That is an {error}]")
        return self.note(fresh, notices.new_chat(None if wanted == SURPRISE else fresh.persona), "start")
