"""What a trainee can type that is not meant for the visitor."""

import re
from dataclasses import dataclass

_ALIASES = {"session_start": "restart", "quit": "stop", "exit": "stop", "debrief": "end", "surprise me": "surprise"}
_SINGLE = ("restart", "end", "stop", "help", "scenarios", "surprise")


@dataclass(frozen=True)
class Command:
    name: str
    argument: str = ""


def parse_command(text: str) -> Command | None:
    """A slash before a whole sentence is taken for a slip of the finger, so that is no command."""
    typed = " ".join(text.lower().split())
    if not typed.startswith("/"):
        return None
    typed = typed.lstrip("/ ").rstrip(".!")
    typed = _ALIASES.get(typed, typed)
    if typed in _SINGLE:
        return Command(typed)
    if match := re.fullmatch(r"scenarios?(?: (\S+))?", typed):
        return Command("scenario", match[1]) if match[1] else Command("scenarios")
    return None if re.match(r"[\w',]+ [\w']", typed) else Command("help")
