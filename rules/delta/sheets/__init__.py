"""Making, changing, growing and exporting a character."""
