"""Fights in sealed rounds: their commands, the card of a round, and the panel for a plan."""
