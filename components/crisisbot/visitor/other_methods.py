"""What a model holds for any method but the default."""

import json
import random
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from crisisbot.authoring.method_detail import MethodCheck
from crisisbot.corpus.model import Bank, Scenario
from crisisbot.corpus.split import Pair, pairs_of
from crisisbot.encoders.base import Encoder
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.generation.examples import hold_out
from crisisbot.generation.generator import copy_generator, load_generator
from crisisbot.retrieval.context_weight import choose_weight
from crisisbot.retrieval.likelihood import LikelihoodRetriever
from crisisbot.retrieval.methods import Method, context_texts
from crisisbot.retrieval.retrievers import Retriever
from crisisbot.visitor.generated_responder import GeneratedResponder
from crisisbot.visitor.inference import LineReader
from crisisbot.visitor.paper_responder import PaperResponder, card_replies, stored_replies
from crisisbot.visitor.responder import Responder
from crisisbot.visitor.settings import Settings

ResponderMaker = Callable[[Bank, Scenario, LineReader], Responder]

# A move has far more wordings than a card has lines, and a generator would learn those few lines by heart.
_CALLS_PER_LINE = 4


def train_method(settings: Settings, bank: Bank, folder: Path) -> None:
    """`folder` is the model's own, and has its encoder already."""
    method = settings.retrieval
    method.check()
    if method.model:
        copy_generator(chat_generator(method, bank), folder / "generator", exact=not method.writes)
        if method.writes:
            MethodCheck(bank, OnnxEncoder.load(folder)).save(folder / "method_check")
    elif method.name != "tuned":
        pairs = [pair for scenario in bank.scenarios.values() for pair, _ in stored_replies(bank, scenario)]
        encoder = method.fit_encoder(context_texts(pairs))
        (folder / "paper").mkdir()
        encoder.save(folder / "paper")
        if method.needs_weight:
            (folder / "context_weight.json").write_text(json.dumps(_chat_weight(bank, encoder)))


def _chat_weight(bank: Bank, encoder: Encoder) -> float:
    """Each scenario's held-out role-plays are answered from all else that a chat with it would search."""
    trials = []
    for scenario in bank.scenarios.values():
        acted, held_out = hold_out(pairs_of(scenario.roleplays))
        trials.append(([*acted, *(pair for pair, _ in card_replies(bank, scenario))], held_out))
    return choose_weight(trials, encoder)


def load_method(settings: Settings, folder: Path) -> ResponderMaker | None:
    """None for the default method. Reads all that it needs at once, since Rasa then deletes `folder`."""
    method = settings.retrieval
    if method.name == "tuned":
        return None
    if method.writes:
        check = MethodCheck.load(folder / "method_check", OnnxEncoder.load(folder))
        responder = GeneratedResponder(load_generator(folder / "generator"), method, check)
        return lambda bank, scenario, reader: responder
    retriever = _load_retriever(method, folder)

    def make(bank: Bank, scenario: Scenario, reader: LineReader) -> Responder:
        pairs, lines = zip(*stored_replies(bank, scenario), strict=True)
        # A slow method is always handed the cards' act, which is no part of the paper's method.
        return PaperResponder(lines, retriever(list(pairs), scenario.persona.id), None if method.is_slow else reader)

    return make


def chat_generator(method: Method, bank: Bank, device: str = "auto") -> Path:
    """One generator for the whole bank, from its role-plays and cards, with a voice for each scenario."""
    train, dev = {}, {}
    for name, scenario in bank.scenarios.items():
        calls = defaultdict(list)
        for pair, _ in card_replies(bank, scenario):
            calls[pair.reply].append(pair)
        rng = random.Random(name)
        carded = [pair for pairs in calls.values() for pair in rng.sample(pairs, min(len(pairs), _CALLS_PER_LINE))]
        acted, dev[name] = hold_out(pairs_of(scenario.roleplays))
        train[name] = acted + carded
    return method.generator_folder(train, dev, device)


def _load_retriever(method: Method, folder: Path) -> Callable[[list[Pair], str], Retriever]:
    if method.model:
        generator = load_generator(folder / "generator", exact=True)
        return lambda pairs, voice: LikelihoodRetriever(pairs, generator, method.length_normalization, voice)
    if method.needs_weight:
        method = replace(method, context_weight=json.loads((folder / "context_weight.json").read_text()))
    encoder = method.load_encoder(folder / "paper")
    return lambda pairs, voice: method.retriever(pairs, encoder)
