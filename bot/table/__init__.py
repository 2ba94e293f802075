"""The commands, panels and cards that every game shares."""
