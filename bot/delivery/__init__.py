"""From the outbox to Discord: cards, trackers and direct messages."""
