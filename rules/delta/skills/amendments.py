"""Making a change that a player asked for to their skill tree as it stands today."""

from rules.core.saved.amendments import Amendment, NoLongerFits
from rules.core.words.text import fold
from rules.delta.model.settings import DeltaSettings
from rules.delta.model.sheet import Sheet, Skill
from rules.delta.skills import outline, trees
from rules.delta.skills.branches import write_skills


def amended(sheet: Sheet, settings: DeltaSettings, amendment: Amendment) -> str:
    """The amended tree as an outline. It is held to the rules for a player's tree, as it was when they asked."""
    amendment.check({skill.name: skill.level for skill in sheet.skills})
    tree = _merged(sheet, amendment)
    if not tree:
        raise NoLongerFits("It would leave no skills.")
    points = settings.skill_points + sheet.grown
    if faults := trees.faults(tree) or trees.breaches(tree, points, settings, had=sheet.skills):
        raise NoLongerFits(faults[0])
    return write_skills(tree)


def _merged(sheet: Sheet, amendment: Amendment) -> list[Skill]:
    known = [skill.name for skill in sheet.skills] + [change.what.text for change in amendment.changes]
    now = trees.by_name(sheet.skills)
    was = trees.by_name(outline.read(amendment.was, known).skills)
    asked = trees.by_name(outline.read(amendment.asked, known).skills)
    levels: dict[str, int | None] = {key: skill.level for key, skill in now.items()}
    levels |= {fold(change.what.text): change.after for change in amendment.changes}
    tree = {}
    for key in asked | now:
        if level := levels.get(key):
            placed = _placed(now.get(key), was.get(key), asked.get(key))
            tree[key] = placed.model_copy(update={"level": level})
    for skill in tree.values():
        skill.parents = [tree[fold(name)].name if fold(name) in tree else name for name in skill.parents]
    return list(tree.values())


def _placed(now: Skill | None, was: Skill | None, asked: Skill | None) -> Skill:
    """The version of a skill to keep: today's spelling and place in the tree, unless the request changed them."""
    if now and was and asked and was.model_dump(exclude={"level"}) == asked.model_dump(exclude={"level"}):
        return now
    placed = asked or now
    assert placed
    return placed
