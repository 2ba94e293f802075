"""A character sheet, its growth, and the GM's corrections."""
