"""Learning to play: the rules by topic, and a solo adventure for each game."""
