"""A game as a whole: its beginning and end, its seats, sessions, settings and files."""
