"""Tools for people who write a bank."""
