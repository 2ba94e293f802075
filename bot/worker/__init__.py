"""What runs in a worker process, which `bot/runtime/workers.py` starts for one job on untrusted bytes."""
