"""The `{visitor}` and `{counselor}` placeholders."""

import re

PLACEHOLDER = re.compile(r"\{(visitor|counselor)\}", re.IGNORECASE)
# Stands for the counselor's name in what the encoder reads, where dropping it would leave "Hi, I'm."
_ANY_COUNSELOR = "Sam"


def fill_names(line: str, visitor: str, counselor: str | None) -> str:
    """The line as the visitor types it. A line in lower case gets the names in lower case."""
    if counselor is None:
        line = drop_word(line, r"\{counselor\}")
    names = {"visitor": visitor, "counselor": counselor or ""}
    lower = line.islower()
    return PLACEHOLDER.sub(lambda match: names[match[1].lower()].lower() if lower else names[match[1].lower()], line)


def without_names(text: str) -> str:
    """A bank's text as the encoder reads it."""
    return PLACEHOLDER.sub(_ANY_COUNSELOR, drop_word(text, r"\{visitor\}")) if "{" in text else text


def drop_word(text: str, pattern: str) -> str:
    """Remove a name with the comma that sets it off, unless the name is all there is."""
    if not re.search(pattern, text, flags=re.IGNORECASE):
        return text
    opening = re.sub(rf"(^|(?<=[.!?] )){pattern}[,.!]*(?: |$)", "", text, flags=re.IGNORECASE)
    return re.sub(rf",? ?{pattern}", "", opening, flags=re.IGNORECASE).strip() or text
