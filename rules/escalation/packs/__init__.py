"""Escalation in a pack: checking it, playing its rolls, and playtesting it."""
