"""Characters coming, going and changing, in any game."""
