import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests

from crisisbot.storage import DEFAULT_PROJECT

# Loaded by each Python that the tests start. It notes, and refuses, any look-up of or connection to another machine.
WATCHER = """
import os, sys

def watch(event, arguments):
    address = {"socket.connect": lambda: arguments[1], "socket.getaddrinfo": lambda: arguments}.get(event, str)()
    if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1", "localhost", None):
        with open(os.environ["OUTSIDE_LOG"], "a") as log:
            print(address[0], file=log)
        raise OSError("outside connection")

sys.addaudithook(watch)
"""


class Project:
    """A copy of `rasa_project` with Maya's bank beside it."""

    def __init__(self, root):
        self.root, self.folder, self.outside_log = root, root / "rasa_project", root / "outside.log"
        shutil.copytree(DEFAULT_PROJECT, self.folder, ignore=shutil.ignore_patterns("models", ".rasa"))
        (root / "sitecustomize.py").write_text(WATCHER)
        self.env = os.environ | {"PYTHONPATH": str(root), "OUTSIDE_LOG": str(self.outside_log), "TERM": "dumb"}

    def program(self, name):
        return str(Path(sys.executable).with_name(name))

    def rasa(self, *arguments):
        command = [self.program("rasa"), *arguments]
        return subprocess.run(command, cwd=self.folder, env=self.env, text=True, stdout=-1, stderr=subprocess.STDOUT)


@pytest.fixture(scope="session")
def new_project(tmp_path_factory, copy_maya):
    def make():
        root = tmp_path_factory.mktemp("project")
        copy_maya(root / "training_data")
        return Project(root)

    return make


@pytest.fixture(scope="session")
def project(new_project):
    project = new_project()
    trained = project.rasa("train")
    assert trained.returncode == 0, trained.stdout
    return project


@pytest.fixture(scope="session")
def archive(project):
    return next(project.folder.glob("models/*.tar.gz"))


@pytest.fixture(scope="session")
def free_port():
    from crisisbot.plugin.launch import free_port

    return free_port


@pytest.fixture(scope="session")
def serving():
    """Runs a server until the block ends."""

    @contextmanager
    def serve(command, port, log, cwd, env):
        with log.open("w") as file, subprocess.Popen(command, cwd=cwd, env=env, stdout=file, stderr=file) as server:
            try:
                deadline = time.monotonic() + 240
                while not answers(port):
                    assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                    time.sleep(0.2)
                yield
            finally:
                server.kill()

    def answers(port):
        try:
            return requests.get(f"http://127.0.0.1:{port}/", timeout=60) is not None
        except requests.ConnectionError:
            return False

    return serve
