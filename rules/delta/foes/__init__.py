"""The bot as the opposition: what it may know, how it chooses, and when it seals."""
