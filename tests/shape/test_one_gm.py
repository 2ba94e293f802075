"""Code asks the GM what it does, and not whether this is an adventure."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_only_the_gm_and_an_adventures_own_moves_read_its_record():
    sources = [*ROOT.glob("rules/**/*.py"), *ROOT.glob("bot/**/*.py")]
    readers = [path for path in sources if re.search(r"table\.adventure\b", path.read_text(encoding="utf-8"))]
    assert {path.relative_to(ROOT).as_posix() for path in readers} == {
        "rules/core/play/gm.py",
        "rules/packs/playing/adventures.py",
    }
