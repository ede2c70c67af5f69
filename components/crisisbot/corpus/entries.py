"""The `key: value` lines that all of the bank's text files are made of."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from crisisbot.errors import Place, UserError, unknown

SEPARATOR = "---"
_ENTRY = re.compile(r"(?P<key>[^\W\d]+)\s*(?:\((?P<labels>[^)]*)\))?\s*:\s*(?P<value>.*)")
# Word processors turn three hyphens into a dash.
_SEPARATOR = re.compile(r"-{3,}|[-–—]*[–—][-–—]*")
_SYNONYMS = {"counselor": "c", "counsellor": "c", "visitor": "v", "moves": "move", "stages": "stage", "skill": "skills"}


@dataclass(frozen=True)
class Entry:
    key: str
    value: str
    labels: tuple[str, ...] | None
    place: Place


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Place(str(path), line).error("this is not UTF-8 text. Save the file as UTF-8.") from error
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error


def identifiers(value: str) -> tuple[str, ...]:
    names = re.split(r"[,;\s]+", value.lower())
    return tuple(name for name in names if name not in ("", "none"))


def read_entries(path: Path, keys: Collection[str]) -> Iterator[Entry]:
    file = str(path)
    for number, raw in enumerate(read_text(path).split("\n"), start=1):
        line, place = " ".join(raw.split()), Place(file, number)
        if not line or line.startswith("#"):
            continue
        if _SEPARATOR.fullmatch(line):
            yield Entry(SEPARATOR, "", None, place)
            continue
        if not (match := _ENTRY.fullmatch(line)):
            starts = ", ".join(f"'{key.upper() if len(key) == 1 else key}:'" for key in keys)
            raise place.error(f"a line here starts with one of {starts}, or with '#' for a title or comment.")
        key = _SYNONYMS.get(match["key"].lower(), match["key"].lower())
        if key not in keys:
            raise place.error(unknown("key", match["key"], keys))
        if not match["value"]:
            raise place.error(f"nothing follows '{match['key']}:'.")
        yield Entry(key, match["value"], None if match["labels"] is None else identifiers(match["labels"]), place)


def read_blocks(path: Path, keys: Collection[str]) -> list[list[Entry]]:
    """The file's entries, cut at each separator."""
    blocks: list[list[Entry]] = [[]]
    for entry in read_entries(path, keys):
        if entry.key == SEPARATOR:
            blocks.append([])
        else:
            blocks[-1].append(entry)
    return [block for block in blocks if block]
