"""Sealed bids, and calling on luck afterwards."""
