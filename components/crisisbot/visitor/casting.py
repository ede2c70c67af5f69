"""Which visitor a chat gets."""

import random
from collections.abc import Mapping

from crisisbot.corpus.model import Persona
from crisisbot.errors import UserError, unknown

SURPRISE = "surprise"
_FIRST = "maya"


def cast(personas: Mapping[str, Persona], wanted: str | None, seed: int = 0, experienced: bool = False) -> Persona:
    """A newcomer meets a visitor at imminent risk only by choice, or in a bank that has no other."""
    wanted = wanted and wanted.lower()
    if wanted and wanted != SURPRISE:
        if wanted not in personas:
            raise UserError(unknown("scenario", wanted, personas))
        return personas[wanted]
    suitable = [name for name, persona in personas.items() if experienced or persona.risk != "imminent"] or list(
        personas
    )
    if wanted == SURPRISE:
        return personas[random.Random(seed).choice(suitable)]
    return personas[_FIRST if _FIRST in suitable else suitable[0]]
