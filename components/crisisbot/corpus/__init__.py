"""Transcripts, moves, cards and scenarios, and their files."""
