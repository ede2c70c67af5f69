import json

import pytest

from crisisbot.corpus.split import pairs_of, read_split
from crisisbot.corpus.transcripts import read_transcripts
from crisisbot.errors import UserError
from crisisbot.storage import DEFAULT_BANK


def test_consecutive_messages_are_joined_into_pairs(transcript):
    pairs = pairs_of(read_transcripts(transcript("V: hello", "Hi.", "Who is this?", "V: me", "V: maya", "Bye")))
    assert [(pair.context, pair.reply) for pair in pairs] == [(("hello", "Hi. Who is this?"), "me maya")]


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("{oops", "not valid JSON"),
        ("[]", 'list of "messages"'),
        (json.dumps({"messages": [{"speaker": "bot", "text": "hi"}]}), "unknown speaker 'bot'"),
        (json.dumps({"messages": [{"speaker": "visitor"}]}), 'needs a "speaker" and a "text"'),
        (json.dumps({"messages": [], "seed": 1.5}), "whole number"),
    ],
)
def test_a_broken_transcript_is_reported_with_file_and_line(transcript, row, complaint):
    path = transcript("Hi")
    path.write_text(f"{path.read_text()}\n{row}\n")
    with pytest.raises(UserError, match=f"chat.jsonl:3: .*{complaint}"):
        read_transcripts(path)


def test_a_split_is_seeded_and_keeps_conversations_whole():
    split = read_split(DEFAULT_BANK, seed=1)
    ids = [chat.id for chat in split.train + split.dev + split.test]
    assert len(ids) == len(set(ids))
    assert len(split.test) == len(split.dev) == round(len(ids) / 10)
    assert split == read_split(DEFAULT_BANK, seed=1) != read_split(DEFAULT_BANK, seed=2)


def test_esconv_is_read_as_it_is(public_data):
    split = read_split(public_data / "esconv")
    assert (len(pairs_of(split.train)), len(pairs_of(split.test))) == (10_072, 2_262)
