"""Checks, contests and research, from their opening to their results."""
