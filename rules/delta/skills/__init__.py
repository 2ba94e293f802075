"""Skill trees: their rules, and reading and writing them as people type them."""
