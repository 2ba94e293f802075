"""Writing scenes into a game's own pack, through forms."""
