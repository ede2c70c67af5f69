import subprocess
import sys

RETRAINED = "Finished training component 'RetrievalPolicy'"


def test_an_edit_retrains_and_no_change_does_not(new_project):
    project = new_project()
    config = (project.folder / "config.yml").read_text()
    assert RETRAINED in project.rasa("train").stdout
    again = project.rasa("train")
    assert "Restored component 'RetrievalPolicy'" in again.stdout and RETRAINED not in again.stdout
    cards = project.root / "training_data/scenarios/maya/cards/zz.txt"
    cards.write_text("move: ask_pets\nV: we had a goldfish once too\n")
    assert RETRAINED in project.rasa("train").stdout
    assert (project.folder / "config.yml").read_text() == config
    assert not project.outside_log.exists()

    cards.write_text("move: ask_pets\nwe had a goldfish\n")
    broken = project.rasa("train")
    assert broken.returncode == 1 and "zz.txt:2:" in broken.stdout and "Traceback" not in broken.stdout


def test_an_unknown_setting_is_refused(new_project):
    project = new_project()
    config = project.folder / "config.yml"
    config.write_text(config.read_text().replace("method: tuned", "methd: tuned"))
    refused = project.rasa("train")
    assert refused.returncode == 1 and "Did you mean 'method'" in refused.stdout


def test_the_watcher_notices_an_outside_connection(new_project):
    project = new_project()
    # This raises the audit event alone, and opens no socket.
    code = "import sys; sys.audit('socket.connect', None, ('elsewhere.invalid', 80))"
    subprocess.run([sys.executable, "-c", code], env=project.env, capture_output=True)
    assert project.outside_log.read_text() == "elsewhere.invalid\n"


def test_loading_the_plugin_turns_crash_reports_off(monkeypatch):
    import sentry_sdk
    from rasa.telemetry import is_telemetry_enabled

    from crisisbot.plugin.privacy import silence_telemetry

    sent = []
    sentry_sdk.init("https://key@o0.ingest.sentry.io/1", transport=sent.append, default_integrations=False)
    monkeypatch.setenv("RASA_TELEMETRY_ENABLED", "true")
    sentry_sdk.capture_message("before")
    silence_telemetry()
    sentry_sdk.capture_message("after")
    assert [event["message"] for event in sent] == ["before"]
    assert not is_telemetry_enabled()
