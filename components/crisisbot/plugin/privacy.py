"""Turns telemetry and crash reports off."""

import os

import sentry_sdk


def silence_telemetry() -> None:
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    # Rasa starts Sentry before it loads any project code, so the variable alone comes too late for crash reports.
    client = sentry_sdk.Hub.main.client
    if client and "ingest.sentry.io" in str(client.dsn):
        sentry_sdk.Hub.main.bind_client(None)
        sentry_sdk.Hub.current.bind_client(None)
