import numpy as np
import pytest

from crisisbot.encoders.base import unit
from crisisbot.retrieval.index import GroupIndex
from crisisbot.retrieval.packed import PackedVectors, packed, sketch_of


@pytest.mark.parametrize("size", [4000, 25_000])
def test_a_sketched_search_agrees_with_numpy(size):
    rng = np.random.default_rng(0)
    # As with sentences, the rows form groups, and vary more along some axes than others.
    axes = np.linalg.qr(rng.normal(size=(64, 64)))[0] * 0.96 ** np.arange(64)
    rows = unit((rng.normal(size=(50, 64))[rng.integers(50, size=size)] + rng.normal(size=(size, 64))) @ axes.T)
    vectors = PackedVectors(packed(rows), sketch_of(rows))
    for query in unit(rows[-50:] + 0.05 * rng.normal(size=(50, 64))):
        (scores,), (best,) = vectors.search(query[None], 10)
        assert set(np.argsort(-rows @ query)[:3]) <= set(best)
        assert np.allclose(scores, rows[best] @ query, atol=5e-3)


def test_fewer_rows_than_asked_for_are_all_found():
    scores, best = PackedVectors(np.eye(2, dtype=np.float16)).search(np.eye(2, dtype=np.float32)[:1], 3)
    assert dict(zip(best[0], scores[0], strict=True)) == {0: 1, 1: 0}


def test_a_group_is_as_close_as_its_center_and_its_nearest_text():
    rows = np.eye(3, dtype=np.float32)
    closeness = GroupIndex(rows, np.array([2, 0, 1, 0]), probes=3).closeness(rows[:1])
    assert np.allclose(closeness, [[(1 + 0.5**0.5) / 2, 0, 0, 0]])
