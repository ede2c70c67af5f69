import json
import subprocess
import sys

import pytest

from crisisbot.storage import DEFAULT_BANK


def test_scenarios(cli):
    listed = {each["id"]: each for each in json.loads(cli("scenarios", "--json")[1])}
    assert listed["maya"].items() >= {"name": "Maya", "age": 16, "location": "Dayton, Ohio", "risk": "moderate"}.items()
    assert "imminent" not in cli("scenarios")[1]


def test_replay_reports_the_fixed_keys(cli, transcript):
    report = json.loads(cli("replay", transcript("Hi", "How old are you?", "/stop", scenario="Ruth"), "--json")[1])
    _, asked, stopped = report["turns"]
    assert set(asked) == {"counselor", "visitor", "act", "source", "skills", "disclosed", "in_character", "fallback"}
    assert asked["act"] == "give_identity" and "age" in asked["disclosed"] and "ask_age" in asked["skills"]
    assert asked["in_character"] and not stopped["in_character"]
    assert report["id"] == "a1" and report["debrief"]["passed"] is None


def test_replay_puts_a_given_line_into_the_history(cli, transcript):
    given = "V: im maya. i have a little brother, leo, and i worry about him"
    first, second = json.loads(cli("replay", transcript("Hello", given, "How old is he?"), "--json")[1])["turns"]
    assert first["visitor"] != given[3:]
    assert "9" in second["visitor"] and "name" in second["disclosed"]


@pytest.mark.parametrize(
    ("keys", "arguments", "complaint"),
    [({"scenario": "mya"}, [], "Did you mean 'maya'"), ({}, ["--method", "tfdif"], "Did you mean 'tfidf'")],
)
def test_replay_names_what_is_wrong(cli, transcript, keys, arguments, complaint):
    code, out, err = cli("replay", transcript("Hi", **keys), "--json", *arguments)
    assert (code, out) == (2, "") and complaint in err


def test_evaluate_ranks_the_methods(cli):
    figures = json.loads(cli("evaluate", "--corpus", DEFAULT_BANK, "--json")[1])
    assert list(figures) == ["random", "tfidf", "sentence", "truth"]
    assert figures["truth"]["similarity"] > 0.98 and figures["truth"]["recall_at_1"] is None
    assert figures["random"]["recall_at_1"] < 0.05 < figures["tfidf"]["recall_at_1"]
    assert figures["random"]["similarity"] < figures["sentence"]["similarity"] < figures["truth"]["similarity"]


def test_a_chat_imports_neither_torch_nor_rasa(engine, transcript):
    code = "import sys; from crisisbot.cli.main import main; main(); assert not {'torch', 'rasa'} & set(sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, "replay", transcript("Hi")], capture_output=True, check=True)
    assert b"V: " in done.stdout
