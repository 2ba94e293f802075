"""The GM's panel, and the GM's moves that every game has."""
