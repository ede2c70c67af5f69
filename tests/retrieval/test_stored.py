import random

import numpy as np

from crisisbot.corpus.model import Example
from crisisbot.errors import Place
from crisisbot.retrieval.stored import half_vectors


def test_an_edit_encodes_little_and_gives_what_an_empty_cache_would(engine, tmp_path, monkeypatch):
    encoder, rng, asked = engine.model.labeller.encoder, random.Random(0), []
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda texts: asked.extend(texts) or encode(texts))
    monkeypatch.setenv("CRISISBOT_CACHE", str(tmp_path / "used"))
    examples = [Example(f"day {number}", None, Place("cards.txt", number)) for number in range(1500)]
    half_vectors(encoder, examples)
    for number in range(3):
        asked.clear()
        examples.insert(rng.randrange(1500), Example(f"night {number}", None, Place("cards.txt", 0)))
        edited = half_vectors(encoder, examples)
        assert f"night {number}" in asked and len(asked) < 500
    monkeypatch.setenv("CRISISBOT_CACHE", str(tmp_path / "empty"))
    assert np.array_equal(edited, half_vectors(encoder, examples))
