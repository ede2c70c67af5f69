"""A stock Rasa assistant, a real action server and a webhook, all on loopback."""

import asyncio
import json
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from rasa.core.agent import Agent
from rasa.utils.endpoints import EndpointConfig

from crisisbot.storage import CHECKOUT


@pytest.fixture(scope="module")
def webhook():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.status)
            self.end_headers()

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.received, server.status = [], 200
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()


@pytest.fixture(scope="module")
def center(engine, new_project, webhook, free_port, serving):
    project, port = new_project(), free_port()
    shutil.rmtree(project.folder)
    shutil.copytree(CHECKOUT / "actions" / "example", project.folder)
    trained = project.rasa("train")
    assert trained.returncode == 0, trained.stdout
    reports, log = project.root / "reports", project.root / "actions.log"
    env = project.env | {
        "CRISISBOT_REPORT_FOLDER": str(reports),
        "CRISISBOT_REPORT_WEBHOOK": f"http://127.0.0.1:{webhook.server_port}/secret",
    }
    with serving([sys.executable, "-m", "rasa_sdk", "--actions", "actions", "-p", str(port)], port, log, CHECKOUT, env):
        agent = Agent.load(
            project.folder / "models", action_endpoint=EndpointConfig(f"http://127.0.0.1:{port}/webhook")
        )

        def say(sender, text):
            return [reply["text"] for reply in asyncio.run(agent.handle_text(text, sender_id=sender))]

        yield SimpleNamespace(say=say, reports=reports, log=log, port=port)


def test_the_action_server_listens_on_loopback_by_default(center):
    assert f"http://127.0.0.1:{center.port}" in center.log.read_text()


def test_a_chat_is_answered_debriefed_and_filed(center, webhook):
    notice, line = center.say("../ana", "Which town are you in?")
    assert "simulation" in notice and "dayton" in line
    assert center.say("../ana", "Sorry, which town was that?") != [line]
    assert "Pausing" in center.say("../ana", "i want to end my own life")[0]
    center.say("../ana", "resume")
    assert not webhook.received
    debrief, filed = center.say("../ana", "/debrief")
    assert "She lives in Dayton" in debrief and "filed" in filed
    (report,) = webhook.received
    assert report["trainee"] == "../ana" and len(report["transcript"]) == 4
    assert json.loads((center.reports / f"{report['id']}.json").read_text()) == report
    assert "my own life" not in json.dumps(report) + (center.reports / f"{report['id']}.html").read_text()
    assert "town" not in center.log.read_text()


def test_a_failing_webhook_is_told_and_a_stopped_chat_is_not_filed(center, webhook):
    webhook.status, webhook.received = 500, []
    center.say("bo", "Hi")
    assert "not filed: the webhook answered with status 500" in center.say("bo", "end")[-1]
    center.say("cy", "Hi")
    assert len(center.say("cy", "stop")) == len(center.say("cy", "end")) == len(webhook.received) == 1
