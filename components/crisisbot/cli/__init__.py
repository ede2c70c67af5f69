"""The `crisisbot` command."""
