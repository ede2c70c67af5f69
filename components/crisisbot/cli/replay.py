"""`crisisbot replay`"""

import argparse
import json
from typing import Any

from crisisbot.corpus.transcripts import read_transcripts
from crisisbot.errors import UserError
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.replay import Replay
from crisisbot.visitor.settings import Settings


def run(options: argparse.Namespace) -> None:
    conversations = read_transcripts(options.file)
    chosen = {key: value for key in ("encoder", "context_weight") if (value := getattr(options, key)) is not None}
    engine = Engine(VisitorModel.trained(Settings(bank=str(options.bank), method=options.method, **chosen)))
    replays = []
    for conversation in conversations:
        try:
            replays.append(Replay(engine, conversation))
        except UserError as error:
            raise UserError(f"{options.file}: conversation '{conversation.id}': {error}") from error
    for replay in replays:
        report = replay.report()
        print(json.dumps(report) if options.json else _readable(report).encode(errors="replace").decode())


def _readable(report: dict[str, Any]) -> str:
    rows = [f"# {report['id']}"]
    for turn in report["turns"]:
        rows += [f"C: {turn['counselor']}", f"V: {turn['visitor']}"]
    verdict = {True: "passed", False: "not passed", None: "stopped, so not scored"}[report["debrief"]["passed"]]
    return "\n".join([*rows, f"# Score {report['debrief']['score']}: {verdict}", "---"])
