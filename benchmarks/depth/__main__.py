"""Print how much the games' choices matter, beside the targets."""

import argparse
from collections.abc import Callable

from benchmarks.depth import delta_checks, delta_contests, delta_fights, escalation_fights, escalation_sessions
from benchmarks.depth.rows import Row

PARTS: dict[str, Callable[[], list[Row]]] = {
    "delta-luck": delta_checks.luck_rows,
    "delta-meanwhile": delta_checks.meanwhile_rows,
    "delta-high-stakes": delta_checks.high_stakes_rows,
    "delta-contests": delta_contests.rows,
    "delta-fights": delta_fights.rows,
    "escalation-sessions": escalation_sessions.rows,
    "escalation-fights": escalation_fights.rows,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.depth", description=__doc__)
    parser.add_argument("part", nargs="?", choices=list(PARTS), help="measure only this")
    part = parser.parse_args().part
    print("|Measure|Measured|Target||\n|-|-|-|-|")
    missed = 0
    for name in [part] if part else PARTS:
        for row in PARTS[name]():
            print(row.line(), flush=True)
            missed += not row.met
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
