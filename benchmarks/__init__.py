"""Measurements of the real process against the loopback server, and the baselines that they are compared with."""
