"""Each part of an interaction is changed only by its own methods."""

import ast
from pathlib import Path

import bot.interactions

PARTS = {"exchange", "visit", "origin", "request", "notices", "reply", "call"}


def assigned_from_outside(source):
    """The attributes that some code assigns on one of the parts."""
    stored = [node for node in ast.walk(ast.parse(source)) if isinstance(getattr(node, "ctx", None), ast.Store)]
    names = [ast.unparse(node) for node in stored if isinstance(node, ast.Attribute)]
    return [name for name in names if name.split(".")[-2].lstrip("_") in PARTS]


def test_no_module_assigns_an_attribute_of_another_part():
    assert assigned_from_outside("self._exchange.public = self.fix = False") == ["self._exchange.public"]
    for path in Path(bot.interactions.__file__).parent.glob("*.py"):
        assert not assigned_from_outside(path.read_text(encoding="utf-8")), path.name
