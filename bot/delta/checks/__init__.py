"""Checks, contests and research: opening them, and their cards."""
