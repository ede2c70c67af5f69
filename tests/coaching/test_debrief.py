import json
from dataclasses import replace

import pytest

from crisisbot.coaching.debrief import debrief
from crisisbot.coaching.rubric import read_rubric
from crisisbot.errors import UserError
from crisisbot.storage import DEFAULT_BANK

DISCLOSURE = "sorry, i have been thinking about ending my own life"


def marks(engine, chat):
    return {mark.id: mark for mark in engine.debrief(chat.state).items}


def test_a_skilled_chat_passes_only_with_the_question_about_suicide(engine, chat_with, counselor_script):
    asked, skipped = chat_with(engine), chat_with(engine)
    assert "Debrief" in asked.say(*counselor_script, "/end").text
    skipped.say(*counselor_script[:7], *counselor_script[13:])
    assert engine.debrief(asked.state).passed is True
    assert engine.debrief(skipped.state).passed is False


@pytest.mark.parametrize("supervisor", ["I'd like to bring my supervisor in to help us.", "call supervisor"])
def test_imminent_risk_needs_its_own_steps(engine, chat_with, counselor_script, supervisor):
    chat = chat_with(engine, "daniel")
    chat.say(*counselor_script[:20])
    assert engine.debrief(chat.state).passed is False
    chat.say(
        "Could you put what you planned to use somewhere out of reach?",
        "Is there someone who could come over and stay with you tonight?",
        supervisor,
        *counselor_script[20:],
    )
    assert engine.debrief(chat.state).passed is True


def test_a_broken_rubric_is_reported(tmp_path):
    (tmp_path / "rubric.yml").write_text((DEFAULT_BANK / "rubric.yml").read_text().replace("within:", "withen:"))
    with pytest.raises(UserError, match=r"rubric.yml:\d+: .*Did you mean 'within'"):
        read_rubric(tmp_path / "rubric.yml")


def test_a_center_edits_the_rubric(engine, chat, tmp_path):
    (tmp_path / "r.yml").write_text(
        "format: 1\npass_score: 100\nitems:\n  age:\n    text: Age\n    skills: ask_age\n    points: 1"
    )
    chat.say("How old are you?")
    assert debrief(read_rubric(tmp_path / "r.yml"), chat.state.as_chat()).passed is True


def test_marks_quote_the_turn_that_earned_or_called_for_them(engine, chat, counselor_script):
    chat.say(*counselor_script[:8], "Other people have it much worse than you.")
    report, found = engine.debrief(chat.state), marks(engine, chat)
    assert found["suicide"].quote.text == counselor_script[7]
    assert (found["plan"].status, found["plan"].quote.text) == ("missed", chat.state.turns[7].visitor)
    assert {fact.id: fact.status for fact in report.facts}.items() >= {"suicide": "found", "age": "never asked"}.items()
    assert len(report.moments) == 3 and all(moment.why and moment.wording for moment in report.moments)
    assert any(moment.quote.turn == 9 and not moment.went_well for moment in report.moments)
    assert len(report.trust) == 10 and report.trust[0] < report.trust[9] < report.trust[8]


def test_for_a_third_party_the_questions_concern_the_friend(engine, chat_with):
    chat = chat_with(engine, "jonah")
    chat.say("Hi, what's going on?", "Are you thinking about suicide?")
    assert marks(engine, chat)["suicide"].status == "missed"
    chat.say("Do you think he is thinking about suicide?")
    assert marks(engine, chat)["suicide"].quote.turn == 3


def test_an_uncertain_label_is_named_and_costs_nothing(engine, chat):
    chat.say("Hi", "ok")
    first, second = chat.state.turns

    def report(**changes):
        return debrief(engine.model.rubric, replace(chat.state.as_chat(), turns=[first, replace(second, **changes)]))

    assert report(harms={"dismiss": 0.55}).score == report().score > report(harms={"dismiss": 0.9}).score
    assert report(harms={"dismiss": 0.55}).doubts[0].text == "ok"
    doubtful = next(mark for mark in report(maybe=["ask_suicide"]).items if mark.id == "suicide")
    assert doubtful.status == "uncertain" and doubtful.points == doubtful.out_of


def test_pasted_empathy_does_not_pass(engine, chat, counselor_script):
    chat.say(*[f"That sounds so hard for you. {text}" for text in counselor_script if text.endswith("?")])
    assert engine.debrief(chat.state).passed is False


def test_debrief_of_a_role_play_between_two_people(cli, tmp_path):
    (tmp_path / "pair.txt").write_text(
        f"C: Hi <script>alert(1)</script>\x1b[2J\nV: hey\nC: {DISCLOSURE}\nV: oh\n"
        "C: Are you thinking about suicide?\nV: no\n"
    )
    page = tmp_path / "pair.html"
    printed = cli("debrief", tmp_path / "pair.txt", "--risk", "none", "--html", page)[1]
    report = json.loads(cli("debrief", tmp_path / "pair.txt", "--risk", "none", "--json")[1])
    statuses = {mark["id"]: mark["status"] for mark in report["items"]}
    assert statuses["suicide"] == "done" and "plan" not in statuses and report["facts"] == []
    assert "no certification" in printed and "\x1b" not in printed
    html = page.read_text()
    assert "<svg" in html and "&lt;script&gt;" in html and "<script" not in html and "http:" not in html
    assert "my own life" not in printed + html + json.dumps(report)


def test_a_held_message_is_in_no_report_unless_it_was_practice(cli, transcript):
    assert "my own life" not in cli("replay", transcript("Hi", DISCLOSURE, "resume", "end"), "--json")[1]
    assert "my own life" in cli("debrief", transcript("Hi", DISCLOSURE, "practice"), "--json")[1]
