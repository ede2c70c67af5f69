from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st


@given(st.integers(1, 8))
def test_rewinding_restores_the_visitor_exactly_and_keeps_both_attempts(engine, chat_with, counselor_script, number):
    chat = chat_with(engine)
    states, replies = zip(*[(chat.state, chat.say(text).text) for text in counselor_script[:8]], strict=True)
    chat.say(f"rewind {number}")
    assert replace(chat.state, practice=states[0].practice) == states[number - 1]
    assert chat.say(counselor_script[number - 1]).text == replies[number - 1]
    (attempt,) = engine.debrief(chat.state).earlier_attempts
    assert [quote.text for quote in attempt[::2]] == counselor_script[number - 1 : 8]
    assert engine.fold(chat.history) == chat.state


@pytest.mark.parametrize("command", ["rewind 0", "rewind 3", "/rewind -1"])
def test_rewinding_to_no_such_message_lists_them(chat, command):
    assert "2. How old are you?" in chat.say("Hi", "How old are you?", command).text
    assert len(chat.state.turns) == 2


def test_hints_follow_the_chat(chat, counselor_script):
    assert "Welcome" in chat.say("hint").text
    assert "Ask directly about suicide" in chat.say(*counselor_script[:7], "Hint").text
    assert "Ask about a plan" in chat.say(counselor_script[7], "/hint").text
    assert "Repair" in chat.say("Just get over it.", "hint").text
    assert len(chat.state.turns) == 9


def test_a_hint_gives_nothing_away(engine, chat_with, counselor_script):
    hints = {chat_with(engine, name).say(*counselor_script[:5], "hint").text for name in ("daniel", "priya")}
    assert len(hints) == 1


def test_live_feedback_is_optional(chat):
    assert not chat.say("Hi").aside
    assert "reflect" in chat.say("feedback on", "It sounds like you are exhausted.").aside
    assert "You might say" in chat.say("Other people have it much worse than you.").aside
    assert not chat.say("feedback off", "ok").aside


def test_a_flag_reaches_the_debrief(engine, chat):
    chat.say("flag", "Hi", "How old are you?", "flag")
    assert engine.debrief(chat.state).flagged == [2]


def test_a_command_word_inside_a_sentence_goes_to_the_visitor(chat):
    assert all(chat.say(text).record.kind == "reply" for text in ("When did it stop?", "Can you give me a hint?"))
