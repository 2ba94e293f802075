"""Playing a pack with no GM: starting it, the story's own card, and the host's panel."""
