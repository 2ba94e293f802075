"""Reading a pack's file, and finding its mistakes."""
