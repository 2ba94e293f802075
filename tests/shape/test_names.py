"""A class's name means one thing in the whole product."""

import ast
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]


def types_in(file):
    """The public classes that a module defines, and its aliases of types."""
    for node in ast.parse(file.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield node.name
        elif isinstance(node, ast.Assign) and re.fullmatch(r"[A-Z][a-z]\w*", name := ast.unparse(node.targets[0])):
            yield name


def test_no_two_types_share_a_name():
    homes = defaultdict(list)
    for top in ("bot", "rules", "storage"):
        for file in (ROOT / top).rglob("*.py"):
            for name in types_in(file):
                homes[name].append(str(file.relative_to(ROOT)))
    assert "Game" in homes
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
