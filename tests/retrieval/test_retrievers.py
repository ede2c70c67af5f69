import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_matrix, issparse

from crisisbot.corpus.split import Pair
from crisisbot.retrieval.context import WINDOW, mixing
from crisisbot.retrieval.index import Index
from crisisbot.retrieval.methods import Method

PAIRS = [
    Pair(("my dog ran away", "How old is he?"), "he is three", "a"),
    Pair(("my grandfather is ill", "How old is he?"), "he is ninety", "b"),
    Pair(("Where do you live?",), "in ohio", "c"),
    Pair(("school is awful", "Which class do you hate?"), "chemistry", "d"),
]


@given(st.integers(0, 1000), st.integers(1, 200), st.booleans())
def test_the_index_agrees_with_numpy(seed, size, as_sparse):
    rng = np.random.default_rng(seed)
    rows, query = rng.normal(size=(size, 8)).astype(np.float32), rng.normal(size=(1, 8)).astype(np.float32)
    wrap = csr_matrix if as_sparse else np.asarray
    order = list(Index(wrap(rows)).ranked(wrap(query)))
    assert sorted(order) == list(range(size))
    assert np.all(np.diff((rows @ query[0])[order]) < 1e-5)


@pytest.mark.parametrize("encoder_name", ["tfidf", "sentence"])
@pytest.mark.parametrize("mode", ["", "-sum", "-weighted"])
def test_each_method_follows_the_papers_formula(encoder_name, mode):
    method, context = Method(encoder_name + mode, context_weight=0.5), ["my grandfather is sick", "And how old is he?"]
    encoder = method.fit_encoder([text for pair in PAIRS for text in pair.context], context)

    def parts(messages):
        vectors = encoder.encode(messages[::-1])
        vectors = vectors.toarray() if issparse(vectors) else vectors
        return vectors[0], vectors[1:].sum(axis=0)

    def expected(pair):
        (m, c), (m2, c2) = parts(context), parts(pair.context)
        return {"": m @ m2, "-sum": (m + c) @ (m2 + c2) / np.linalg.norm(m2 + c2), "-weighted": m @ m2 + c @ c2 / 2}[
            mode
        ]

    order = list(method.retriever(PAIRS, encoder).ranked(context))
    assert np.all(np.diff([expected(PAIRS[number]) for number in order]) < 1e-5)
    assert order[0] == 1 if mode else order[0] in (0, 1)


@given(st.integers(1, 40))
def test_mixing_keeps_the_speakers_apart(length):
    weights = mixing(length)[:, ::-1]
    assert weights[0, 0] == 1
    assert not weights[[0, 2], 1::2].any() and not weights[[1, 3], ::2].any() and not weights[:, WINDOW:].any()
