"""The work of validating what a stranger sent."""

import json

import pytest
from pydantic import ValidationError

from rules import SYSTEMS
from rules.story.history import LogEntry


def test_a_list_of_faulty_members_is_refused_for_its_first():
    with pytest.raises(ValidationError) as raised:
        LogEntry.model_validate({"at": 0, "session": 1, "events": [{}] * 1000})
    assert {fault["loc"][:2] for fault in raised.value.errors()} == {("events", 0)}


@pytest.mark.parametrize("system", SYSTEMS.by_key)
def test_so_is_a_state_full_of_faulty_characters(system):
    state = {"system": system, "title": {"text": "A", "by": 0}, "characters": {n: {} for n in range(1000)}}
    with pytest.raises(ValidationError) as raised:
        SYSTEMS.decode(json.dumps(state).encode())
    assert {fault["loc"][2] for fault in raised.value.errors()} == {"0"}
