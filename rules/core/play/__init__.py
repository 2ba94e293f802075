"""What rules are written with: moves, views and previews, and the `System` that a game provides."""
