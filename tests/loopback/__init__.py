"""A stand-in for Discord on 127.0.0.1, for tests and benchmarks that need the bot's real process."""

from tests.loopback.interactions import Interaction
from tests.loopback.messages import controls_of, text_of
from tests.loopback.payloads import TOKEN, Channel, User
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback
from tests.loopback.waiting import until

__all__ = ["TOKEN", "BotProcess", "Channel", "Interaction", "Loopback", "User", "controls_of", "text_of", "until"]
