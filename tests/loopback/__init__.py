"""Tests of the stand-in for Discord. `tests/bot/test_cli.py` reaches it through these names."""

from tools.loopback import TOKEN, BotProcess, Loopback, text_of, until

__all__ = ["TOKEN", "BotProcess", "Loopback", "text_of", "until"]
