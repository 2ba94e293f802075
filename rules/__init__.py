"""The games, playable from a Python prompt: no Discord, SQL, clock or chance of their own.

Start with `rules.systems.SYSTEMS.new_game`.
"""
