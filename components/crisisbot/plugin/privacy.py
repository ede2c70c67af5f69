"""Keeps what trainees type out of reports and logs."""

import logging
import os
import traceback

import sentry_sdk

logger = logging.getLogger("crisisbot")


def silence_telemetry() -> None:
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    # Rasa starts Sentry before it loads any project code, so the variable alone comes too late for crash reports.
    client = sentry_sdk.Hub.main.client
    if client and "ingest.sentry.io" in str(client.dsn):
        sentry_sdk.Hub.main.bind_client(None)
        sentry_sdk.Hub.current.bind_client(None)


def log_failure(error: BaseException) -> None:
    """Log where it happened but not the exception's message, which may quote the trainee."""
    logger.error("A turn failed with %s:\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
