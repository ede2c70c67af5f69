import re

import pexpect

PROMPT = "Your input ->"


def converse(shell, *turns):
    for text, expected in turns:
        shell.expect_exact(PROMPT)
        shell.sendline(text)
        shell.expect(expected)
    shell.expect_exact(PROMPT)
    shell.sendline("/stop")
    shell.expect(pexpect.EOF)


def spawn(project, program, *arguments):
    return pexpect.spawn(
        project.program(program), list(arguments), cwd=project.folder, env=project.env, encoding="utf-8", timeout=240
    )


def test_plain_rasa_shell(project, free_port):
    converse(
        spawn(project, "rasa", "shell", "-i", "127.0.0.1", "-p", str(free_port())),
        ("Hi, what can I call you?", r"(?s)simulation.*maya"),
        ("Which town are you in?", "dayton"),
        ("honestly i want to end my own life", "Pausing"),
        ("resume", "Back in the practice"),
        ("/end", "Debrief"),
    )
    assert not project.outside_log.exists()


def test_crisisbot_shell_trains_and_opens_on_the_notice_alone(new_project):
    project = new_project()
    shell = spawn(project, "crisisbot", "shell", "--project", ".", "--seed", "1")
    shell.expect_exact("Bot loaded")
    training, _, opening = shell.before.partition("[This is a simulation")
    assert opening and not re.search("warn|error|rasa|sanic", training + opening, re.IGNORECASE)
    shell.logfile_read = log = (project.root / "screen").open("w+")
    converse(shell, ("Which town are you in?", "dayton"))
    log.seek(0)
    assert "simulation" not in log.read()
    assert not project.outside_log.exists()
