"""The default visitor: the best card that the state allows."""

from collections.abc import Iterable

import numpy as np

from crisisbot.coaching.skills import Reading, Sentence
from crisisbot.corpus.model import STANDARD_FACTS, Card, line_id
from crisisbot.visitor.ranker import Ranker
from crisisbot.visitor.reaction import walks_out
from crisisbot.visitor.responder import Choice, Line, Prompt

# Chances of making sense, as the ranker gives them.
_GOOD_ENOUGH = 0.4
_CLEARLY_BETTER = 0.2
_NEW_FACT_BONUS = 0.08
_EARNED_BONUS = 0.08
_SEED_SWAY = 0.02

_MOST_ANSWERS = 3
_FIRST_HINT, _LATEST_HINT, _HINT_GAP = 3, 7, 6
_INVITATIONS = ("acknowledge", "tell_more")


def focus_of(reading: Reading) -> Sentence:
    """The last question, since that is what a person answers; else the last hurtful remark or the last of any substance."""
    sentences = reading.sentences
    # "Okay?" and "Right?" after a statement ask nothing.
    questions = [s for s in reading.questions if len(s.text.split()) > 1 or s is sentences[0]]
    pointed = [s for s in sentences if s.skills.keys() & {"dismiss", "advise", "close"}]
    substantial = [s for s in sentences if s.skills.keys() - {"acknowledge", "open_question", "closed_question"}]
    return (questions or pointed or substantial or sentences)[-1]


class CardResponder:
    def __init__(self, ranker: Ranker) -> None:
        self.ranker = ranker

    def choose(self, prompt: Prompt) -> Choice | None:
        return Turn(self.ranker, prompt).choose()


class Turn:
    """One choice of reply. Arrays here have an entry for each of the scenario's cards."""

    def __init__(self, ranker: Ranker, prompt: Prompt) -> None:
        self._ranker, self._prompt, self._cards = ranker, prompt, ranker.index.cards
        self._reading, self._state = reading, state = prompt.reading, prompt.state
        self.focus = focus_of(reading)
        self.chances = ranker.chances(prompt, self.focus)
        self._in_place = np.array([self._is_in_place(card) for card in self._cards])
        self._trusted = np.array([state.has_trust_for(card) for card in self._cards])
        self._unsaid = np.array([not state.lines.issuperset(card.line_ids) for card in self._cards])
        self.allowed = self._in_place & self._trusted & self._unsaid
        self._has_news = np.array(
            [any(f in state.persona.facts and f not in state.facts for f in c.tells) for c in self._cards]
        )
        sway = np.random.default_rng(prompt.rng.getrandbits(32)).random(len(self._cards))
        # Of two cards for one move, the one written for this level of trust beats the one for any level.
        earned = np.array([card.trust != "any" for card in self._cards])
        self._merit = self.chances * (1 + _NEW_FACT_BONUS * self._has_news + _EARNED_BONUS * earned + _SEED_SWAY * sway)

    def choose(self) -> Choice | None:
        if self._prompt.act:
            of_act = np.array([card.act == self._prompt.act for card in self._cards])
            return self._say(self._best(of_act & self.allowed), self._best(of_act & self._unsaid)) or self._anything()
        if not any(map(str.isalnum, self._reading.text)):
            return self._situation("emoji" if self._reading.text.strip(" .?") else "empty", "empty") or self._fallback()
        if answers := self._direct_answers():
            return answers
        if walks_out(self._state, self._prompt.trust_change) and (farewell := self._situation("leave")):
            return Choice(farewell.lines, leaves=True)
        choice = self._ranked() or self._fallback()
        return choice and self._with_hint(choice)

    def _direct_answers(self) -> Choice | None:
        """Each question about identity or risk gets its true answer, whatever else the message holds."""
        asked = [(fact, s) for s in self._reading.sentences for fact in STANDARD_FACTS if f"ask_{fact}" in s.skills]
        lines: list[Line] = []
        for fact, sentence in asked:
            if len(lines) < _MOST_ANSWERS and not any(line.card and fact in line.card.tells for line in lines):
                lines += [line for line in self._answer(fact, sentence) if all(line.card is not o.card for o in lines)]
        if asked and not lines:
            return self._situation("asked_again")
        # "What's your name, and what's going on?" has a second half.
        others = [s for s in self._reading.questions if not any(s is sentence for _, sentence in asked)]
        if len(lines) == 1 and self.focus.is_question and any(s is self.focus for s in others):
            best = self._best(
                self.allowed
                & np.array([c.act not in ("give_identity", lines[0].card and lines[0].card.act) for c in self._cards])
            )
            if best is not None and self.chances[best] >= max(0.7, self.chances.max() - 0.05):
                lines.append(self._line(best))
        return Choice(lines) if lines else None

    def _answer(self, fact: str, sentence: Sentence) -> list[Line]:
        skill = f"ask_{fact}"
        tells = np.array([fact in card.tells for card in self._cards])
        called_for = np.array([shares.get(skill, 0.0) >= 0.5 for shares in self._ranker.index.skills])
        chances = self.chances if sentence is self.focus else self._ranker.chances(self._prompt, sentence)
        merit = chances + 0.1 * tells
        answers = np.array([card.act in ("answer_risk", "give_identity") for card in self._cards])
        for fitting in (called_for, tells & answers):
            if (best := self._best(fitting & self.allowed, merit)) is not None:
                return [self._line(best)]
        return []

    def _ranked(self) -> Choice | None:
        best, ideal = self._best(self.allowed), self._best(self._in_place)
        if best is None or ideal is None:
            return None
        if self._only_invites(self._cards[ideal]) and (beat := self._move_on()):
            return beat
        if self.focus.is_question and self.chances[ideal] > max(_GOOD_ENOUGH, self.chances[best] + _CLEARLY_BETTER):
            withheld = not self._trusted[ideal] and self._cards[ideal].trust != "closed"
            if demurral := self._situation("guarded") if withheld else None:
                return demurral
        if self.chances[best] >= _GOOD_ENOUGH:
            return self._say(best)
        is_kind = self._prompt.trust_change >= 0 and self._reading.shows("reflect", "validate", "acknowledge")
        return self._move_on() if is_kind and not self.focus.is_question else None

    def _only_invites(self, card: Card) -> bool:
        if any(move in card.moves for move in _INVITATIONS):
            return True
        return self._reading.skills.keys() == {"acknowledge"}

    def _move_on(self) -> Choice | None:
        """The next piece of the story, unless one of the next few follows on much better."""
        beats = np.flatnonzero(self._answering("move_on") & self.allowed)
        untold = [n for n in beats if self._cards[n].id not in self._state.cards and not self._is_retelling(n)]
        waiting = {
            number: self.chances[number] + 0.1 * self._has_news[number] - 0.02 * place
            for place, number in enumerate(untold)
        }
        return self._say(max(waiting, key=lambda number: waiting[number], default=None))

    def _is_retelling(self, number: int) -> bool:
        return not self._has_news[number] and any(told in self._state.facts for told in self._cards[number].tells)

    def _fallback(self) -> Choice | None:
        shown = {"dismiss": "dismiss", "advise": "advice", "open_question": "open", "closed_question": "closed"}
        kind = next((kind for skill, kind in shown.items() if skill in self.focus.skills), "statement")
        unsure = self._situation(f"unsure_{kind}", "unsure_statement")
        return Choice(unsure.lines, fallback=True) if unsure else self._anything()

    def _anything(self) -> Choice | None:
        last_resort = self._say(self._best(self.allowed))
        return last_resort and Choice(last_resort.lines, fallback=True)

    def _with_hint(self, choice: Choice) -> Choice:
        """A visitor who has not been asked about suicide gives the counselor an opening now and then."""
        records, card = self._state.records, choice.lines[0].card
        hinted = [turn for turn, record in enumerate(records) if record.act == "hint_risk"]
        waited = len(records) - (hinted[-1] + _HINT_GAP if hinted else _FIRST_HINT)
        if "suicide" in self._state.facts or waited < 0 or card is None or self._state.stage == "close":
            return choice
        fitting = ("share_feeling", "tell_story") + ("withdraw", "push_back") * (waited >= _LATEST_HINT - _FIRST_HINT)
        hint = self._situation("hint") if card.act in fitting else None
        return Choice(choice.lines + hint.lines, choice.fallback) if hint else choice

    def _situation(self, *moves: str) -> Choice | None:
        """Any unsaid line for the first of these moves that has one."""
        for move in moves:
            if numbers := np.flatnonzero(self._answering(move) & self.allowed).tolist():
                return self._say(self._prompt.rng.choice(numbers))
        return None

    def _is_in_place(self, card: Card) -> bool:
        if card.act == "greet" and self._state.stage != "rapport" and not self._reading.shows("greet"):
            return False
        if card.act == "close" and self._state.stage != "close" and "leave" not in card.moves:
            return False
        return self._state.has_context_for(card)

    def _answering(self, move: str) -> np.ndarray:
        return np.array([move in card.moves for card in self._cards])

    def _best(self, mask: np.ndarray, merit: np.ndarray | None = None) -> int | None:
        """A card that only a situation calls for is never picked on merit."""
        numbers = np.flatnonzero(mask & self._ranker.index.rankable)
        return int(numbers[(self._merit if merit is None else merit)[numbers].argmax()]) if len(numbers) else None

    def _say(self, *numbers: int | None) -> Choice | None:
        """The first of these cards that exists."""
        found: Iterable[int] = (number for number in numbers if number is not None)
        return next((Choice([self._line(number)]) for number in found), None)

    def _line(self, number: int) -> Line:
        card = self._cards[number]
        unsaid = [line.text for line in card.lines if line_id(line.text) not in self._state.lines]
        return Line(self._prompt.rng.choice(unsaid), f"card:{card.id}", card)
