"""Packs: reading and checking them, playing their scenes with a GM or without, and playtesting them."""
