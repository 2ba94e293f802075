"""Whether the games' choices are real: seeded play of the real rules, with a new game's settings."""
