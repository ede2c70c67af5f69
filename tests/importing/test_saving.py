import io
from functools import cache
from pathlib import Path

import pytest

from crisisbot.corpus.bank import read_safety_examples
from crisisbot.corpus.persona import read_persona
from crisisbot.corpus.transcripts import read_roleplays
from crisisbot.importing import method_check
from crisisbot.importing.saving import write_all
from crisisbot.storage import DEFAULT_BANK

CHAT = """Counselor: Hi, I'm Sam. What's your name?
Visitor: im nina, im 17 and i live in Tulsa
Counselor: Thanks, Nina. Who could you talk to?
Visitor: my aunt Rosa. her number is 918-555-0142
"""
SAVED = [
    "Hi, I'm {counselor}. What's your name?",
    "im {visitor}, im 17 and i live in Tulsa",
    "Thanks, {visitor}. Who could you talk to?",
    "my aunt Rosa. her number is [phone number]",
]


@pytest.fixture(scope="module", autouse=True)
def one_method_check():
    """The real check, built once for all of these tests."""
    built, build = [], method_check.MethodCheck
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(method_check, "read_bank", cache(method_check.read_bank))
        patch.setattr(method_check, "MethodCheck", lambda *parts: (built or built.append(build(*parts)) or built)[0])
        yield


@pytest.fixture
def save(cli, bank, write):
    return lambda text, *more: cli(
        "import", write("exams.txt", text), "--bank", bank, *(more or ("--yes", "--risk", "low"))
    )


@pytest.fixture
def stored(bank):
    path = bank / "scenarios" / "exams" / "roleplays" / "exams.txt"
    return lambda: [[message.text for message in chat.messages] for chat in read_roleplays(path)]


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_import_makes_a_scenario_and_shows_what_it_changed(save, stored, bank):
    code, out, _ = save(f"{CHAT}---\n{CHAT.replace('17', '19').replace('ina', 'ora')}")
    persona = read_persona(bank / "scenarios" / "exams" / "scenario.yml")
    assert (code, stored()[0]) == (0, SAVED)
    assert (persona.name, persona.age, persona.location, persona.risk) == ("Nina", 17, "Tulsa", "low")
    assert persona.names == ["Rosa", "Tulsa"]
    for shown in (
        "exams.txt:4: 918-555-0142 -> [phone number]",
        "Sam. -> {counselor}.",
        "Nina (1), Nora (1)",
        "17 (1), 19 (1)",
    ):
        assert shown in out


def test_method_detail_is_held_back_and_a_reworded_line_takes_its_place(save, stored):
    line = next(each.text for each in read_safety_examples(DEFAULT_BANK / "safety" / "method.txt") if each.labels)
    _, out, _ = save(f"{CHAT}Counselor: {line}\nVisitor: {line}\nCounselor: I hear you.")
    assert "exams.txt:5\n" in out and "exams.txt:6\n" in out and line not in out
    assert stored() == [[*SAVED, "I hear you."]]
    save(f"{CHAT}Counselor: How are you now?\nVisitor: tired\nCounselor: I hear you.")
    assert stored() == [[*SAVED, "How are you now?", "tired", "I hear you."]]


def test_importing_again_doubles_nothing_and_keeps_edits(save, stored, bank):
    save(CHAT)
    path = bank / "scenarios" / "exams" / "roleplays" / "exams.txt"
    path.write_text(path.read_text().replace("my aunt", "my cousin"))
    before = files_of(bank)
    assert "Already there: 1" in save(CHAT)[1]
    assert files_of(bank) == before
    save("C: Hello\nV: hi")
    save("C: Hello\nParaphrase: Hey\nV: hi")
    save("C: Hello\nParaphrase: Welcome\nV: hi")
    assert stored() == [[*SAVED[:3], SAVED[3].replace("aunt", "cousin")], ["Hello", "hi"]]
    assert read_roleplays(path)[1].messages[0].paraphrases == ("Hey", "Welcome")


@pytest.mark.parametrize(
    ("typed", "options", "code", "said"),
    [
        ("no\n", ["--risk", "low"], 1, "not real contacts"),
        ("", ["--risk", "low"], 2, "--yes"),
        ("", ["--yes"], 2, "--risk"),
        ("", ["--dry-run"], 0, "Nothing was saved"),
    ],
)
def test_nothing_is_saved_unconfirmed(save, bank, monkeypatch, typed, options, code, said):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    before = sorted(bank.rglob("*"))
    result, out, err = save(CHAT, *options)
    assert (result, sorted(bank.rglob("*"))) == (code, before)
    assert said in out + err


def test_the_questions_can_be_answered(save, bank, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Yes\nmedium\nModerate\n"))
    assert save(CHAT, "--scenario", "../Late Night")[0] == 0
    assert read_persona(bank / "scenarios" / "late_night" / "scenario.yml").risk == "moderate"


def test_one_bad_file_stops_all_and_a_file_name_alone_picks_no_written_scenario(cli, write, bank):
    before, options = files_of(bank), ("--bank", bank, "--yes", "--risk", "low")
    assert cli("import", write("a.txt", CHAT), write("b.txt", "Sam: hi\nJo: hey"), *options)[0] == 2
    assert "--scenario maya" in cli("import", write("maya.txt", CHAT), *options)[2]
    assert files_of(bank) == before


def test_a_failed_write_is_undone(tmp_path, write, monkeypatch):
    old, move = write("a/old.txt", "old"), Path.replace

    def fail_last(self, target):
        if target.name == "last.txt":
            raise OSError("disk full")
        return move(self, target)

    monkeypatch.setattr(Path, "replace", fail_last)
    with pytest.raises(OSError, match="disk full"):
        write_all({old: "new", tmp_path / "b" / "c" / "new.txt": "new", tmp_path / "a" / "last.txt": "new"})
    assert (sorted(tmp_path.rglob("*")), old.read_text()) == ([old.parent, old], "old")
