"""Playing a pack, with a GM or without."""
