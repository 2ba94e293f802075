"""Packs: reading and checking them, playing their scenes with a GM or without, and saving a game as one."""
