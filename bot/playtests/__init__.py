"""Playtesting an adventure from the command line: making the plays, and writing them up as a report or a map."""
