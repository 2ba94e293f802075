"""Escalation's fight, which is our ruling: harm, rounds and turns, and the bot as the opposition."""
