"""What the bot needs of a game: its `Presenter`, and `Views` of one that is being played."""
