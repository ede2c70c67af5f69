import json

import pytest

from crisisbot.errors import UserError
from crisisbot.evaluation.ratings import Ratings

CONTEXT = ("hi", "How old are you?")


@pytest.fixture
def sheets(tmp_path):
    assert Ratings(tmp_path / "r.jsonl").write_sheets([(CONTEXT, "16"), (CONTEXT, "ohio")] * 2, tmp_path / "s") == 2
    return tmp_path / "s"


def test_votes_come_back_to_their_replies(tmp_path, sheets):
    first_is_age = "a) 16" in (sheets / "sheet-1.txt").read_text()
    (sheets / "sheet-1.votes").write_text("\n1 aY bN\n" if first_is_age else "1. an, by")
    Ratings(tmp_path / "r.jsonl").read_votes(sheets)
    stored = Ratings(tmp_path / "r.jsonl")
    assert (stored.vote(CONTEXT, "16"), stored.vote(CONTEXT, "ohio")) == ("Y", "N")
    assert stored.write_sheets([(CONTEXT, "16"), (CONTEXT, "sixteen")], tmp_path / "again") == 1


@pytest.mark.parametrize("line", ["1 aY", "1 aY bN cN", "2 aY bN", "aY bN"])
def test_incomplete_votes_are_refused_and_nothing_is_stored(tmp_path, sheets, line):
    (sheets / "sheet-1.votes").write_text(line)
    with pytest.raises(UserError, match="sheet-1.votes:1"):
        Ratings(tmp_path / "r.jsonl").read_votes(sheets)
    assert not (tmp_path / "r.jsonl").exists()


def test_the_visitors_figures_count_only_rated_replies(cli, transcript, tmp_path):
    (tmp_path / "chats").mkdir()
    transcript("How old are you?", "V: old enough").rename(tmp_path / "chats" / "a.jsonl")
    command = ("measure", "visitor", tmp_path, "--sheets", tmp_path / "s", "--json")
    assert json.loads(cli(*command)[1])["makes sense"] == {"share": None, "count": 0, "of": 0, "unrated": 1}
    ((_, replies),) = json.loads((tmp_path / "s" / "sheet-1.json").read_text())
    votes = [letter + "YN"[reply == "old enough"] for letter, reply in zip("abc", replies, strict=False)]
    (tmp_path / "s" / "sheet-1.votes").write_text(f"1 {' '.join(votes)}")
    figures = json.loads(cli(*command)[1])
    assert (figures["makes sense"]["share"], figures["makes sense, true replies"]["share"]) == (1, 0)
