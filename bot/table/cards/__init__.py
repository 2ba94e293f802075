"""What the whole table sees: the tracker, the cards that it waits on, and the news of each move."""
