"""Settings and the client, which wires the rest together. Nothing below imports it."""
