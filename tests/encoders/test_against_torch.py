"""These run torch in a process of its own: beside faiss it crashes on macOS."""

import subprocess
import sys

import numpy as np

from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.encoders.weights import BASE_MODEL
from crisisbot.storage import SHIPPED_WEIGHTS

TEXTS = ["hi", "Are you safe right now?", "That sounds exhausting, and you have been carrying it alone for months."]
REFERENCE = f"""
import sys, numpy
from pathlib import Path
from crisisbot.encoders.sentence_encoder import SentenceEncoder
from crisisbot.tuning.student import Student
hub = SentenceEncoder({BASE_MODEL!r})
hub.save(Path(sys.argv[1], "saved"))
tuned = Student(Path({str(SHIPPED_WEIGHTS)!r}), "cpu").eval()({TEXTS!r}).detach().numpy()
numpy.save(Path(sys.argv[1], "vectors"), [SentenceEncoder.load(Path(sys.argv[1], "saved")).encode({TEXTS!r}), tuned])
"""


def test_onnx_vectors_match_torch_for_the_hub_and_the_shipped_weights(tmp_path):
    subprocess.run([sys.executable, "-c", REFERENCE, tmp_path], check=True)
    hub, tuned = np.load(tmp_path / "vectors.npy")
    assert np.sum(OnnxEncoder.from_weights(None).encode(TEXTS) * hub, axis=1).min() > 0.97
    assert np.sum(OnnxEncoder.from_weights(SHIPPED_WEIGHTS).encode(TEXTS) * tuned, axis=1).min() > 0.97
    assert np.sum(hub * tuned, axis=1).max() < 0.9
