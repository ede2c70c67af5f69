"""Votes on whether a reply makes sense, and the blind sheets that they are gathered with."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from string import ascii_lowercase

from crisisbot.corpus.entries import read_text
from crisisbot.corpus.transcripts import read_json_lines
from crisisbot.errors import Place

# What a rater sees: the visitor's last line, or "" at the start, and the counselor's message.
Context = tuple[str, str]
MAKES_SENSE = ("Y", "G")
_ITEMS_PER_SHEET = 130


class Ratings:
    """A vote belongs to a context and a reply, so it holds for whichever method gives that reply there."""

    def __init__(self, path: Path) -> None:
        self._path = path
        rows = [row for row, _ in read_json_lines(path)] if path.exists() else []
        self.votes: dict[Context, dict[str, str]] = {tuple(row["context"]): row["votes"] for row in rows}

    def vote(self, context: Context, reply: str) -> str | None:
        return self.votes.get(context, {}).get(reply)

    def write_sheets(self, replies: Iterable[tuple[Context, str]], folder: Path) -> int:
        """Shuffled sheets of the replies that have no vote yet. Returns how many replies that is."""
        waiting: dict[Context, set[str]] = defaultdict(set)
        for context, reply in replies:
            if self.vote(context, reply) is None:
                waiting[context].add(reply)
        rng = random.Random(0)
        items = [(context, rng.sample(sorted(texts), len(texts))) for context, texts in sorted(waiting.items())]
        rng.shuffle(items)
        folder.mkdir(parents=True)
        count = -(-len(items) // _ITEMS_PER_SHEET)
        for sheet in range(count):
            blocks = [_block(number, *item) for number, item in enumerate(items[sheet::count], start=1)]
            (folder / f"sheet-{sheet + 1}.txt").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")
            (folder / f"sheet-{sheet + 1}.json").write_text(json.dumps(items[sheet::count]))
        return sum(len(texts) for _, texts in items)

    def read_votes(self, folder: Path) -> None:
        """Take in each sheet's `sheet-N.votes`, which has lines such as `12 aY bN cG`."""
        for path in sorted(folder.glob("sheet-*.votes")):
            items = json.loads(read_text(path.with_suffix(".json")))
            for line_number, line in enumerate(read_text(path).split("\n"), start=1):
                if not line.strip():
                    continue
                number, place = re.match(r"\s*(\d*)", line)[1], Place(str(path), line_number)  # type: ignore[index]
                if not 1 <= int(number or 0) <= len(items):
                    raise place.error(f"a line starts with an item's number, from 1 to {len(items)}.")
                context, replies = items[int(number) - 1]
                votes = dict(re.findall(r"([a-z])([ygnu])\b", line.lower()))
                if "".join(sorted(votes)) != ascii_lowercase[: len(replies)]:
                    raise place.error(f"item {number} has {len(replies)} replies, and each needs Y, G, N or U.")
                cast = {reply: votes[letter].upper() for letter, reply in zip(ascii_lowercase, replies, strict=False)}
                self.votes.setdefault(tuple(context), {}).update(cast)
        rows = (json.dumps({"context": context, "votes": votes}) for context, votes in sorted(self.votes.items()))
        self._path.write_text("".join(f"{row}\n" for row in rows))


def _block(number: int, context: Context, replies: list[str]) -> str:
    before = f"Visitor: {context[0]}" if context[0] else "(start of the chat)"
    lettered = [f"  {letter}) {reply}" for letter, reply in zip(ascii_lowercase, replies, strict=False)]
    return "\n".join([f"{number}.", before, f"Counselor: {context[1]}", *lettered])
