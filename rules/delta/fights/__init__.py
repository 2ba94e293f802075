"""Fights in sealed rounds: everyone plans once, and then the whole round runs."""
