"""What a turn needs of the bank, worked out in training, so that a start reads no card and no role-play."""

import json
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from crisisbot.corpus.model import Bank, Example, Scenario
from crisisbot.encoders.base import Arrays
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.retrieval.cards import card_arrays, move_arrays
from crisisbot.retrieval.stored import half_vectors
from crisisbot.storage import cached_folder, digest, digest_files, training_code
from crisisbot.visitor.acts import ActModel, own_acts
from crisisbot.visitor.deck import deck_arrays
from crisisbot.visitor.mentions import ordinary_words
from crisisbot.visitor.playable import Playable, playable
from crisisbot.visitor.roleplay_cards import Note

Notes = Mapping[str, Sequence[Note] | None]


@dataclass(frozen=True)
class Prepared:
    moves: Arrays
    ordinary_words: Counter[str]
    decks: dict[str, Arrays]

    @classmethod
    def load(cls, folder: Path) -> "Prepared":
        words = Counter(json.loads((folder / "ordinary_words.json").read_text()))
        return cls(_read(folder / "moves.npz"), words, {path.stem: _read(path) for path in folder.glob("decks/*.npz")})

    @classmethod
    def from_vectors(cls, path: Path, bank: Bank, notes: Notes) -> "Prepared":
        """Models of formats 1 and 2 hold their bank's vectors alone, and format 1 no acts."""
        stored, decks = _read(path), {}
        for name, scenario in bank.scenarios.items():
            piles = playable(bank, scenario, notes.get(name))
            acts = stored[f"acts/{name}"] if f"acts/{name}" in stored else own_acts(piles.cards)
            decks[name] = _arrays(bank, scenario, piles, stored[f"cues/{name}"], stored[f"lines/{name}"], acts)
        return cls(move_arrays(bank.moves, stored["wordings"]), ordinary_words(bank), decks)


def prepare(bank: Bank, notes: Notes, shipped: OnnxEncoder, ranking: OnnxEncoder, acts: ActModel, folder: Path) -> None:
    """Writes what `Prepared.load` reads, beside the bank's copy. An unchanged scenario comes from the cache."""
    copy = folder / "bank"
    np.savez(folder / "moves.npz", **move_arrays(bank.moves, half_vectors(ranking, bank.wordings)))
    (folder / "ordinary_words.json").write_text(json.dumps(ordinary_words(bank)))
    (folder / "decks").mkdir()
    shared = training_code(), shipped.id, ranking.id, *(digest_files(copy / name) for name in ("moves", "common"))

    def deck(name: str, scenario: Scenario) -> Path:
        def fill(target: Path) -> None:
            piles = playable(bank, scenario, notes[name])
            cues = _vectors(ranking, [[cue for card in cards for cue in card.cues] for cards in piles.piles])
            lines = [[line for card in cards for line in card.lines] for cards in piles.piles]
            stands_for = acts.of_cards(piles.cards, _vectors(shipped, lines).astype(np.float32))
            np.savez(target / "deck.npz", **_arrays(bank, scenario, piles, cues, _vectors(ranking, lines), stands_for))

        files = digest_files(copy / "scenarios" / Path(scenario.place.file).parent.name)
        key = digest(*shared, name, files, json.dumps(notes[name]))
        return cached_folder("decks", key, fill, keep=2 * len(bank.scenarios) + 8) / "deck.npz"

    for name, scenario in bank.scenarios.items():
        shutil.copyfile(deck(name, scenario), folder / "decks" / f"{name}.npz")


def _arrays(
    bank: Bank, scenario: Scenario, piles: Playable, cues: np.ndarray, lines: np.ndarray, stands_for: np.ndarray
) -> Arrays:
    index = card_arrays(piles.cards, piles.always, bank.moves, cues, lines)
    return index | deck_arrays(piles, scenario.persona, bank.moves, stands_for)


def _vectors(encoder: OnnxEncoder, groups: Sequence[Sequence[Example]]) -> np.ndarray:
    """The groups are edited, and so encoded, apart."""
    return np.vstack([half_vectors(encoder, examples) for examples in groups])


def _read(path: Path) -> Arrays:
    with np.load(path) as arrays:
        return dict(arrays)
