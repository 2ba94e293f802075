"""What a character carries, and the shop."""
