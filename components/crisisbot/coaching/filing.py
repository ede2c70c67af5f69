"""Files a finished debrief to a folder, a webhook or both."""

import json
from dataclasses import asdict
from pathlib import Path

import requests

from crisisbot.coaching.debrief import Debrief
from crisisbot.coaching.debrief_html import as_html
from crisisbot.errors import UserError
from crisisbot.storage import digest

_TIMEOUT_SECONDS = 10


def file_report(trainee: str, report: Debrief, folder: Path | None, webhook: str | None) -> None:
    """The report's id comes from its content, so filing it again makes no second one."""
    if not folder and not webhook:
        raise UserError("neither CRISISBOT_REPORT_FOLDER nor CRISISBOT_REPORT_WEBHOOK is set on the action server.")
    name = digest(trainee, ascii(report))
    body = {"id": name, "trainee": trainee, **asdict(report)}
    try:
        if folder:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / f"{name}.json").write_text(json.dumps(body))
            (folder / f"{name}.html").write_text(as_html([(trainee, report)]), encoding="utf-8")
        # Following a redirect would turn the POST into a GET, and seem to succeed.
        if (
            webhook
            and (
                status := requests.post(webhook, json=body, timeout=_TIMEOUT_SECONDS, allow_redirects=False).status_code
            )
            >= 300
        ):
            raise UserError(f"the webhook answered with status {status}.")
    except requests.RequestException as error:
        # The exception's text holds the address, which is often the webhook's only secret.
        raise UserError("the webhook could not be reached.") from error
    except OSError as error:
        raise UserError(f"the report folder could not be written ({error.strerror}).") from error
