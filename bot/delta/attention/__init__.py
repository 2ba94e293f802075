"""The attention board, and what takes AP off it."""
