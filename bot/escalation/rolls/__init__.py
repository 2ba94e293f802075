"""Rolling: by command, or from a panel that shows the outcome of every choice."""
