import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from crisisbot.corpus.bank import read_bank
from crisisbot.errors import UserError
from crisisbot.retrieval import packed
from crisisbot.storage import CHECKOUT
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel, trained_folder
from crisisbot.visitor.prepared import Prepared
from crisisbot.visitor.settings import Settings

FORMAT_1_SETTINGS = {
    "bank": "bank", "method": "tuned", "encoder": "sentence-transformers/all-MiniLM-L6-v2", "context_weight": 0.25,
    "scenario": None, "help": "Call us.",
}  # fmt: skip


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(trained_folder(Settings()), tmp_path / "model")


def as_format(folder, number, **manifest):
    """Formats 1 and 2 have `vectors.npz` in place of the prepared files, and format 2 its notes in `model.json`."""
    prepared = Prepared.load(folder)
    kinds = {"cues": "cues", "lines": "lines"} | ({"acts": "stands_for"} if number > 1 else {})
    arrays = {f"{old}/{name}": deck[new] for name, deck in prepared.decks.items() for old, new in kinds.items()}
    np.savez(folder / "vectors.npz", wordings=prepared.moves["wordings"], **arrays)
    manifest = json.loads((folder / "model.json").read_text()) | manifest | {"format": number}
    notes = {"notes": json.loads((folder / "notes.json").read_text())} if number > 1 else {}
    (folder / "model.json").write_text(json.dumps(manifest | notes))
    shutil.rmtree(folder / "decks")
    for name in ("moves.npz", "notes.json", "ordinary_words.json"):
        (folder / name).unlink()


@pytest.fixture
def imported(tmp_path):
    """A visitor of role-plays, in format 2 and as it is trained today."""
    trained = trained_folder(Settings(bank=str(CHECKOUT / "tests" / "heldout" / "test" / "imported")))
    as_format(shutil.copytree(trained, tmp_path / "old"), 2)
    return tmp_path / "old", trained


def test_a_model_of_format_2_says_the_same(imported, chat_with, counselor_script):
    old, new = (chat_with(Engine(VisitorModel(folder))) for folder in imported)
    replies = [(old.say(text), new.say(text)) for text in counselor_script]
    assert all(first == second for first, second in replies)
    assert any("roleplay:" in reply.record.source for reply, _ in replies)


def test_packed_vectors_give_nearly_the_same_replies(imported, chat_with, counselor_script, monkeypatch):
    exact = chat_with(Engine(VisitorModel(imported[1])))
    monkeypatch.setattr(packed, "FEWEST_PACKED", 100)
    engine = Engine(VisitorModel(imported[0]))
    assert all("sketch" in deck for deck in engine.model._decks.values())
    assert sum(engine.respond(exact.state, text) == exact.say(text) for text in counselor_script) >= 28


def test_a_chat_reads_no_bank_and_the_bank_outlives_the_folder(folder, chat_with, engine):
    model = VisitorModel(folder)
    shutil.rmtree(folder)
    assert chat_with(Engine(model)).say("How old are you?").record.facts == ["age"]
    assert "bank" not in vars(model)
    assert [card.id for card in model.playable("maya").cards] == [c.id for c in engine.model.playable("maya").cards]


def test_stored_cards_are_the_bank_s_own(engine):
    def played(card):
        return replace(card, cues=(), place=None, lines=[line.text for line in card.lines])

    cards, ranker = engine.model.playable("ruth").cards, engine.model.ranker("ruth")
    assert [played(ranker.deck.card(number)) for number in ranker.deck.numbers] == [*map(played, cards)]
    for key in (key for card in cards for key in card.line_ids):
        owners = ranker.index.card_of_line[ranker.index.line_rows(key)]
        assert len(owners) and all(key in cards[number].line_ids for number in owners)
    assert not any(ranker.index.line_rows(key) for key in ("", "0", "z" * 20))


def test_a_model_of_format_1_still_chats(folder, chat_with):
    as_format(folder, 1, settings=FORMAT_1_SETTINGS, bank="0")
    (folder / "acts.npz").unlink()
    shutil.rmtree(folder / "bank" / "common")
    chat = chat_with(Engine(VisitorModel(folder)))
    assert not chat.say("Hi, what happened today?").record.fallback
    assert chat.say("How old are you?").record.facts == ["age"]


def test_a_newer_model_is_refused(folder):
    (folder / "model.json").write_text('{"format": 4}')
    with pytest.raises(UserError, match="newer"):
        VisitorModel(folder)


def test_a_linked_scenario_trains_and_an_edit_to_it_is_noticed(bank, tmp_path):
    maya = (bank / "scenarios" / "maya").rename(tmp_path / "elsewhere")
    (bank / "scenarios" / "maya").symlink_to(maya)
    (maya / "cards" / "more.txt").write_text("move: ask_sleep\nV: i count ceiling tiles\n")
    first = trained_folder(Settings(bank=str(bank)))
    (maya / "cards" / ".more.txt.swp").write_text("an editor's")
    assert trained_folder(Settings(bank=str(bank))) == first
    (maya / "cards" / "more.txt").write_text("move: ask_sleep\nV: i count floor tiles\n")
    deck = VisitorModel.trained(Settings(bank=str(bank))).ranker("maya").deck
    assert "i count floor tiles" in [deck.card(number).lines[0].text for number in deck.numbers]


def test_an_edit_during_the_reading_is_not_stored_under_the_wrong_key(bank, monkeypatch):
    def read_then_edit(root):
        read = read_bank(root)
        (root / "scenarios" / "maya" / "cards" / "late.txt").write_text("move: ask_sleep\nV: badly\n")
        return read

    monkeypatch.setattr("crisisbot.visitor.model.read_bank", read_then_edit)
    with pytest.raises(UserError, match="changed while"):
        trained_folder(Settings(bank=str(bank), help="Never trained before."))
