"""How an edited sheet differs from the one before it."""

from collections.abc import Sequence

from rules.core.saved.table_events import Change, Edited
from rules.core.words.text import fold
from rules.delta.model.sheet import Sheet, Skill
from rules.delta.skills.trees import by_name
from rules.delta.state import Character


def _place(skill: Skill) -> tuple[set[str], bool]:
    return set(map(fold, skill.parents)), skill.magic


def levels(who: Character, before: Sequence[Skill], after: Sequence[Skill]) -> list[Change]:
    old = {key: skill.level for key, skill in by_name(before).items()}
    new = {key: skill.level for key, skill in by_name(after).items()}
    return [
        Change(what=who.words(skill.name), before=old.get(key), after=new.get(key))
        for key, skill in by_name([*before, *after]).items()
        if old.get(key) != new.get(key)
    ]


def edited(who: Character, before: Sheet) -> Edited:
    sheet = who.sheet
    old = by_name(before.skills)
    kept = {key: skill for key, skill in by_name(sheet.skills).items() if key in old}
    event = Edited(
        who=who.words(),
        changes=levels(who, before.skills, sheet.skills),
        rearranged=[who.words(skill.name) for key, skill in kept.items() if _place(skill) != _place(old[key])],
    )
    if sheet.combat_skill and sheet.combat_skill != before.combat_skill:
        event.fights_with = who.words(sheet.combat_skill)
    return event
