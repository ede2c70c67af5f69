"""Skill labels and the debrief."""
