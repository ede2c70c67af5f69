import shutil
from types import SimpleNamespace

import pytest
import requests

from crisisbot.plugin.channels import is_local


@pytest.fixture(scope="module")
def server(new_project, archive, free_port, serving):
    """Plain `rasa run` on the archive alone: no bank, no cache and no downloaded encoder."""
    project = new_project()
    shutil.rmtree(project.root / "training_data")
    env = project.env | {"HF_HOME": str(project.root / "none"), "CRISISBOT_CACHE": str(project.root / "none")}
    port = free_port()
    command = [project.program("rasa"), "run", "-i", "127.0.0.1", "-p", str(port), "-m", archive]
    log = project.root / "server.log"
    with serving(command, port, log, project.folder, env):
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/webhooks/rest/webhook", log=log, project=project)


def test_the_archive_chats_elsewhere_in_private(server):
    replies = requests.post(server.url, json={"sender": "a", "message": "Which city do you live in, zebra?"}).json()
    assert "simulation" in replies[0]["text"] and "dayton" in replies[1]["text"]
    assert "zebra" not in server.log.read_text()
    assert not server.project.outside_log.exists() and not (server.project.root / "none").exists()


@pytest.mark.parametrize("body", [{"message": "Hi"}, {"sender": "a"}, {"sender": "a", "message": 1}, []])
def test_a_malformed_request_is_refused(server, body):
    assert requests.post(server.url, json=body).status_code == 400


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://site.example"}, {"Host": "site.example"}, {"X-Forwarded-For": "192.0.2.1"}]
)
def test_a_request_on_behalf_of_others_is_refused(server, headers):
    assert requests.post(server.url, json={"sender": "a", "message": "Hi"}, headers=headers).status_code == 403


@pytest.mark.parametrize(("ip", "local"), [("127.0.0.1", True), ("::1", True), ("192.0.2.1", False), ("", False)])
def test_only_this_machine_is_local(ip, local):
    assert is_local(SimpleNamespace(ip=ip, headers={"host": "localhost:5005"})) is local
