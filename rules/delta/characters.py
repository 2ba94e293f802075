"""Making, changing and growing Delta characters."""

from decimal import Decimal
from typing import Literal

from rules.core import naming
from rules.core.events import GM
from rules.core.refusals import Refusal, refuse_all, within
from rules.core.templates import template as find_template
from rules.core.text import NAME_LIMIT, fold, number, search
from rules.core.viewer import Ref
from rules.delta import attention, checks, gear, health, outline, skills
from rules.delta.board import LUCK, MAX_AP, Board, character_key, spell_key
from rules.delta.combat import fights
from rules.delta.sheet import MAX_LEVEL, MAX_NUMBER, MAX_SKILLS, Sheet, Skill
from rules.delta.state import Character, DeltaMove

NPC_HP = 10

Number = Literal["hp", "max-hp", "wounds", "ap", "luck", "cash", "advances", "skill-points", "ammunition"]


def _legal(move: DeltaMove, text: str, sheet: Sheet | None = None) -> list[Skill]:
    """A PC's skills, with every mistake of spelling and of the rules reported together."""
    settings = move.state.settings
    tree, mistakes = outline.read(text)
    if not tree and not mistakes:
        raise Refusal("A character needs at least one skill, as in: Sailor 2 > Navigation 4, Brawling 3.")
    points = settings.skill_points + (sheet.grown if sheet else 0)
    refuse_all(mistakes + skills.breaches(tree, points, settings, sheet.skills if sheet else None))
    return tree


def create(move: DeltaMove, name: str | None, sheet: str | None = None, template: str | None = None) -> None:
    """A template's gear is paid for out of the starting cash."""
    ready = find_template("delta", template, npc=False) if template else None
    if not name and not ready:
        raise Refusal("Give your character a name, or pick a template.")
    hp = move.state.settings.hp
    made = Sheet(skills=_legal(move, sheet or (ready.sheet if ready else "")), hp=hp, max_hp=hp)
    for item in map(gear.from_shop, ready.gear if ready else []):
        made.cash -= item.cost
        gear.receive(made, item)
    admit(move, name or (ready.name if ready else ""), made)


def admit(move: DeltaMove, name: str, sheet: Sheet) -> None:
    board = Board(total=move.state.settings.starting_ap(npc=False))
    who = Character(**naming.new_pc(move, name), sheet=sheet, board=board)
    move.characters[who.id] = who
    move.announce("joined", who=who, seat=move.seated().words)
    health.refit(move, who)
    fights.enlist(move, [who])


def add_npc(
    move: DeltaMove,
    name: str,
    sheet: str | None = None,
    template: str | None = None,
    count: int = 1,
    hidden: bool = False,
    hp: int | None = None,
    weapon: str | None = None,
    armour: str | None = None,
    direction: str | None = None,
) -> None:
    """For NPCs the creation rules are advice: the GM is warned, and not refused."""
    move.gm_only()
    ready = find_template("delta", template, npc=True) if template else None
    hp = within((ready and ready.hp) or NPC_HP if hp is None else hp, 1, MAX_NUMBER, "HP")
    made = Sheet(skills=outline.read_skills(sheet or (ready.sheet if ready else "")), hp=hp, max_hp=hp, cash=Decimal(0))
    items = [gear.from_shop(weapon, ("weapon", "gun"))] if weapon else []
    items += [gear.from_shop(armour, ("armour", "shield"))] if armour else []
    slots = {item.slot for item in items}
    for item in items + [item for item in map(gear.from_shop, ready.gear if ready else []) if item.slot not in slots]:
        gear.receive(made, item)
    board = Board(total=move.state.settings.starting_ap(npc=True))
    where = move.words(direction, "A direction", NAME_LIMIT) if direction else None
    added = naming.add_npcs(move, Character, name, count, hidden, sheet=made, board=board, direction=where)
    if not ready or sheet:
        _advise(move, added[0])
    fights.enlist(move, added)


def _advise(move: DeltaMove, npc: Character) -> None:
    settings, tree = move.state.settings, npc.sheet.skills
    over, steep = npc.sheet.spent > skills.NPC_POINTS, skills.breaches(tree, npc.sheet.spent, settings)
    if over or steep or not tree:
        move.whisper("npc_advice", [GM], spent=npc.sheet.spent, usual=skills.NPC_POINTS, steep=bool(steep))


def edit(
    move: DeltaMove,
    character: Ref | None,
    name: str | None = None,
    sheet: str | None = None,
    combat_skill: str | None = None,
) -> None:
    """New skills replace the whole tree. After a PC's first test, lowering one needs the GM."""
    who = move.acting(character)
    if not move.is_gm:
        attention.at_leisure(move, who)
    naming.rename(move, who, name or who.name)
    before = who.sheet.model_copy()
    if sheet and sheet.strip():
        tree = outline.read_skills(sheet) if move.is_gm else _legal(move, sheet, who.sheet)
        levels = {fold(skill.name): skill.level for skill in tree}
        lowered = [skill.name for skill in who.sheet.skills if levels.get(fold(skill.name), 0) < skill.level]
        if lowered and who.sheet.tested and not move.is_gm:
            raise Refusal(f"{who.name} has been tested, so only the GM can lower or remove {lowered[0]}.")
        _reskill(move, who, tree)
    if combat_skill:
        who.sheet.combat_skill = skills.find(who.sheet, combat_skill).name
    if who.sheet != before:
        move.report("edited", who)
        attention.changed(move, who)


def _reskill(move: DeltaMove, who: Character, tree: list[Skill]) -> None:
    sheet, spelling = who.sheet, {fold(skill.name): skill.name for skill in tree}
    sheet.skills, sheet.combat_skill = tree, spelling.get(fold(sheet.combat_skill or ""))
    for item in sheet.items:
        item.skill = spelling.get(fold(item.skill), item.skill)
    spells = {spell_key(skill.name) for skill in skills.spells(tree)}
    who.board.on = {key: ap for key, ap in who.board.on.items() if key[0] != "s" or key in spells}
    if who.npc:
        who.sheet_author = move.seated().id
        _advise(move, who)


def grow(
    move: DeltaMove, skill: str, parent: str | None = None, character: Ref | None = None, new: bool = False
) -> None:
    """Claim an advance: +1 to a skill, or a new skill at 1. Our ruling is that depth no longer caps it."""
    who = move.acting(character)
    sheet = who.sheet
    attention.at_leisure(move, who)
    if not sheet.advances:
        raise Refusal(f"{who.name} has no advance to claim. Each PC earns one when a session ends.")
    known = None if new or parent else search(skill, ((each.name, each) for each in sheet.skills), "skill")
    if known and known.level == MAX_LEVEL:
        raise Refusal(f"{known.name} is already at {MAX_LEVEL}, the highest level.")
    if known:
        known.level += 1
    else:
        if len(sheet.skills) >= MAX_SKILLS:
            raise Refusal(f"A character can have {MAX_SKILLS} skills. Raise one of those instead.")
        known = outline.read_new_skill(skill)
        known.parents = [skills.find(sheet, parent).name] if parent else []
        sheet.skills.append(known)
        refuse_all(skills.faults(sheet.skills))
    sheet.advances -= 1
    sheet.grown = min(MAX_NUMBER, sheet.grown + 1)
    move.report("grew", who, skill=who.words(known.name), level=known.level)
    attention.changed(move, who)


def correct(move: DeltaMove, character: Ref, what: Number, value: str) -> None:
    """The GM sets any number outright, in the open."""
    move.gm_only()
    who = move.find(character)
    sheet, board = who.sheet, who.board
    amount = 0 if what == "cash" else within(number(value, "The value"), -MAX_NUMBER * (what == "hp"), MAX_NUMBER, "It")
    match what:
        case "cash":
            sheet.cash = gear.read_cash(value)
        case "hp":
            sheet.hp, sheet.dead = within(amount, -MAX_NUMBER, sheet.max_hp, "HP"), sheet.dead and amount <= 0
        case "max-hp":
            sheet.max_hp = within(amount, 1, MAX_NUMBER, "Maximum HP")
            sheet.hp = min(sheet.hp, amount)
        case "wounds":
            sheet.wounds = within(amount, 0, sheet.max_hp - sheet.hp, "Wounds")
        case "ap":
            board.total = within(amount, 1, MAX_AP, "AP")
        case "luck":
            board.put(LUCK, within(amount, 0, board.total, "Luck"))
        case "advances":
            sheet.advances = amount
        case "skill-points":
            sheet.grown = amount
        case "ammunition":
            if not (gun := sheet.using("hand")) or gun.kind != "gun":
                raise Refusal(f"{who.name} has no gun in hand.")
            gun.rounds = within(amount, 0, gun.magazine, "Rounds")
    sheet.wounds = min(sheet.wounds, sheet.max_hp - sheet.hp)
    move.report("corrected", who, what=what, value=sheet.cash if what == "cash" else amount)
    health.refit(move, who)


def retire(move: DeltaMove, people: list[Character], cause: str) -> None:
    """Untie characters from every test, fight and board, before they leave the game."""
    checks.cancel(move, people, cause)
    ids = {who.id for who in people}
    for who in people:
        fights.discharge(move, who)
    move.state.tests = {
        id: test for id, test in move.state.tests.items() if all(side.character not in ids for side in test.sides)
    }
    for other in move.characters.values():
        for key in map(character_key, ids):
            other.board.put(key, 0)
            other.board.last_skill.pop(key, None)
