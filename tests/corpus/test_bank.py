import pytest
from hypothesis import given
from hypothesis import strategies as st

from crisisbot.corpus.bank import bank_digest, read_bank
from crisisbot.corpus.model import RISKS, STANDARD_FACTS
from crisisbot.corpus.names import fill_names, without_names
from crisisbot.errors import UserError

CARD = "move: ask_age\nact: give_identity\ntells: age\nV: sixteen, since march\n---\nC (reflect): It hurt.\nV: a lot\n"


def content(card):
    return card.act, card.moves, card.tells, [(text.text, text.labels) for text in (*card.cues, *card.lines)]


def extra_cards(bank, text, encoding="utf-8"):
    (bank / "scenarios/maya/cards/zz.txt").write_bytes(text.encode(encoding))
    return [content(card) for card in read_bank(bank).scenarios["maya"].cards if card.place.file.endswith("zz.txt")]


def test_shipped_scenarios_are_deep(engine):
    scenarios = engine.model.bank.scenarios.values()
    assert len(scenarios) == 8
    assert {scenario.persona.risk for scenario in scenarios} == set(RISKS)
    for scenario in scenarios:
        assert len(scenario.cards) >= 400
        assert sum(len(chat.messages) >= 40 for chat in scenario.roleplays) >= 16
        assert set(STANDARD_FACTS) <= set(scenario.persona.facts)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CARD.replace("\n", "\r\n"),
        CARD.replace("\n", "\n\n  "),
        CARD.replace("move: ask_age", "MOVE : Ask_Age").replace("V:", "Visitor:").replace("C (", "counsellor("),
        "# Title\n---\n" + CARD.replace("---", "—") + "-----\n",
    ],
)
def test_cards_read_the_same_however_they_were_saved(bank, saved):
    assert extra_cards(bank, saved) == [
        ("give_identity", ("ask_age",), ("age",), [("sixteen, since march", None)]),
        ("tell_story", (), (), [("It hurt.", ("reflect",)), ("a lot", None)]),
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (CARD.replace("ask_age", "ask_aeg"), r"zz.txt:1: unknown move 'ask_aeg'. Did you mean 'ask_age'"),
        (CARD.replace("tells: age", "tells: shoe_size"), r"zz.txt:3: unknown fact or topic"),
        (CARD.replace("---\n", ""), r"zz.txt:5: a new card starts here"),
        (CARD.replace("V: a lot\n", ""), r"zz.txt:6: this card has no reply"),
        (CARD + "and it still does\n", r"zz.txt:8: a line here starts with"),
        ("V: nobody asked\n", r"zz.txt:1: nothing calls for this card"),
    ],
)
def test_a_broken_card_is_reported_with_file_and_line(bank, text, complaint):
    with pytest.raises(UserError, match=complaint):
        extra_cards(bank, text)


def test_another_encoding_is_named_as_the_cause(bank):
    with pytest.raises(UserError, match="zz.txt:7: this is not UTF-8"):
        extra_cards(bank, CARD.replace("a lot", "café"), "cp1252")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("age: 16", "age: sixteen", r"scenario.yml:3: 'age': expected a whole number"),
        ("age: 16", "age: 16: 17", r"scenario.yml:3: "),
        ("age: 16", "agee: 16", r"scenario.yml:3: unknown key 'agee'"),
        ("format: 1", "format: 2", r"scenario.yml:1: 'format'"),
    ],
)
def test_a_broken_persona_is_reported_with_file_and_line(bank, old, new, complaint):
    path = bank / "scenarios/maya/scenario.yml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=complaint):
        read_bank(bank)


def test_the_digest_follows_the_content_and_not_the_place(bank, tmp_path, copy_maya):
    assert bank_digest(bank) == bank_digest(copy_maya(tmp_path / "other"))
    extra_cards(bank, CARD)
    assert bank_digest(bank) != bank_digest(tmp_path / "other")


@pytest.mark.parametrize(
    ("line", "counselor", "said"),
    [
        ("thanks {counselor}, im {visitor}", "Noor", "thanks noor, im maya"),
        ("Thank you, {counselor}.", "Noor", "Thank you, Noor."),
        ("Thank you, {counselor}.", None, "Thank you."),
        ("{counselor}, are u there", None, "are u there"),
        ("ok {counselor}. night", None, "ok. night"),
    ],
)
def test_names_are_filled_in(line, counselor, said):
    assert fill_names(line, "Maya", counselor) == said


@given(st.text().filter(lambda text: "{" not in text))
def test_text_without_placeholders_is_left_alone(text):
    assert fill_names(text, "Maya", None) == without_names(text) == text
