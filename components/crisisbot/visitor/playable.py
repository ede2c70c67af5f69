"""All the cards that a visitor can say: its own, the common ones for moves that it lacks, and its role-plays' lines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from crisisbot.coaching.skills import SkillLabeller
from crisisbot.corpus.model import Bank, Card, Scenario
from crisisbot.storage import SHIPPED_ACTS
from crisisbot.visitor.acts import ActModel
from crisisbot.visitor.roleplay_cards import Exchange, Note, annotate, exchanges, roleplay_cards, volunteered_cards


@dataclass(frozen=True)
class Playable:
    own: Sequence[Card]
    volunteered: Sequence[Card] = ()  # role-play lines that can be said unasked
    common: Sequence[Card] = ()
    acted: Sequence[Card] = ()  # a card for each exchange of the role-plays; one without stages is never said

    @property
    def piles(self) -> list[Sequence[Card]]:
        return [self.own, self.volunteered, self.common, self.acted]

    @property
    def always(self) -> int:
        """How many of the cards are weighed for every message."""
        return len(self.own) + len(self.volunteered) + len(self.common)

    @property
    def cards(self) -> list[Card]:
        return [card for pile in self.piles for card in pile]


def notes_for(bank: Bank, scenario: Scenario, labeller: Callable[[], SkillLabeller]) -> list[Note] | None:
    """What training infers about the role-plays. None where the scenario has no use for them."""
    found = _spoken(bank, scenario)
    if not found and _answers_every_move(bank, scenario):
        return None
    return annotate(found, labeller(), ActModel.load(SHIPPED_ACTS).by_line) if found else []


def playable(bank: Bank, scenario: Scenario, notes: Sequence[Note] | None) -> Playable:
    if notes is None:
        return Playable(scenario.cards)
    answered = {move for card in scenario.cards for move in card.moves}
    common = [replace(card, moves=tuple(move for move in card.moves if move not in answered)) for card in bank.common]
    acted = roleplay_cards(scenario.persona, _spoken(bank, scenario), notes)
    volunteered = [card for card in volunteered_cards(acted) if bank.moves.keys() >= {*card.moves}]
    return Playable(scenario.cards, volunteered, [card for card in common if card.moves], acted)


def _answers_every_move(bank: Bank, scenario: Scenario) -> bool:
    return bank.moves.keys() <= {move for card in scenario.cards for move in card.moves}


def _spoken(bank: Bank, scenario: Scenario) -> list[Exchange]:
    """Beside a full set of cards, `roleplays.txt` only retells them, and is kept for tuning and the paper's methods."""
    if _answers_every_move(bank, scenario):
        retelling = f"{scenario.persona.id}/roleplays/"
        scenario = replace(scenario, roleplays=tuple(c for c in scenario.roleplays if not c.id.startswith(retelling)))
    return list(exchanges(scenario))
