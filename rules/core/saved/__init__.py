"""What every game saves: its seats, its state and its events."""
