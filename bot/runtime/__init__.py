"""The time, and tasks that run beside each other."""
