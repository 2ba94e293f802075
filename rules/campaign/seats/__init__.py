"""Who sits at the table, who is away, and who is in which private room."""
