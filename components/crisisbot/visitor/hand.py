"""The cards as they stand in one turn: which may be played, and how well each would fit."""

from collections.abc import Sequence

import numpy as np

from crisisbot.coaching.skills import IDENTITY_QUESTIONS, RISK_QUESTIONS, Reading, Sentence
from crisisbot.corpus.model import ACTS, Card
from crisisbot.visitor.deck import traits_of
from crisisbot.visitor.ranker import Ranker, Ranking
from crisisbot.visitor.responder import Line, Prompt

# Shares by which a card's chance of making sense is raised when cards compete.
_NEWS_BONUS, _EARNED_BONUS, _SEED_SWAY = 0.06, 0.05, 0.01
# A common card makes sense, but is in nobody's voice.
_COMMON_MALUS = 0.22
_MOST_SWAYS = 4096
_ECHO, _MUCH_ALIKE = 0.85, 0.9


def focus_of(reading: Reading) -> Sentence:
    """The last question, since that is what a person answers; else the last pointed or substantial remark."""
    sentences = reading.sentences
    # "Okay?" and "Right?" after a statement ask nothing.
    questions = [s for s in reading.questions if len(s.text.split()) > 1 or s is sentences[0]]
    pointed = [s for s in sentences if s.skills.keys() & {"dismiss", "advise", "close"}]
    substantial = [s for s in sentences if s.skills.keys() - {"acknowledge", "open_question", "closed_question"}]
    return (questions or pointed or substantial or sentences)[-1]


class Hand:
    """Arrays here have an entry for each card that is worth weighing, and a card's number is its place in them."""

    def __init__(self, ranker: Ranker, prompt: Prompt) -> None:
        self.ranker, self.prompt, self.ranking = ranker, prompt, Ranking(ranker, prompt)
        deck, rows, state = ranker.deck, self.ranking.rows, prompt.state
        self._deck, self._rows, self._numbers = deck, rows, deck.numbers[rows]
        self.focus = focus_of(prompt.reading)
        self.chances = self.ranking.chances(self.focus)
        self._likely = ranker.acts.likely(prompt, self.focus)
        # "I'll let you get that call" ends a chat without a goodbye.
        is_ending = ACTS[self._likely.argmax()] == "close" and state.stage == "plan"
        self._stage = "close" if is_ending else state.stage
        self.has_news = deck.tells.any(state.persona.facts.keys() - state.facts, rows)
        self.has_context = (
            (deck.stages.column(self._stage, rows) > 0)
            & (deck.needs.sum(state.raised, rows) == deck.need_counts[rows])
            & ~deck.unless.any(state.raised, rows)
        )
        self.in_place = self.has_context & ~self._out_of_place()
        self.trusted = (deck.lowest_trust[rows] <= state.trust) & (state.trust <= deck.highest_trust[rows])
        self.unsaid = ranker.index.has_line_beyond(state.lines, rows)
        self.allowed = self.in_place & self.trusted & self.unsaid
        # Of two cards for one move, the one written for this level of trust beats the one for any level.
        leaning = 1 + _NEWS_BONUS * self.has_news + _EARNED_BONUS * deck.is_earned[rows]
        sways = np.frombuffer(prompt.rng.randbytes(min(len(deck.numbers), _MOST_SWAYS)), np.uint8)
        leaning += _SEED_SWAY / 255 * sways[self._numbers % len(sways)]
        self.is_common, self.is_acted = deck.is_common[rows], deck.is_acted[rows]
        if self.ranking.has_acted:
            # Role-plays tell the same story in many wordings.
            self.allowed &= ~(self.is_acted & (self.ranking.echoes() > _ECHO) & ~deck.answers_risk[rows])
        self._played: list[int] = []
        self.merit = self.chances * (leaning - _COMMON_MALUS * self.is_common)

    def card(self, number: int) -> Card:
        return self._deck.card(int(self._numbers[number]))

    def answering(self, move: str) -> np.ndarray:
        return self._deck.answering(move, self._rows)

    def of_act(self, *acts: str) -> np.ndarray:
        return self._deck.acts.any(acts, self._rows)

    def telling(self, fact: str) -> np.ndarray:
        return self._deck.tells.column(fact, self._rows) > 0

    def called_for_by(self, skill: str) -> np.ndarray:
        return self._deck.skills.column(skill, self._rows) >= 0.5

    def preferred(self) -> int | None:
        """A card of high priority whose cue the message is much like. Those are the scenario's own, so always here."""
        numbers = self.ranker.index.preferred_for(self.ranking.vector, _MUCH_ALIKE)
        return next((n for n in numbers if self.has_context[n] and self.trusted[n] and self.unsaid[n]), None)

    def best(self, mask: np.ndarray, merit: np.ndarray | None = None) -> int | None:
        """A card that only a situation calls for is never picked on merit."""
        numbers = np.flatnonzero(mask & self._deck.is_rankable[self._rows])
        return int(numbers[(self.merit if merit is None else merit)[numbers].argmax()]) if len(numbers) else None

    def most_expected(self, mask: np.ndarray) -> int:
        """Of some cards, the best for the likeliest act that any of them stands for."""
        numbers = np.flatnonzero(mask & self._deck.is_rankable[self._rows])
        stands_for = self._deck.stands_for[self._numbers[numbers]]
        numbers = numbers[stands_for[:, self._likeliest(stands_for)]]
        return int(numbers[self.merit[numbers].argmax()])

    def act_of(self, lines: Sequence[Line]) -> str:
        """The likeliest act that some played lines stand for."""
        numbers = [number for number in self._played if any(line.card == self.card(number) for line in lines)]
        return ACTS[self._likeliest(self._deck.stands_for[self._numbers[numbers]])]

    def lead_of(self, act: str, lines: Sequence[Line]) -> float:
        """By how much `act` is likelier than the lines' own, in log odds."""
        return float(self._likely[ACTS.index(act)] - self._likely[ACTS.index(self.act_of(lines))])

    def play(self, number: int | None) -> list[Line]:
        """An unsaid wording of the card, or nothing for None."""
        if number is None:
            return []
        self._played.append(number)
        card = self.card(number)
        unsaid = [
            line for line, key in zip(card.lines, card.line_ids, strict=True) if key not in self.prompt.state.lines
        ]
        return [Line(self.prompt.rng.choice(unsaid).text, self._source(number), card)]

    def play_any(self, *moves: str) -> list[Line]:
        """A line for the first of these moves that has one left."""
        for move in moves:
            if numbers := np.flatnonzero(self.answering(move) & self.allowed).tolist():
                return self.play(self.prompt.rng.choice(numbers))
        return []

    def _likeliest(self, stands_for: np.ndarray) -> int:
        return int(np.where(stands_for.any(axis=0), self._likely, -np.inf).argmax())

    def _source(self, number: int) -> str:
        kind = "common" if self.is_common[number] else "roleplay" if self.is_acted[number] else "card"
        return f"{kind}:{self.card(number).id}"

    def _out_of_place(self) -> np.ndarray:
        deck, rows, reading, state = self._deck, self._rows, self.prompt.reading, self.prompt.state
        is_retelling = self.ranking.said_before | (~self.has_news & deck.tells.any(state.facts, rows))
        barred = deck.only_moves_on[rows] & is_retelling
        if state.stage != "rapport" and not reading.shows("greet"):
            barred |= self.of_act("greet")
        if self._stage != "close":
            barred |= self.of_act("close") & ~self.answering("leave")
        if not reading.may_show(*RISK_QUESTIONS):
            barred |= deck.answers_risk[rows]
        asks = reading.shows if {"he", "she"} & traits_of(self.focus.text) else reading.may_show
        if not asks(*IDENTITY_QUESTIONS):
            barred |= deck.answers_identity[rows]
        return np.asarray(barred)
