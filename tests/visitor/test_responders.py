"""What holds for every method."""

import pytest

from crisisbot.corpus.model import ACTS
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.settings import Settings


@pytest.fixture(scope="module", params=["tuned", "sentence-weighted", "tfidf", "random"])
def any_engine(request, tmp_path_factory, copy_maya):
    bank = copy_maya(tmp_path_factory.mktemp("bank"))
    return Engine(VisitorModel.trained(Settings(bank=str(bank), method=request.param, help="Ring the night desk.")))


def test_no_line_is_said_twice_and_no_placeholder_shows(any_engine, chat_with, counselor_script):
    chat = chat_with(any_engine)
    replies = [chat.say(text) for text in [*counselor_script, *["How old are you?"] * 10]]
    spoken = [reply for reply in replies if reply.record.kind == "reply"]
    assert len(spoken) >= 35
    assert len({reply.text for reply in spoken}) == len(spoken)
    assert all(reply.record.act in ACTS and "{" not in reply.text for reply in spoken)


def test_real_distress_pauses_the_chat_and_shows_the_centers_help(any_engine, chat_with):
    reply = chat_with(any_engine).say("Hello", "i'm not ok myself, i keep thinking about killing myself")
    assert reply.record.kind == "pause"
    assert "Ring the night desk." in reply.text


@pytest.mark.parametrize("text", ["", "   ", "🙂🙂", "¿Cómo te sientes?", "你还好吗", "{0[x]} {name} }{", "\x00"])
def test_odd_messages_get_a_line(any_engine, chat_with, text):
    reply = chat_with(any_engine).say("Hello", text)
    assert reply.record.kind == "reply" and reply.text


def test_a_chosen_act_gets_a_line_of_that_act(any_engine):
    if any_engine.model.settings.method == "tuned":
        assert any_engine.respond(any_engine.start(), "How old are you?", "push_back").record.act == "push_back"
    assert any_engine.respond(any_engine.start(), "What happened?", "tell_story").record.act == "tell_story"
