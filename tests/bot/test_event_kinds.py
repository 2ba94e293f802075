"""An event with no wording would pass in silence, so the kinds are read from the rules' own source."""

import ast
from pathlib import Path
from typing import get_args

import rules
from bot import wording
from rules.delta import state

RECORDERS = {"whisper", "announce", "report", "mention", "tell", "disclose"}


def recorded():
    """The kind is a recorder's first or second argument, or else that of the test being opened."""
    kinds = set(get_args(state.Test.model_fields["kind"].annotation))
    for path in Path(rules.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in RECORDERS:
                kinds |= {each.value for each in call.args[:2] if isinstance(each, ast.Constant)}
    return kinds


def test_every_kind_of_event_has_wording_and_no_wording_is_left_over():
    assert recorded() == wording.PHRASES.keys() | {"undone"}
