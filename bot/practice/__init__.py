"""The practice table: this same bot on a simulated Discord, in a browser."""

from bot.practice.table import open_table

__all__ = ["open_table"]
