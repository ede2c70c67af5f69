"""`crisisbot evaluate`"""

import argparse
import json
import sys
from dataclasses import asdict

from crisisbot.corpus.bank import is_bank
from crisisbot.corpus.split import read_split
from crisisbot.evaluation.corpus_metrics import Evaluation
from crisisbot.retrieval.methods import Method
from crisisbot.storage import SHIPPED_WEIGHTS


def run(options: argparse.Namespace) -> None:
    names = dict.fromkeys(name.lower() for name in options.method or ("random", "tfidf", "sentence", "truth"))
    chosen = {key: value for key in ("encoder", "context_weight") if (value := getattr(options, key)) is not None}
    methods = {name: None if name == "truth" else Method(name, **chosen) for name in names}
    if "tuned" in names and is_bank(options.corpus):
        print("Tuning reads all of a bank's role-plays, so the figures for `tuned` are not held out.", file=sys.stderr)
    evaluation = Evaluation(read_split(options.corpus, options.seed), options.weights or SHIPPED_WEIGHTS, options.seed)
    results = {name: evaluation.measure(method) if method else evaluation.truth() for name, method in methods.items()}
    if options.json:
        print(json.dumps({name: asdict(figures) for name, figures in results.items()}))
        return
    print(f"{'method':18} {'similarity':>10} {'words':>6} {'recall at 1 of 100':>19} {'pairs':>6}")
    for name, figures in results.items():
        recall = "-" if figures.recall_at_1 is None else f"{figures.recall_at_1:.3f}"
        print(f"{name:18} {figures.similarity:10.3f} {figures.words:6.1f} {recall:>19} {figures.pairs:6}")
