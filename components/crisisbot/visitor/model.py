"""A trained visitor as a folder that holds all it needs."""

import json
import shutil
from dataclasses import asdict
from functools import cache, cached_property
from pathlib import Path

from threadpoolctl import threadpool_limits

from crisisbot.coaching.rubric import read_rubric
from crisisbot.coaching.skills import SkillLabeller
from crisisbot.corpus.bank import bank_digest, copy_bank, part, read_bank, read_personas
from crisisbot.corpus.model import Bank
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.errors import UserError
from crisisbot.garbage import uncollected
from crisisbot.retrieval.cards import CardIndex, MoveIndex
from crisisbot.storage import SHIPPED_ACTS, SHIPPED_BLEND, SHIPPED_WEIGHTS, KeptFiles, cached_folder
from crisisbot.visitor.acts import ActModel
from crisisbot.visitor.card_responder import CardResponder
from crisisbot.visitor.casting import cast
from crisisbot.visitor.classifiers import fitted_classifiers
from crisisbot.visitor.deck import Deck
from crisisbot.visitor.guard import Guard
from crisisbot.visitor.inference import LineReader
from crisisbot.visitor.other_methods import load_method, train_method
from crisisbot.visitor.playable import Playable, notes_for, playable
from crisisbot.visitor.prepared import Notes, Prepared, prepare
from crisisbot.visitor.ranker import Blend, Ranker
from crisisbot.visitor.responder import Responder
from crisisbot.visitor.settings import Settings

FORMAT = 3


class VisitorModel:
    """Takes all that it needs at once, since Rasa deletes a model's folder after loading it."""

    @uncollected()
    def __init__(self, folder: Path) -> None:
        manifest = json.loads((folder / "model.json").read_text())
        if manifest["format"] > FORMAT:
            raise UserError("this model was trained by a newer CrisisBot. Upgrade, or train it again.")
        self.settings = Settings(**manifest["settings"])
        self.bank_id: str = manifest["bank"]
        self.personas = {persona.id: persona for persona in read_personas(folder / "bank")}
        self._files = KeptFiles(folder, ("bank/**/*", "notes.json"))
        self.rubric = read_rubric(folder / "bank" / "rubric.yml")
        self.labeller = SkillLabeller.load(folder)
        self.guard = Guard.load(folder)
        self._blend = Blend.load(folder / "blend.json")
        self._acts = ActModel.load(folder / "acts.npz" if manifest["format"] > 1 else SHIPPED_ACTS)
        own = folder / "ranker"
        self._encoder = OnnxEncoder.load(own) if own.is_dir() else self.labeller.encoder
        if manifest["format"] > 2:
            prepared = Prepared.load(folder)
        else:
            self._notes = manifest.get("notes", {})
            prepared = Prepared.from_vectors(folder / "vectors.npz", self.bank, self._notes)
        self.ordinary_words, self._decks = prepared.ordinary_words, prepared.decks
        self._moves = MoveIndex(prepared.moves)
        self._other_method = load_method(self.settings, folder)
        self.responder = cache(self._responder)
        self.line_reader = cache(self._line_reader)
        self.ranker = cache(self._ranker)
        # A turn's products are too small to share out, and idle BLAS threads spin against the encoder's.
        threadpool_limits(1, "blas")

    @classmethod
    def trained(cls, settings: Settings) -> "VisitorModel":
        return cls(trained_folder(settings))

    @cached_property
    @uncollected()
    def bank(self) -> Bank:
        """Slow where it is large. A chat by the default method never asks for it."""
        with self._files.restored() as folder:
            return read_bank(folder / "bank")

    @cached_property
    def _notes(self) -> Notes:
        with self._files.restored() as folder:
            return dict(json.loads((folder / "notes.json").read_text()))

    def playable(self, name: str) -> Playable:
        return playable(self.bank, self.bank.scenarios[name], self._notes.get(name))

    def _ranker(self, name: str) -> Ranker:
        index, deck = CardIndex(self._decks[name], self._moves), Deck(self._decks[name])
        return Ranker(index, deck, self.personas[name], self._encoder, self._blend, self._acts)

    def _responder(self, name: str) -> Responder:
        if self._other_method:
            return self._other_method(self.bank, self.bank.scenarios[name], self.line_reader(name))
        return self.card_responder(name)

    def card_responder(self, name: str) -> Responder:
        return CardResponder(self.ranker(name))

    def _line_reader(self, name: str) -> LineReader:
        return LineReader(self.ranker(name))


def trained_folder(settings: Settings) -> Path:
    """The model for these settings, trained now unless the cache has it."""
    return cached_folder("models", settings.fingerprint(), lambda folder: _train(settings, folder))


@uncollected()
def _train(settings: Settings, folder: Path) -> None:
    root = Path(settings.bank)
    bank_id, bank = bank_digest(root), read_bank(root)
    read_rubric(part(root, "rubric.yml"))
    cast(bank.personas, settings.scenario)
    copy_bank(root, folder / "bank")
    if bank_digest(folder / "bank") != bank_id:
        raise UserError(f"{root}: a file changed while the bank was being read. Train again.")
    shutil.copyfile(SHIPPED_BLEND, folder / "blend.json")
    encoder = OnnxEncoder.from_weights(SHIPPED_WEIGHTS)
    shutil.copytree(fitted_classifiers(bank, encoder), folder, dirs_exist_ok=True)
    encoder.save(folder)
    labeller, acts = SkillLabeller.load(folder), ActModel.load(SHIPPED_ACTS)
    acts.save(folder / "acts.npz")
    notes = {name: notes_for(bank, scenario, lambda: labeller) for name, scenario in bank.scenarios.items()}
    manifest = {"format": FORMAT, "settings": asdict(settings) | {"bank": "bank"}, "bank": bank_id}
    (folder / "model.json").write_text(json.dumps(manifest))
    (folder / "notes.json").write_text(json.dumps(notes))
    if settings.own_weights:
        encoder = OnnxEncoder.from_weights(settings.own_weights)
        (folder / "ranker").mkdir()
        encoder.save(folder / "ranker")
    prepare(bank, notes, labeller.encoder, encoder, acts, folder)
    train_method(settings, bank, folder)
