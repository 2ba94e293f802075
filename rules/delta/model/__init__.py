"""The parts that a Delta game is made of: the board, the sheet, the settings, and its keys in a pack."""
