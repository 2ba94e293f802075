"""Delta's answers to what the shared cards and panels ask: its buttons, wording, tracker and recap."""
