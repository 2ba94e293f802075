from tests.bot.conftest import simcord_bot, table

__all__ = ["simcord_bot", "table"]
