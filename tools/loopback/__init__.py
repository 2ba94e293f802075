"""A stand-in for Discord on 127.0.0.1, for tests and benchmarks that need the bot's real process."""

from tools.loopback.interactions import Interaction
from tools.loopback.messages import controls_of, text_of
from tools.loopback.payloads import TOKEN, Channel, User
from tools.loopback.process import BotProcess
from tools.loopback.server import Loopback
from tools.loopback.waiting import until

__all__ = ["TOKEN", "BotProcess", "Channel", "Interaction", "Loopback", "User", "controls_of", "text_of", "until"]
