"""The one path for every move: lock, load, apply, save. And the clock's own moves."""
