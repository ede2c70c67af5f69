"""`crisisbot check`"""

import argparse
import json

from crisisbot.authoring.check import check, check_rubric
from crisisbot.corpus.bank import part, read_bank
from crisisbot.encoders.onnx_encoder import OnnxEncoder
from crisisbot.storage import SHIPPED_WEIGHTS


def run(options: argparse.Namespace) -> int:
    root = options.folder or options.bank
    bank = read_bank(root)
    faults = [*check_rubric(bank, part(root, "rubric.yml")), *check(bank, OnnxEncoder.from_weights(SHIPPED_WEIGHTS))]
    if options.json:
        print(json.dumps([{"kind": fault.kind, **vars(fault.place), "message": fault.message} for fault in faults]))
    else:
        for fault in faults:
            print(f"{fault.place}: {fault.message}")
        cards = sum(len(scenario.cards) for scenario in bank.scenarios.values())
        print(f"Scenarios: {len(bank.scenarios)}. Cards: {cards}. Faults: {len(faults)}.")
    return 1 if faults else 0
