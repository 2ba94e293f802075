"""A Delta sheet, as lines of text."""

from bot.delta.gear.wording import item_line
from bot.ui import bold, count, escape, minus
from rules.delta.gear.carrying import write_cash
from rules.delta.skills.branches import stems
from rules.delta.views.sheets import BranchView, SheetView


def _branch(branch: BranchView) -> str:
    skill = branch.skill
    text = f"{escape(skill.name)} **{skill.level}**"
    if skill.boosted != skill.level:
        text += f" (now {skill.boosted})"
    if skill.magic:
        text += " ✨"
    if branch.repeat:
        text += " ↑"
    return stems(branch.lasts) + text


def tree_lines(sheet: SheetView) -> list[str]:
    """The tree of skills as lines, not in a code block, which a name could break out of and a phone would wrap."""
    return [_branch(branch) for branch in sheet.tree]


def vitals(sheet: SheetView) -> list[str]:
    """A character's HP, and then their wounds, condition and cash, as plain text."""
    parts = [f"{minus(sheet.hp)}/{sheet.max_hp} HP"]
    if sheet.wounds:
        parts.append(count(sheet.wounds, "wound"))
    if not sheet.awake:
        parts.append(sheet.condition)
    parts.append(write_cash(sheet.cash))
    return parts


def sheet_lines(sheet: SheetView) -> list[str]:
    hp, *others = vitals(sheet)
    lines = [" · ".join([f"**{hp}**", *others])]
    if sheet.combat_skill:
        lines.append(f"Fights with {bold(sheet.combat_skill)}")
    if sheet.advances:
        lines.append(f"🌱 {count(sheet.advances, 'advance')} to claim")
    if sheet.points > sheet.spent:
        lines.append(f"💡 {count(sheet.points - sheet.spent, 'skill point')} to spend, with **Edit**")
    spent = f"{sheet.spent} of {sheet.points}" if sheet.points else str(sheet.spent)
    lines += ["", f"**Skills** · {spent} points", *tree_lines(sheet)]
    if sheet.items:
        lines += ["", "**Gear**", *map(item_line, sheet.items)]
    return lines
