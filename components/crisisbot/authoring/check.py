"""Finds the faults in a bank that reading it does not."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from crisisbot.authoring.method_detail import MethodCheck
from crisisbot.coaching.rubric import read_rubric
from crisisbot.corpus.entries import read_text
from crisisbot.corpus.model import STANDARD_FACTS, Bank, Card, Example, Scenario, line_id
from crisisbot.corpus.names import PLACEHOLDER
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.errors import Place, unknown
from crisisbot.visitor.mentions import topics_in
from crisisbot.visitor.reaction import HARMS

_FEWEST_CUES = 3
_OFTEN = 4
_ALIKE = 0.9
_CALENDAR = (
    "monday tuesday wednesday thursday friday saturday sunday january february march april may june july august "
    "september october november december christmas thanksgiving easter halloween god english spanish mr mrs ms dr"
)


@dataclass(frozen=True)
class Fault:
    kind: str
    place: Place
    message: str


def check(bank: Bank, encoder: OnnxEncoder) -> list[Fault]:
    methods = MethodCheck(bank, encoder)
    shared = " ".join(example.text for example in (*bank.wordings, *bank.skill_examples, *bank.distress_examples))
    faults: list[Fault] = []
    for scenario in bank.scenarios.values():
        acted = [
            Example(m.text, None, m.place)
            for chat in scenario.roleplays
            for m in chat.messages
            if m.speaker == "visitor" and m.place
        ]
        faults += _unanswered_moves(bank, scenario)
        faults += _unreachable(scenario)
        faults += _too_few_cues(scenario)
        faults += _stray_names(bank, scenario, [*scenario.lines, *acted], shared)
        faults += _near_duplicates(scenario.lines)
        for line in methods.flagged(scenario.lines) + methods.flagged(acted):
            faults.append(
                Fault("method_detail", line.place, "this line seems to name a method. Reword it without one.")
            )
    return faults


def check_rubric(bank: Bank, path: Path) -> Iterator[Fault]:
    """A mistyped skill would mark every trainee down."""
    rubric, rows = read_rubric(path), read_text(path).lower().split("\n")
    labels = {label for group in bank.counselor_texts() for example in group for label in example.labels or ()}
    facts = {fact for persona in bank.personas.values() for fact in persona.facts}
    named = [("skill", skill, labels) for item in rubric.items.values() for skill in item.skills]
    named += [("fact", item.after, facts) for item in rubric.items.values() if item.after]
    named += [("harm", harm, set(HARMS)) for harm in rubric.harms]
    for kind, name, known in named:
        if name not in known:
            line = next(
                (number for number, row in enumerate(rows, start=1) if name in re.split(r"[\s,:\[\]]+", row)), 1
            )
            yield Fault("rubric", Place(str(path), line), unknown(kind, name, known))


def _unanswered_moves(bank: Bank, scenario: Scenario) -> Iterator[Fault]:
    answered = {move for card in scenario.cards for move in card.moves}
    for move in bank.moves.values():
        if move.id not in answered:
            message = f"no reply to the move '{move.id}' ({move.about}). Add a card with 'move: {move.id}'."
            yield Fault("no_reply", scenario.place, message)


def _unreachable(scenario: Scenario) -> Iterator[Fault]:
    """Follows what each card can bring up. A topic with words counts from the start, since a counselor may use them."""
    persona = scenario.persona
    raised = {topic for topic, words in persona.topics.items() if words}
    waiting = list(scenario.cards)
    while ready := [card for card in waiting if _can_be_said(card, raised)]:
        waiting = [card for card in waiting if not _can_be_said(card, raised)]
        raised.update(told for card in ready for told in (*card.tells, *topics_in(card.lines[0].text, persona)))
    for fact in dict.fromkeys([*STANDARD_FACTS, *persona.facts]):
        if fact not in persona.facts:
            yield Fault("unreachable", scenario.place, f"every scenario needs the fact '{fact}' under 'facts:'.")
        elif fact not in raised:
            message = f"the fact '{fact}' can never be reached: no card that can be said has 'tells: {fact}'."
            yield Fault("unreachable", scenario.place, message)
    for card in waiting:
        yield Fault("unreachable", card.place, f"this card can never be said, given 'needs: {', '.join(card.needs)}'.")


def _can_be_said(card: Card, raised: set[str]) -> bool:
    return raised.issuperset(card.needs) and not set(card.needs) & set(card.unless)


def _too_few_cues(scenario: Scenario) -> Iterator[Fault]:
    for card in scenario.cards:
        if not card.moves and len(card.cues) < _FEWEST_CUES:
            yield Fault("few_cues", card.place, f"a card without a move needs at least {_FEWEST_CUES} 'C:' lines.")


def _stray_names(bank: Bank, scenario: Scenario, lines: Sequence[Example], shared: str) -> Iterator[Fault]:
    """A capital in mid-sentence, a name from another scenario, or an unknown word where a name is addressed."""
    persona = scenario.persona
    own = " ".join([persona.name, persona.location, *persona.names, _CALENDAR])
    allowed = set(re.findall(r"[^\W\d_]+", own.lower()))
    counts = Counter(re.findall(r"\b[a-z]+\b", " ".join([shared, *(cue.text for cue in scenario.cues)])))
    ordinary = {word for word, count in counts.items() if count >= _OFTEN} | set(
        re.findall(r"\b[a-z]+\b", persona.persona)
    )
    cast = {name.lower() for each in bank.scenarios.values() for name in (each.persona.name, *each.persona.names)}
    used = Counter(word for line in lines for word in set(re.findall(r"[a-z]+", line.text.lower())))
    for line in lines:
        text = PLACEHOLDER.sub("you", line.text)
        for placeholder in re.findall(r"\{[^{}]*\}", text):
            yield Fault(
                "stray_name", line.place, f"unknown placeholder {placeholder}. Use {{visitor}} or {{counselor}}."
            )
        capitals = re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}", text)
        addressed = re.findall(r"\b(?:thanks|thank (?:you|u)|bye|goodbye|hi|hello),? ([a-z]+)\b", text, re.IGNORECASE)
        borrowed = [word for word in re.findall(r"[A-Za-z]+", text) if word.lower() in cast]
        for word in dict.fromkeys([*capitals, *borrowed, *(word for word in addressed if used[word.lower()] < 5)]):
            if not {word.lower(), word.lower().removesuffix("s")} & allowed and word.lower() not in ordinary:
                message = f"stray name '{word}'. Add it to the scenario's 'names:', or write {{counselor}}."
                yield Fault("stray_name", line.place, message)


def _near_duplicates(lines: Sequence[Example]) -> Iterator[Fault]:
    words = CountVectorizer(
        analyzer=lambda text: re.findall(r"\w+", text.lower().replace("'", "")) or [line_id(text)], binary=True
    )
    rows = normalize(words.fit_transform([line.text for line in lines]))
    for start in range(0, len(lines), 500):
        alike = sparse.tril(rows[start : start + 500] @ rows.T >= _ALIKE, k=start - 1)
        for later, earlier in dict(zip(alike.row + start, alike.col, strict=True)).items():
            yield Fault("near_duplicate", lines[later].place, f"nearly the same line as {lines[earlier].place}.")
