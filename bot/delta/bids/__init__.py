"""Sealing a bid, by panel, command or direct message, and calling on luck after the result."""
