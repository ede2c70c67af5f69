"""The paper's visitor: the reply that followed the most similar stored message, whatever the state."""

from itertools import islice

from crisisbot.corpus.model import Bank, Scenario, line_id
from crisisbot.corpus.names import without_names
from crisisbot.corpus.split import Pair, pairs_of
from crisisbot.encoders.base import Encoder
from crisisbot.retrieval.methods import Method
from crisisbot.visitor.inference import LineReader
from crisisbot.visitor.responder import Choice, Line, Prompt

_TRIES_FOR_ACT = 30


def stored_replies(bank: Bank, scenario: Scenario) -> list[tuple[Pair, Line]]:
    """The role-plays' pairs, then each cue and wording with a line of its card, like the paper's paraphrases."""
    stored = [(pair, Line(pair.reply, f"roleplay:{pair.conversation}")) for pair in pairs_of(scenario.roleplays)]
    for card in scenario.cards:
        calls = [*card.cues, *(wording for move in card.moves for wording in bank.moves[move].wordings)]
        lines = [Line(line.text, f"card:{card.id}", card) for line in card.lines]
        for number, call in enumerate(calls):
            line = lines[number % len(lines)]
            stored.append((Pair((without_names(call.text),), line.text, line.source), line))
    return stored


class PaperResponder:
    def __init__(self, bank: Bank, scenario: Scenario, method: Method, encoder: Encoder, reader: LineReader) -> None:
        pairs, self._lines = zip(*stored_replies(bank, scenario), strict=True)
        self._retriever = method.retriever(pairs, encoder)
        self._reader = reader

    def choose(self, prompt: Prompt) -> Choice | None:
        context = [prompt.last_line, prompt.reading.text] if prompt.last_line else [prompt.reading.text]
        ranked = (self._lines[number] for number in self._retriever.ranked(context))
        unsaid = (line for line in ranked if line_id(line.text) not in prompt.state.lines)
        best = list(islice(unsaid, _TRIES_FOR_ACT if prompt.act else 1))
        of_act = (line for line in best if prompt.act and self._act(line, prompt) == prompt.act)
        return Choice([next(of_act, best[0])]) if best else None

    def _act(self, line: Line, prompt: Prompt) -> str:
        return line.card.act if line.card else self._reader.guess(line.text, prompt.reading).act
