import json
import subprocess
import sys

import numpy as np

from crisisbot.corpus.split import Pair
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.retrieval.retrievers import TunedRetriever
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.settings import Settings


def tune(*arguments):
    # In a process of its own: torch beside faiss crashes on macOS.
    subprocess.run([sys.executable, "-m", "crisisbot", "tune", "--device", "cpu", *map(str, arguments)], check=True)


def test_tuning_learns_which_reply_follows(tmp_path):
    code = {"apple": "river", "chair": "thunder", "violin": "carpet", "winter": "pencil", "doctor": "banana"}
    chats = [
        json.dumps({"messages": [{"speaker": "counselor", "text": cue}, {"speaker": "visitor", "text": reply}]})
        for cue, reply in code.items()
    ]
    for name in ("train", "test"):
        (tmp_path / f"{name}.jsonl").write_text("\n".join(chats))
    tune("--corpus", tmp_path, "--output", tmp_path / "w.npz", "--from-hub", "--epochs", 300)

    encoder = OnnxEncoder.from_weights(tmp_path / "w.npz")
    retriever = TunedRetriever([Pair(("hello",), "hey", "a")], encoder, encoder.projection)
    assert [np.argmax(retriever.score([cue], list(code.values()))) for cue in code] == [0, 1, 2, 3, 4]


def test_a_centers_tuning_changes_the_ranker_but_not_the_guard(engine, bank, chat_with):
    tune("--bank", bank, "--epochs", 0.03)
    model = VisitorModel.trained(Settings(bank=str(bank)))
    assert model.labeller.encoder is engine.model.labeller.encoder
    assert not np.allclose(*(each.ranker("maya").index.line_vectors[:] for each in (model, engine.model)))
    assert "age" in chat_with(Engine(model)).say("How old are you?").record.facts
