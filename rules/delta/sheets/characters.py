"""Making and changing Delta characters, and untying those who leave."""

from dataclasses import replace
from decimal import Decimal

from rules.core.play import naming
from rules.core.play.access import Who, move_by
from rules.core.play.sheets import needs_gm
from rules.core.play.templates import Template, find_template, read_templates
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.saved.table_events import Joined
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import Words, fold, listed
from rules.delta.attention import attending, health
from rules.delta.attention.targets import direction_called
from rules.delta.checks import settling, starting
from rules.delta.events.sheets import NPCAdvice
from rules.delta.fights import fighting
from rules.delta.fights.plans import combat_skills
from rules.delta.gear import carrying, shop
from rules.delta.model.board import Board
from rules.delta.model.keys import Kind, character_key, spell_key
from rules.delta.model.pack_keys import DeltaPack, DeltaReadyMade
from rules.delta.model.sheet import MAX_NUMBER, Item, Sheet, Skill
from rules.delta.sheets import changes
from rules.delta.skills import outline, trees
from rules.delta.state import Character, DeltaMove

NPC_HP = 10

_FROM_SCRATCH = Template.of(DeltaReadyMade.model_construct(name=""))


def templates() -> list[Template]:
    return read_templates("rules.delta")


def _starting_from(move: DeltaMove, template: str | None, npc: bool) -> Template:
    if not template:
        return _FROM_SCRATCH
    return find_template(move.templates(), template, npc)


def _read_new(typed: str | None, ready: Template, takes_hp: bool = False) -> outline.TreeReading:
    """Read the skills that were typed, or else a template's. Doubts about those are for its writer, and not raised."""
    if typed:
        return outline.read(typed, takes_hp=takes_hp)
    return replace(outline.read(ready.sheet, takes_hp=takes_hp), doubts=[])


def _legal(move: DeltaMove, reading: outline.TreeReading, sheet: Sheet | None = None) -> list[Skill]:
    """A PC's skills, reporting every mistake of spelling and of the rules together."""
    settings = move.state.settings
    if not reading.skills and not reading.mistakes:
        raise Refusal("A character needs at least one skill, as in: Sailor 2 > Navigation 4, Brawling 3.")
    if sheet is None:
        breaches = reading.breaches(settings.skill_points, settings)
    else:
        breaches = reading.breaches(settings.skill_points + sheet.grown, settings, had=sheet.skills)
    return outline.accepted(move, reading, breaches)


def create(move: DeltaMove, name: str | None, sheet: str | None = None, template: str | None = None) -> None:
    """Create a PC. A template's gear is paid for out of the starting cash, as far as that goes."""
    ready = _starting_from(move, template, npc=False)
    name = name or ready.name
    if not name:
        raise Refusal("Give your character a name, or pick a template.")
    hp = move.state.settings.hp
    made = Sheet(skills=_legal(move, _read_new(sheet, ready)), hp=hp, max_hp=hp)
    for item in _gear_of(move, ready):
        made.cash -= min(item.cost, made.cash)
        carrying.receive(made, item)
    admit(move, name, made, ready)


def admit(move: DeltaMove, name: str, sheet: Sheet, template: Template | None = None) -> Character:
    board = Board(total=move.state.settings.starting_ap(npc=False))
    who = Character(**naming.new_pc(move, name, template), sheet=sheet, board=board)
    move.characters[who.id] = who
    move.announce(Joined(who=who.words(), seat=move.seated().words))
    _tire_on_arrival(move, who)
    health.refit(move, who)
    fighting.enlist(move, [who])
    return who


def _tire_on_arrival(move: DeltaMove, who: Character) -> None:
    """Bring a new PC down to the HP that their adventure starts everyone with. The loss is no wound."""
    if move.pack is None or move.gm.gives_rulings:
        return
    most = DeltaPack.of(move.pack).arrival_hp
    if most is not None and who.sheet.hp > most:
        health.lose(move, who, who.sheet.hp - most, wound=False)


@move_by(Who.GM)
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
    """Add one NPC or several. For them the creation rules are advice: the GM is warned, and not refused."""
    ready = _starting_from(move, template, npc=True)
    reading = _read_new(sheet, ready, takes_hp=hp is None)
    if hp is None:
        hp = reading.hp
    if hp is None:
        hp = DeltaReadyMade.of(ready.prepared).hp or NPC_HP
    within(hp, 1, MAX_NUMBER, "HP")
    made = Sheet(skills=outline.accepted(move, reading), hp=hp, max_hp=hp, cash=Decimal(0))
    for item in _outfit(move, ready, weapon, armour):
        carrying.receive(made, item)
    where = direction_called(move, direction) or _usual_direction(move, ready)
    taken = replace(ready, sheet="") if sheet else ready
    added = admit_npcs(move, name, made, count, hidden, where, taken)
    if sheet or not template:
        _advise(move, added[0])


def _usual_direction(move: DeltaMove, ready: Template) -> Words | None:
    direction = DeltaReadyMade.of(ready.prepared).direction
    if direction is None:
        return None
    with move.quoting_the_pack():
        return direction_called(move, direction)


def admit_npcs(
    move: DeltaMove,
    name: str,
    sheet: Sheet,
    count: int,
    hidden: bool,
    direction: Words | None = None,
    template: Template | None = None,
) -> list[Character]:
    board = Board(total=move.state.settings.starting_ap(npc=True))

    def make(identity: naming.Identity) -> Character:
        return Character(**identity, sheet=sheet, board=board, direction=direction)

    added = naming.add_npcs(move, name, count, hidden, make, template, direction)
    fighting.enlist(move, added)
    return added


def _gear_of(move: DeltaMove, ready: Template) -> list[Item]:
    known = shop.known(move)
    return [shop.from_shop(name, known) for name in DeltaReadyMade.of(ready.prepared).gear]


def _outfit(move: DeltaMove, ready: Template, weapon: str | None, armour: str | None) -> list[Item]:
    """An NPC's gear: the template's, with any weapon or armour that the GM chose in place of its own."""
    chosen = []
    if weapon:
        chosen.append(shop.from_shop(weapon, shop.wares(move, shop.WEAPONS)))
    if armour:
        chosen.append(shop.from_shop(armour, shop.wares(move, shop.ARMOUR)))
    filled = {item.slot for item in chosen}
    return chosen + [item for item in _gear_of(move, ready) if item.slot not in filled]


def _advise(move: DeltaMove, npc: Character) -> None:
    sheet = npc.sheet
    steep = bool(trees.breaches(sheet.skills, sheet.spent, move.state.settings))
    if steep or sheet.spent > trees.NPC_POINTS or not sheet.skills:
        move.whisper([GM], NPCAdvice(spent=sheet.spent, usual=trees.NPC_POINTS, steep=steep))


def edit(
    move: DeltaMove,
    character: Ref | None,
    name: str | None = None,
    sheet: str | None = None,
    combat_skill: str | None = None,
) -> None:
    """Change a character's name, skills or combat skill. New skills replace the whole tree."""
    who = move.acting(character)
    if not move.is_gm:
        attending.at_leisure(move, who)
    naming.rename(move, who, name or who.name)
    before = who.sheet.model_copy()
    if sheet and sheet.strip():
        _reskill(move, who, _new_tree(move, who, sheet))
    if combat_skill:
        combat_skills.adopt(move, who, trees.find(who.sheet, combat_skill).name)
    if who.sheet != before:
        move.report(who, changes.edited(who, before))
        attending.changed(move, who)


def _new_tree(move: DeltaMove, who: Character, text: str) -> list[Skill]:
    """Read a character's new skills. Raising one above the cap needs the GM, as does lowering one after a test."""
    reading = outline.read(text, known=[skill.name for skill in who.sheet.skills])
    if move.is_gm:
        return outline.accepted(move, reading)
    tree = _legal(move, reading, who.sheet)
    changed = changes.levels(who, who.sheet.skills, tree)
    lowered = [change.what.text for change in changed if (change.after or 0) < (change.before or 0)]
    reasons = trees.excesses(tree, move.state.settings, had=who.sheet.skills)
    if who.sheet.tested and lowered:
        reasons.append(f"{who.name} has been tested, so only the GM can lower or remove {listed(lowered)}.")
    if reasons:
        raise needs_gm(move, " ".join(reasons), changed)
    return tree


def _reskill(move: DeltaMove, who: Character, tree: list[Skill]) -> None:
    sheet = who.sheet
    spelling = {fold(skill.name): skill.name for skill in tree}
    has_new_words = not spelling.keys() <= {fold(skill.name) for skill in sheet.skills}
    sheet.skills = tree
    sheet.combat_skill = spelling.get(fold(sheet.combat_skill or ""))
    for item in sheet.items:
        item.skill = spelling.get(fold(item.skill), item.skill)
    spells = {spell_key(skill.name) for skill in trees.spells(tree)}
    who.board.on = {key: ap for key, ap in who.board.on.items() if key.kind is not Kind.SPELL or key in spells}
    if move.owns(who) and has_new_words:
        who.sheet_author = move.seated().id
    if who.npc:
        _advise(move, who)


def adopt(move: DeltaMove, who: Character) -> None:
    """Give an NPC that has become a PC a PC's attention, clearing what the GM had put on their board."""
    who.direction = None
    who.board = Board(total=move.state.settings.starting_ap(npc=False))
    health.refit(move, who)


def step_out(move: DeltaMove, people: list[Character], cause: str) -> None:
    """Take characters out of every open test and the fight."""
    starting.cancel(move, people, cause)
    for who in people:
        settling.settle_for(move, who)
        fighting.discharge(move, who)


def retire(move: DeltaMove, people: list[Character], cause: str) -> None:
    """Untie characters from every test, fight and board, before they leave the game."""
    step_out(move, people, cause)
    ids = {who.id for who in people}
    theirs = [test for test in move.state.finished_tests() if any(side.character in ids for side in test.sides)]
    settling.close(move, theirs)
    for other in move.characters.values():
        for key in map(character_key, ids):
            other.board.put(key, 0)
            other.board.last_skill.pop(key, None)
