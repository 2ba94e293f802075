"""Learning to play: help, the rules by topic, and a solo adventure for each game."""
