"""Escalation's fight on screen: the round's card, and the GM's controls."""
