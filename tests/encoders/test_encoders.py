import numpy as np
import pytest

from crisisbot.encoders.classifier import Classifier
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.encoders.weights import TunedWeights
from crisisbot.errors import UserError
from crisisbot.storage import SHIPPED_WEIGHTS


def test_any_text_gets_a_unit_vector():
    vectors = OnnxEncoder.from_weights(SHIPPED_WEIGHTS).encode(["", "🙂", "\ud83d", "word " * 5000, "你好"])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)


def test_a_difference_survives_rounding(tmp_path):
    difference = np.random.default_rng(0).normal(0, 0.01, (8, 384)).astype(np.float32)
    TunedWeights({"a": difference, "b": np.zeros(4, np.float32)}, np.eye(2, dtype=np.float32)).save(tmp_path / "w.npz")
    loaded = TunedWeights.load(tmp_path / "w.npz")
    assert np.linalg.norm(loaded.differences["a"] - difference) < 0.05 * np.linalg.norm(difference)
    assert not loaded.differences["b"].any()


def test_a_file_that_is_no_weights_is_refused(tmp_path):
    (tmp_path / "w.npz").write_text("hello")
    with pytest.raises(UserError, match="not a weights file"):
        TunedWeights.load(tmp_path / "w.npz")


def test_the_shipped_weights_are_small():
    assert SHIPPED_WEIGHTS.stat().st_size < 10_000_000


def test_the_classifier_learns_overlapping_labels_and_skips_unlabelled_rows():
    points = np.random.default_rng(0).normal(size=(400, 2)).astype(np.float32)
    labels = [["right"] * bool(x > 0) + ["up"] * bool(y > 0) for x, y in points[:200]] + [None] * 200
    chances = Classifier.fit(points, labels).probabilities(points[200:])
    assert np.mean((chances > 0.5) == (points[200:] > 0)) > 0.95
