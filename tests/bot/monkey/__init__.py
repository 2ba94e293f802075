"""People who use whatever Discord offers them, at random. The table checks every interaction as it is made."""
