"""Escalation: "A 'Diceless' Idea", from the Telling Stories Together blog (2017)."""
