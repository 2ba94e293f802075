"""The parts of writing a game out as a pack."""
