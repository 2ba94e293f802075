"""Delta in a pack: checking it, playing its tests and fights, and playtesting it."""
