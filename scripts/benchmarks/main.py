"""Runs the benchmarks, and prints a Markdown table of each."""

import argparse
import os
import subprocess
import sys
from importlib import import_module

PARTS = ("turn", "serving", "training", "seq2seq", "commands", "importing", "cohort", "failover")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")
    os.environ.update(RASA_TELEMETRY_ENABLED="false", HF_HUB_DISABLE_TELEMETRY="1", TOKENIZERS_PARALLELISM="false")
    if len(parts) == 1:
        _report(parts[0])
        return
    # A command's peak memory counts that of the process that started it, so each part gets a fresh one.
    for part in parts:
        subprocess.run([sys.executable, __file__, part], check=True)


def _report(part: str) -> None:
    print(f"\n## {part}\n\n| Work | Beside | Ours | Theirs | Ours / theirs |\n|---|---|---|---|---|", flush=True)
    for row in import_module(part).measure():
        figures = " | ".join(
            f"{row[side]:,.{1 if row[side] > 10 else 2}f} {row['unit']}" for side in ("ours", "theirs")
        )
        print(f"| {row['work']} | {row['peer']} | {figures} | {row['ours'] / row['theirs']:.2f} |", flush=True)


if __name__ == "__main__":
    main()
