"""The command line. Each command imports what it needs only when it runs, so that `--help` answers at once."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from crisisbot.corpus.model import RISKS
from crisisbot.errors import UserError
from crisisbot.storage import DEFAULT_BANK, DEFAULT_PROJECT

_METHODS = "tuned, sentence, tfidf (the last two also with -sum or -weighted) or random"


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.update(RASA_TELEMETRY_ENABLED="false", HF_HUB_DISABLE_TELEMETRY="1")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    given = list(sys.argv[1:] if arguments is None else arguments)
    # A practice chat is the default, also for `crisisbot --scenario ruth`.
    if not given or (given[0].startswith("-") and given[0] not in ("-h", "--help")):
        given.insert(0, "shell")
    options = _parser().parse_args(given)
    try:
        return int(import_module(f"crisisbot.cli.{options.command}").run(options) or 0)
    except BrokenPipeError:
        return 1
    except (UserError, OSError) as error:
        print(f"crisisbot: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="crisisbot", description="A simulated crisis-line visitor to practice with.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str, *shared: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, parents=shared)

    bank, as_json, encoder = (argparse.ArgumentParser(add_help=False) for _ in range(3))
    bank.add_argument("--bank", type=Path, default=DEFAULT_BANK, metavar="DIR", help="default: the shipped bank")
    as_json.add_argument("--json", action="store_true", help="print JSON alone")
    encoder.add_argument("--encoder", metavar="NAME", help="a sentence-transformers model or folder, for `sentence`")
    encoder.add_argument("--context-weight", type=float, metavar="W", help="for the -weighted methods")

    shell = command("shell", "hold a practice chat in rasa shell (the default)")
    shell.add_argument("--scenario", metavar="ID", help="a visitor from `crisisbot scenarios`, or `surprise`")
    shell.add_argument("--seed", type=int, help="the same seed and messages give the same chat")
    shell.add_argument("--project", type=Path, default=DEFAULT_PROJECT, metavar="DIR", help="the Rasa project")

    command("scenarios", "list the visitors", bank, as_json)

    replay = command("replay", "answer the counselor's messages in a transcript file", bank, as_json, encoder)
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--method", default="tuned", metavar="M", help=_METHODS)

    debrief = command("debrief", "give the debrief of each chat in a transcript file", bank, as_json)
    debrief.add_argument("file", type=Path, metavar="FILE", help="JSON Lines, or a .txt file of C: and V: lines")
    debrief.add_argument("--html", type=Path, metavar="OUT", help="also write one self-contained page")
    debrief.add_argument("--scenario", metavar="ID", help="the scenario that was played, where the file names none")
    debrief.add_argument("--risk", choices=RISKS, default="moderate", help="for a role-play without a scenario")

    evaluate = command("evaluate", "compare methods on a corpus's held-out conversations", as_json, encoder)
    evaluate.add_argument(
        "--corpus", type=Path, default=DEFAULT_BANK, metavar="DIR", help="a bank, or .jsonl transcripts"
    )
    evaluate.add_argument("--method", action="append", metavar="M", help=f"truth, {_METHODS}; may be repeated")
    evaluate.add_argument("--weights", type=Path, metavar="FILE", help="from `crisisbot tune`, for the method `tuned`")
    evaluate.add_argument("--seed", type=int, default=0)

    check = command("check", "find faults in a bank", bank, as_json)
    check.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="the same as --bank")

    tune = command("tune", "fine-tune the ranker's encoder on a bank or a transcript corpus")
    tune.add_argument("--bank", "--corpus", dest="corpus", type=Path, default=DEFAULT_BANK, metavar="DIR")
    tune.add_argument(
        "--output", type=Path, metavar="FILE", help="default: tuned.npz in the bank, where training finds it"
    )
    tune.add_argument("--epochs", type=float, default=2)
    tune.add_argument("--learning-rate", type=float, default=1e-4)
    tune.add_argument("--from-hub", action="store_true", help="start from the hub's model, not the shipped weights")
    tune.add_argument("--leave-out", action="append", default=[], metavar="ID", help="a scenario not to tune on")
    tune.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    tune.add_argument("--seed", type=int, default=0)

    measure = command("measure", "rerun the figures in docs/measurements.md", bank, as_json)
    measure.add_argument("what", choices=("labels", "facts", "visitor", "debrief", "public", "blend"))
    measure.add_argument("folder", type=Path, metavar="DIR", help="held-out data, such as tests/heldout/test")
    measure.add_argument("--sheets", type=Path, metavar="DIR", help="write rating sheets here, or read their votes")
    return parser
