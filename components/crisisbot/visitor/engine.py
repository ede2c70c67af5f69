"""One turn of a chat: state and message in, reply and record out. It keeps nothing between turns."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from crisisbot.coaching import live
from crisisbot.coaching.debrief import Debrief, debrief
from crisisbot.coaching.debrief_text import advised, as_text
from crisisbot.coaching.skills import Reading
from crisisbot.corpus.model import line_id
from crisisbot.corpus.names import fill_names
from crisisbot.errors import UserError
from crisisbot.visitor import notices
from crisisbot.visitor.casting import SURPRISE, cast
from crisisbot.visitor.commands import Command, parse_command
from crisisbot.visitor.mentions import counselor_name, topics_in
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.reaction import react
from crisisbot.visitor.record import REMOVED, Exchange, Kind, Record, Reply
from crisisbot.visitor.responder import Choice, Line, Prompt
from crisisbot.visitor.state import State

_WAYS_OUT = ("stop", "end", "restart", "scenario", "scenarios", "surprise")


class Engine:
    def __init__(self, model: VisitorModel) -> None:
        self.model = model
        self.help = model.settings.help

    def start(self, scenario: str | None = None, seed: int = 0, experienced: bool = False) -> State:
        persona = cast(self.model.personas, scenario or self.model.settings.scenario, seed, experienced)
        return State.start(persona, seed)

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
        record = exchange.record or self.infer(state, exchange)
        return self.start(record.scenario, record.seed) if record.kind == "start" else state.after(exchange, record)

    def respond(self, state: State, text: str, act: str | None = None, by_cards: bool = False) -> Reply:
        """The answer to `text`. Only a reply in character heeds `act`, and `by_cards`, which overrides the method."""
        if len(text) > notices.MAX_CHARACTERS:
            return self.note(state, notices.too_long(self.help), "withheld")
        command = parse_command(text)
        if command and command.name != "unknown" and (state.held is None or command.name in _WAYS_OUT):
            return self._obey(state, command)
        reading = self.read(state, text)
        speak = partial(self._in_character, state, act=act, by_cards=by_cards)
        if state.held is not None:
            return self._during_pause(state, state.held, reading, speak)
        if not state.unguarded and self.model.guard.fires(reading):
            return self.note(state, notices.paused(self.help), "pause")
        return self._obey(state, command) if command else speak(reading)

    def read(self, state: State, text: str) -> Reading:
        return self.model.labeller.read(text.lstrip("/ ")[-notices.MAX_CHARACTERS :], state.persona.name)

    def hear(self, state: State, reading: Reading) -> tuple[Prompt, Record]:
        """The counselor's half of a turn: the prompt that it makes, and its record so far."""
        introducing = state.counselor_name is None and (len(state.turns) < 3 or reading.shows("greet"))
        name = counselor_name(reading.typed, state.persona, self.model.ordinary_words, introducing)
        record = react(reading, state, replace(self._record(state, "reply"), counselor_name=name))
        rng = random.Random(f"{state.seed}/{len(state.turns)}")
        return Prompt(reading, state.hearing(record), record.trust, rng), record

    def infer(self, state: State, exchange: Exchange) -> Record:
        """The record of an exchange whose visitor line came from elsewhere, or is missing."""
        prompt, record = self.hear(state, self.read(state, exchange.counselor))
        if exchange.counselor in ("", REMOVED):
            record = self._record(state, "reply")
        if exchange.visitor and state.persona.id in self.model.personas:
            given = Line(exchange.visitor[-notices.MAX_CHARACTERS :], "given")
            return self._speak(prompt, record, Choice([given], act=exchange.act)).record
        return replace(record, act=exchange.act or record.act, inferred=True)

    def debrief(self, state: State) -> Debrief:
        return debrief(self.model.rubric, state.as_chat())

    def note(self, state: State, text: str, kind: Kind = "note") -> Reply:
        return Reply(text, self._record(state, kind))

    def _record(self, state: State, kind: Kind) -> Record:
        return Record(kind, state.persona.id, state.seed, self.model.bank_id)

    def _during_pause(self, state: State, held: str, reading: Reading, speak: Callable[[Reading], Reply]) -> Reply:
        answer = self.model.guard.answer(reading)
        if answer == "unclear":
            return self.note(state, notices.still_paused(self.help), "withheld")
        if answer == "resume" or state.outcome:
            return self.note(state, notices.OVER if state.outcome else notices.RESUMED, "resume")
        if held == REMOVED:
            return self.note(state, notices.RETYPE, "retype")
        reply = speak(self.read(state, held))
        kind: Kind = "reply" if reply.record.kind == "reply" else "resume"
        return replace(reply, record=replace(reply.record, kind=kind, released=held))

    def _in_character(self, state: State, reading: Reading, act: str | None, by_cards: bool) -> Reply:
        if state.outcome:
            return self.note(state, notices.LEFT if state.outcome == "left" else notices.OVER)
        prompt, record = self.hear(state, reading)
        responder = self.model.card_responder if by_cards else self.model.responder
        choice = responder(state.persona.id).choose(replace(prompt, act=act))
        if choice is None:
            return self.note(state, notices.NOTHING_LEFT)
        reply = self._speak(prompt, record, choice)
        asides = []
        if state.practice.feedback:
            after = state.after(Exchange(reading.typed, reply.text), reply.record)
            asides.append(f"[{live.feedback(self.model.rubric, after.as_chat())}]")
        if choice.leaves or reply.record.act == "close":
            asides.append(notices.LEFT if choice.leaves else notices.CLOSING)
        return replace(reply, aside="\n".join(asides))

    def _speak(self, prompt: Prompt, record: Record, choice: Choice) -> Reply:
        persona = prompt.state.persona
        reader = self.model.line_reader(persona.id)
        read_as = [line.card or reader.guess(line.text, prompt.reading) for line in choice.lines]
        *leading, last = (fill_names(line.text, persona.name, prompt.state.counselor_name) for line in choice.lines)
        text = " ".join([*(line + "." * line[-1].isalnum() for line in leading), last])
        told = list(dict.fromkeys(told for each in read_as for told in each.tells))
        hints = any(line.card and line.card.act == "hint_risk" for line in choice.lines)
        return Reply(
            text,
            replace(
                record,
                act="hint_risk" if hints else choice.act or read_as[0].act,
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
        match command.name:
            case "scenarios":
                return self.note(state, notices.scenarios(self.model.personas.values()))
            case "restart" | "scenario" | "surprise":
                return self._new_chat(
                    state, {"restart": state.persona.id, "surprise": SURPRISE}.get(command.name, command.argument)
                )
            case "end" if not state.as_chat().stopped:
                return self.note(state, notices.ended(as_text(self.debrief(state))), "end")
            case "end" | "stop":
                # Someone who leaves during a pause is not marked. A chat that has had its debrief keeps it.
                return (
                    self.note(state, notices.stopped(self.help), "stop")
                    if state.outcome != "end"
                    else self.note(state, notices.OVER, "resume")
                )
            case "rewind":
                return self._rewind(state, command.argument)
            case "feedback_on":
                return self.note(state, notices.FEEDBACK_ON, "feedback_on")
            case "feedback_off":
                return self.note(state, notices.FEEDBACK_OFF, "feedback_off")
            case "flag":
                return (
                    self.note(state, notices.FLAGGED, "flag") if state.turns else self.note(state, notices.NOTHING_YET)
                )
            case "hint" | "supervisor" if state.outcome:
                return self.note(state, notices.LEFT if state.outcome == "left" else notices.OVER)
            case "hint":
                return self.note(state, f"[Hint: {advised(live.hint(self.model.rubric, state.as_chat()))}]", "hint")
            case "supervisor":
                return self.note(state, notices.SUPERVISOR, "supervisor")
        return self.note(state, notices.commands(self.help))

    def _new_chat(self, state: State, wanted: str) -> Reply:
        try:
            fresh = self.start(wanted, state.seed + 1, experienced=state.outcome == "end" and bool(state.turns))
        except UserError as error:
            return self.note(state, f"[That is an {error}]")
        return self.note(fresh, notices.new_chat(None if wanted == SURPRISE else fresh.persona), "start")

    def _rewind(self, state: State, argument: str) -> Reply:
        if not state.turns:
            return self.note(state, notices.NOTHING_YET)
        number = int(argument) if argument else len(state.turns)
        if not 1 <= number <= len(state.turns):
            return self.note(state, notices.cannot_rewind(state.turns))
        last_line = state.turns[number - 2].visitor if number > 1 else None
        return Reply(notices.rewound(number, last_line), replace(self._record(state, "rewind"), turn=number))
