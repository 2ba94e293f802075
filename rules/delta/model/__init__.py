"""What a Delta game saves, and how a total is worked out from it."""
