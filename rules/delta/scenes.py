"""Scenes, what there is to watch in them, and the session's end."""

from rules.core.refusals import Refusal
from rules.core.text import NAME_LIMIT, fold, parts
from rules.delta import attention, checks, health
from rules.delta.board import INJURY, MAX_TARGETS, Target, thing_key
from rules.delta.combat import fights, rounds
from rules.delta.sheet import MAX_NUMBER
from rules.delta.state import Character, DeltaMove, Scene


def start(move: DeltaMove, name: str, targets: str | None = None) -> None:
    """A session is always in some scene. This names it, or ends a named one and begins the next."""
    move.gm_only()
    move.in_session()
    if move.state.scene.name:
        end(move)
    move.state.scene.name = move.words(name, "A scene's name", 80)
    move.announce("scene_started", name=move.state.scene.name)
    if targets:
        add_targets(move, targets)


def add_targets(move: DeltaMove, name: str, direction: str | None = None) -> None:
    """Name things to watch, with commas between. A character's name gives that character the direction."""
    move.gm_only()
    move.in_session()
    scene = move.state.scene
    where = move.words(direction, "A direction", NAME_LIMIT) if direction else None
    shown = []
    if not parts(name):
        raise Refusal("Name what there is to watch, as in: the door, the window.")
    for part in parts(name):
        named = [each for each in move.visible() if fold(part) in (fold(each.name), fold(each.group))]
        for who in named:
            who.direction = where
            if who.hidden:
                move.report("placed", who, direction=where)
            else:
                shown.append(who.words())
        if not named:
            label = move.words(part, "A target's name", NAME_LIMIT)
            scene.targets[thing_key(label.text)] = Target(label=label, direction=where)
            shown.append(label)
    if shown:
        if where:
            scene.targets[thing_key(where.text)] = Target(label=where, kind="direction")
        move.announce("targets_named", names=shown, direction=where)
    if len(scene.targets) > MAX_TARGETS:
        raise Refusal(f"A scene can have {MAX_TARGETS} targets.")


def end(move: DeltaMove, day_ends: bool = False) -> None:
    """PCs pay fatigue. Then all but Injury, memories and sustained spells goes back to the pool."""
    move.gm_only()
    move.in_session()
    state = move.state
    checks.cancel(move, list(state.characters.values()), "Ending the scene")
    if state.fight:
        fights.end(move)
    move.announce("scene_ended", name=state.scene.name, day_ends=day_ends)
    for who in state.characters.values():
        _wind_down(move, who, day_ends)
    state.scene, state.tests = Scene(), {}


def _wind_down(move: DeltaMove, who: Character, day_ends: bool) -> None:
    sheet, board = who.sheet, who.board
    tires = not who.npc and sheet.awake and move.table.here(who.owner) and move.state.settings.attention
    cost = min(sheet.hp, board.fatigue()) if tires else 0
    if day_ends:
        _fix_memories(move, who)
    board.on = {key: ap for key, ap in board.on.items() if key == INJURY or board.held(key)}
    board.targets = {key: target for key, target in board.targets.items() if board.held(key)}
    board.last_skill = {key: skill for key, skill in board.last_skill.items() if key[0] == "c"}
    sheet.items = [item for item in sheet.items if not (item.kind == "drug" and item.equipped)]
    who.direction = who.direction if who.hidden else None
    if cost:
        move.announce("fatigued", who=who, cost=cost, hp=sheet.hp - cost, max_hp=sheet.max_hp)
        health.lose(move, who, cost, wound=False, lethal=False)
    health.come_round(move, who)
    attention.changed(move, who)
    board.opening, board.readings = board.assigned, []


def _fix_memories(move: DeltaMove, who: Character) -> None:
    """Memories held to the day's end become permanent, and their AP return."""
    board = who.board
    if keys := [key for key, target in board.targets.items() if target.kind == "memory"]:
        board.known += [label for key in keys if (label := board.targets.pop(key).label) not in board.known]
        board.on = {key: ap for key, ap in board.on.items() if key not in keys}
        move.whisper("memorised", [who.owner], who=who, count=len(keys))


def end_session(move: DeltaMove) -> None:
    end(move)
    grown = [who for who in move.party() if not who.sheet.dead]
    for who in grown:
        who.sheet.advances = min(MAX_NUMBER, who.sheet.advances + 1)
    if grown:
        move.announce("advances", names=grown)


def change_rule(move: DeltaMove, name: str) -> None:
    """Bring the game into line with a setting that has just changed."""
    state = move.state
    if state.settings.options()[name].mid_test:
        return
    cause = f"The setting {name} cannot change mid-test: changing it"
    checks.cancel(move, list(state.characters.values()), cause)
    state.tests = {}
    rounds.unseal(move, cause)
    for who in state.characters.values():
        if name == "dice":
            who.board.total = state.settings.starting_ap(who.npc)
            if not state.settings.attention:
                _fix_memories(move, who)
        health.refit(move, who)
