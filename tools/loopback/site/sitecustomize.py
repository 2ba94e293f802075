"""Points any Python program at the loopback server. The token is set last, so one that was not redirected has none."""

import os
import runpy
from pathlib import Path

port, token = os.environ["LOOPBACK"].split()
runpy.run_path(str(Path(__file__).parents[1] / "launch.py"))["prepare"](port)
os.environ["DISCORD_TOKEN"] = token
