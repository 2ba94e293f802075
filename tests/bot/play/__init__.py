"""Whole scenarios, played from Discord as people play them."""
