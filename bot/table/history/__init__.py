"""Looking and stepping back: the log, the recap and undo."""
