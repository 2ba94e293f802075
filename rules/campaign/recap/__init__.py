"""A session as a story: its passages, its outline and its chart, folded from the log one move at a time."""
