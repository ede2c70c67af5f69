"""Metrics and blind rating sheets."""
