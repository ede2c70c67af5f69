"""The cards as they stand in one turn: which may be played, and how well each would fit."""

import numpy as np

from crisisbot.coaching.skills import RISK_QUESTIONS, Reading, Sentence
from crisisbot.corpus.model import Card
from crisisbot.visitor.ranker import Ranker
from crisisbot.visitor.responder import Line, Prompt

# Shares by which a card's chance of making sense is raised when cards compete.
_NEWS_BONUS, _EARNED_BONUS, _SEED_SWAY = 0.06, 0.05, 0.01


def focus_of(reading: Reading) -> Sentence:
    """The last question, since that is what a person answers; else the last pointed or substantial remark."""
    sentences = reading.sentences
    # "Okay?" and "Right?" after a statement ask nothing.
    questions = [s for s in reading.questions if len(s.text.split()) > 1 or s is sentences[0]]
    pointed = [s for s in sentences if s.skills.keys() & {"dismiss", "advise", "close"}]
    substantial = [s for s in sentences if s.skills.keys() - {"acknowledge", "open_question", "closed_question"}]
    return (questions or pointed or substantial or sentences)[-1]


class Hand:
    """Arrays here have an entry for each of the scenario's cards."""

    def __init__(self, ranker: Ranker, prompt: Prompt) -> None:
        self.ranker, self.prompt, self.cards = ranker, prompt, ranker.index.cards
        state = prompt.state
        self.focus = focus_of(prompt.reading)
        self.chances = ranker.chances(prompt, self.focus)
        untold = state.persona.facts.keys() - state.facts
        self.has_news = np.array([not untold.isdisjoint(card.tells) for card in self.cards])
        self.in_place = np.array(
            [self._is_in_place(card, new) for card, new in zip(self.cards, self.has_news, strict=True)]
        )
        if not any(label in (*s.skills, *s.maybe) for s in prompt.reading.sentences for label in RISK_QUESTIONS):
            self.in_place &= ~ranker.answers_risk
        self.trusted = np.array([state.has_trust_for(card) for card in self.cards])
        self.unsaid = np.array([not state.lines.issuperset(card.line_ids) for card in self.cards])
        self.allowed = self.in_place & self.trusted & self.unsaid
        sway = np.random.default_rng(prompt.rng.getrandbits(32)).random(len(self.cards))
        # Of two cards for one move, the one written for this level of trust beats the one for any level.
        earned = np.array([card.trust != "any" for card in self.cards])
        self.merit = self.chances * (1 + _NEWS_BONUS * self.has_news + _EARNED_BONUS * earned + _SEED_SWAY * sway)

    def answering(self, move: str) -> np.ndarray:
        return np.array([move in card.moves for card in self.cards])

    def of_act(self, *acts: str) -> np.ndarray:
        return np.array([card.act in acts for card in self.cards])

    def best(self, mask: np.ndarray, merit: np.ndarray | None = None) -> int | None:
        """A card that only a situation calls for is never picked on merit."""
        numbers = np.flatnonzero(mask & self.ranker.index.rankable)
        return int(numbers[(self.merit if merit is None else merit)[numbers].argmax()]) if len(numbers) else None

    def play(self, number: int | None) -> list[Line]:
        """An unsaid wording of the card, or nothing for None."""
        if number is None:
            return []
        card = self.cards[number]
        unsaid = [
            line for line, key in zip(card.lines, card.line_ids, strict=True) if key not in self.prompt.state.lines
        ]
        return [Line(self.prompt.rng.choice(unsaid).text, f"card:{card.id}", card)]

    def play_any(self, *moves: str) -> list[Line]:
        """A line for the first of these moves that has one left."""
        for move in moves:
            if numbers := np.flatnonzero(self.answering(move) & self.allowed).tolist():
                return self.play(self.prompt.rng.choice(numbers))
        return []

    def _is_in_place(self, card: Card, has_news: bool) -> bool:
        state = self.prompt.state
        if card.act == "greet" and state.stage != "rapport" and not self.prompt.reading.shows("greet"):
            return False
        if card.act == "close" and state.stage != "close" and "leave" not in card.moves:
            return False
        is_retelling = card.id in state.cards or (not has_news and any(told in state.facts for told in card.tells))
        return state.has_context_for(card) and not (card.moves == ("move_on",) and is_retelling)
