"""`crisisbot scenarios`"""

import argparse
import json

from crisisbot.corpus.bank import read_personas

_KEYS = ("id", "name", "age", "location", "risk", "difficulty", "note")


def run(options: argparse.Namespace) -> None:
    personas = read_personas(options.bank)
    if options.json:
        print(json.dumps([{key: getattr(persona, key) for key in _KEYS} for persona in personas]))
        return
    # Trainees read this list, so it leaves out what they should find out.
    for persona in personas:
        print(f"{persona.id:10} {persona.difficulty:7} {persona.note}")
