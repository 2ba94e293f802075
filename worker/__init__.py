"""What runs in a worker process, which `bot/runtime/workers.py` starts for one job on untrusted bytes.

It lies outside `bot`, since importing any of that would load discord.py.
"""
