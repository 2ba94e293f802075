"""The moves that only an Escalation GM has."""
