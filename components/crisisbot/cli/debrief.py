"""`crisisbot debrief`"""

import argparse
import json
from dataclasses import asdict, replace

from crisisbot.coaching.debrief_html import as_html
from crisisbot.coaching.debrief_text import as_text, printable
from crisisbot.corpus.transcripts import read_conversations
from crisisbot.errors import UserError
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.review import review
from crisisbot.visitor.settings import Settings


def run(options: argparse.Namespace) -> None:
    conversations = read_conversations(options.file)
    if options.html and options.html.resolve() == options.file.resolve():
        raise UserError("--html names the transcript itself. Give another file.")
    engine = Engine(VisitorModel.trained(Settings(bank=str(options.bank))))
    reports = [
        (chat.id, review(engine, replace(chat, scenario=options.scenario or chat.scenario), options.risk))
        for chat in conversations
    ]
    if options.html:
        options.html.write_text(as_html(reports), encoding="utf-8")
    for name, report in reports:
        heading = f"# {printable(name)} (scenario: {report.scenario})"
        print(json.dumps({"id": name, **asdict(report)}) if options.json else f"{heading}\n{as_text(report)}\n")
