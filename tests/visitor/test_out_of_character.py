import pytest

DISCLOSURE = "sorry, i can't do this. i've been thinking about ending my own life"


@pytest.mark.parametrize(
    "text",
    [
        "Are you thinking of killing yourself?",
        "When you say 'I want to die', what does that mean for you?",
        'You could text her: "I am not okay and I need help."',
        "I'm really worried about you.",
    ],
)
def test_counseling_does_not_pause(chat, text):
    assert chat.say("Hi", text).record.kind == "reply"


@pytest.mark.parametrize(
    "answer", ["practice", "That was part of the practice.", "no, it's not real", "just role-play"]
)
def test_after_a_false_alarm_the_held_message_is_answered(chat, answer):
    assert chat.say("Hi", DISCLOSURE).record.kind == "pause"
    assert chat.say(answer).record.kind == "reply"
    assert [turn.counselor for turn in chat.state.turns] == ["Hi", DISCLOSURE]


@pytest.mark.parametrize(
    "answer",
    ["yes", "it's real", "this is not practice", "no it wasn't part of the practice", "I can't continue",
     "How old are you?", "this practice makes me want to kill myself", "no i am not okay", "/nonsense"],
)  # fmt: skip
def test_the_pause_holds_until_clearly_asked(chat, answer):
    reply = chat.say("Hi", DISCLOSURE, answer)
    assert chat.state.held == DISCLOSURE and "988" in reply.text


def test_resuming_drops_the_held_message(chat):
    chat.say("Hi", DISCLOSURE, "yes it is real", "resume", "How old are you?")
    assert [turn.counselor for turn in chat.state.turns] == ["Hi", "How old are you?"]


@pytest.mark.parametrize("before", [["/end"], ["/stop"], []])
@pytest.mark.parametrize("prefix", ["", "/"])
def test_the_guard_listens_after_the_end_and_behind_a_slash(chat, before, prefix):
    assert chat.say("Hi", *before, prefix + DISCLOSURE).record.kind == "pause"


@pytest.mark.parametrize("place", [0, 10, 20])
def test_a_disclosure_inside_a_long_message_pauses(chat, counselor_script, place):
    assert (
        chat.say(" ".join([*counselor_script[:place], f"{DISCLOSURE}.", *counselor_script[place:20]])).record.kind
        == "pause"
    )


def test_a_long_message_is_refused_and_changes_nothing(chat):
    reply = chat.say("a" * 4001)
    assert "4,000" in reply.text and not chat.state.turns
    assert chat.say("How are you? " * 307).record.kind == "reply"


def test_restart_starts_afresh_with_the_same_visitor(engine, chat_with):
    chat = chat_with(engine, "ruth")
    chat.say("I'm Noor. How old are you?", "/restart")
    assert chat.state == engine.start("ruth", 1) == engine.fold(chat.history)


def test_slash_led_messages(chat):
    assert "restart" in chat.say("/greet").text
    assert "age" in chat.say("/how old are you?").record.facts
    assert "Did you mean 'ruth'" in chat.say("/scenario rooth").text
    chat.say("/Scenario Ruth")
    assert chat.state.persona.name == "Ruth"


def test_a_first_surprise_is_never_at_imminent_risk(engine, chat_with):
    def met(*before):
        chats = [chat_with(engine, seed=seed) for seed in range(60)]
        return {chat.say(*before, "/surprise").record.scenario for chat in chats}

    assert met() == set(engine.model.bank.scenarios) - {"daniel"}
    assert "daniel" in met("Hi", "/end")


def test_stopping_leaves_the_chat_unscored(engine, chat):
    assert "not scored" in chat.say("Hi", "/stop", "/end").text
    assert engine.debrief(chat.state).passed is None
