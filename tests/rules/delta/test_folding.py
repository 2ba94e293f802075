"""A snapshot keeps a sheet's long lists as text, and decodes only those that a move reads."""

import json
from copy import deepcopy

import pytest
from pydantic import ValidationError

from rules.core.saved.folding import IN_A_SNAPSHOT
from rules.delta.model.sheet import MAX_SKILLS, Sheet, Skill

SHEET = Sheet(hp=5, max_hp=5, skills=[Skill(name="Cook", level=2), Skill(name='The "Knives"', level=3)])


def saved(sheet):
    return sheet.model_dump_json(context=IN_A_SNAPSHOT)


def loaded(text):
    return Sheet.model_validate_json(text, context=IN_A_SNAPSHOT)


def test_skills_that_nobody_reads_are_saved_again_without_being_decoded():
    sheet = loaded('{"hp": 5, "max_hp": 5, "skills": "no list at all"}')
    sheet.hp = 4
    assert json.loads(saved(deepcopy(sheet)))["skills"] == "no list at all"
    with pytest.raises(ValidationError) as raised:
        sheet.level("Cook")
    assert "no list at all" not in str(raised.value)


def test_reading_skills_does_not_change_the_snapshot():
    sheet = loaded(saved(SHEET))
    assert sheet == SHEET == loaded(saved(SHEET))
    assert saved(sheet) == saved(SHEET)


def test_a_change_to_a_skill_or_to_the_list_is_saved():
    sheet = loaded(saved(SHEET))
    sheet.skills[0].level = 4
    sheet.skills.append(Skill(name="Sailor", level=1))
    del sheet.skills[1]
    assert [(skill.name, skill.level) for skill in loaded(saved(sheet)).skills] == [("Cook", 4), ("Sailor", 1)]


def test_a_deep_copy_shares_no_skill_whether_or_not_they_had_been_read():
    sheet = loaded(saved(SHEET))
    before_reading = deepcopy(sheet)
    sheet.skills[0].level = 4
    after_reading = deepcopy(sheet)
    sheet.skills[0].level = 5
    assert [each.level("Cook") for each in (before_reading, after_reading, sheet)] == [2, 4, 5]


def test_outside_a_snapshot_skills_are_a_list_as_earlier_snapshots_had_them():
    written = loaded(saved(SHEET)).model_dump_json()
    assert json.loads(written)["skills"][0]["name"] == "Cook"
    assert loaded(written) == SHEET


def test_a_file_cannot_slip_unchecked_skills_in_as_text_or_bring_too_many():
    with pytest.raises(ValidationError):
        Sheet.model_validate_json(saved(SHEET))
    too_many = {"hp": 5, "max_hp": 5, "skills": [{"name": "Cook", "level": 1}] * (MAX_SKILLS + 1)}
    with pytest.raises(ValidationError):
        Sheet.model_validate_json(json.dumps(too_many))
