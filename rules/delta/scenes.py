"""Scenes, and what there is to watch in them."""

from rules.core.play.access import Who, move_by
from rules.core.saved.story_events import SceneEnded, SceneStarted
from rules.core.words.matching import Fit
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, Words, parts
from rules.delta.attention import attending, health
from rules.delta.attention.targets import characters_called, direction_called, meant, shared
from rules.delta.checks import settling, starting
from rules.delta.events.attention import Memorised
from rules.delta.events.scenes import Fatigued, Placed, TargetsNamed
from rules.delta.fights import fighting
from rules.delta.model.board import MAX_TARGETS, Board, Target
from rules.delta.model.keys import INJURY, Kind, TargetKey, thing_key
from rules.delta.sheets import characters
from rules.delta.state import Character, Delta, DeltaMove, DeltaScene, DeltaViewer

SCENE_NAME_LIMIT = 80


def _played(state: Delta) -> bool:
    """Whether the scene has a name or any finished play, going only by what the table has seen."""
    if state.scene.name or state.scene.startled or any(test.stage != "open" for test in state.tests.values()):
        return True
    return any(who.board.readings for who in state.characters.values() if not who.hidden)


def has_begun(state: Delta) -> bool:
    return _played(state) or bool(state.tests) or state.fight is not None


@move_by(Who.GM)
def start(move: DeltaMove, name: str, targets: str | None = None) -> None:
    """Start a named scene, ending any that is under way. A session is always in some scene, named or not."""
    move.in_session()
    if move.state.fight:
        move.confirm("A new scene ends this one, and the fight with it.")
    if has_begun(move.state):
        end(move)
    for who in move.characters.values():
        # AP that were carried out of the last scene and released since are no part of this one.
        who.board.opening = min(who.board.opening, who.board.assigned)
    move.state.scene.name = move.words(name, "A scene's name", SCENE_NAME_LIMIT)
    move.announce(SceneStarted(name=move.state.scene.name))
    move.announce(health.of_the_party(move))
    if targets:
        add_targets(move, targets)


@move_by(Who.GM)
def add_targets(move: DeltaMove, name: str, direction: str | None = None) -> None:
    """Name things to watch, with commas between. A character's name gives that character the direction."""
    move.in_session()
    scene = move.state.scene
    where = direction_called(move, direction)
    names = parts(name)
    if not names:
        raise Refusal("Name what there is to watch, as in: the door, the window.")
    known = shared(move.state)
    shown = []
    for each in names:
        shown += _place(move, _as_known(move, each, known), where)
    if shown:
        if where:
            scene.targets[thing_key(where.text)] = Target(label=where, kind="direction")
        move.announce(TargetsNamed(names=shown, direction=where))
    if len(scene.targets) > MAX_TARGETS:
        raise Refusal(f"A scene can have {MAX_TARGETS} targets.")


def _as_known(move: DeltaMove, name: str, known: dict[TargetKey, Words]) -> str:
    """A name as its target is already spelt, so that one named again keeps the AP that are on it."""
    if characters_called(move, name):
        return name
    key = meant(name, known, Fit.LOOSE)
    return known[key].text if key else name


def _place(move: DeltaMove, name: str, where: Words | None) -> list[Words]:
    """Put some characters, or a thing, in a direction. Gives the names that the table may hear."""
    people = characters_called(move, name)
    if not people:
        label = move.words(name, "A target's name", NAME_LIMIT)
        move.state.scene.targets[thing_key(label.text)] = Target(label=label, direction=where)
        return [label]
    for who in people:
        who.direction = where
        if who.hidden:
            move.report(who, Placed(who=who.words(), direction=where))
    return [who.words() for who in people if not who.hidden]


@move_by(Who.GM)
def end(move: DeltaMove, day_ends: bool = False) -> None:
    """End the scene. PCs pay fatigue, and all but Injury, memories and sustained spells goes back to the pool."""
    move.in_session()
    _close(move, day_ends, announced=True)


def end_with_the_session(move: DeltaMove) -> None:
    """End the scene, and say so only if one has begun."""
    _close(move, day_ends=False, announced=has_begun(move.state))


def _close(move: DeltaMove, day_ends: bool, announced: bool) -> None:
    state = move.state
    starting.cancel(move, list(state.characters.values()), "Ending the scene")
    settling.close(move, state.finished_tests())
    if state.fight:
        fighting.end(move)
    due = {who.id: fatigue(move, who) for who in state.characters.values()}
    if announced:
        move.announce(SceneEnded(name=state.scene.name, day_ends=day_ends))
    for who in state.characters.values():
        _wind_down(move, who, due[who.id], day_ends)
    move.announce(health.of_the_party(move))
    state.scene = DeltaScene()


def leave(move: DeltaMove, people: list[Character]) -> None:
    """End the scene for those who leave it. A fight in which no PC would be left ends too."""
    ids = {who.id for who in people}
    fighters = [who for who, _ in move.state.fighters()]
    if any(who.id in ids for who in fighters):
        move.confirm("Leaving the scene takes them out of its fight.")
        if all(who.npc or who.id in ids for who in fighters):
            fighting.end(move)
    characters.step_out(move, people, "Leaving the scene")
    due = {who.id: fatigue(move, who) for who in people}
    characters.retire(move, people, "Leaving the scene")
    for who in people:
        _wind_down(move, who, due[who.id], day_ends=False)


def fatigue(viewer: DeltaViewer, who: Character) -> int:
    """The HP that the scene's end costs a character. One that never began costs nothing, wherever the AP lie."""
    if who.npc or not who.sheet.awake or not viewer.table.here(who.owner) or not viewer.state.settings.attention:
        return 0
    if not who.board.readings and not _played(viewer.state):
        return 0
    return min(who.sheet.hp, who.board.fatigue())


def more_fatigue(viewer: DeltaViewer, who: Character, after: Board) -> int:
    """The HP that a change of board would add to a character's fatigue."""
    return max(0, fatigue(viewer, who.model_copy(update={"board": after})) - fatigue(viewer, who))


def _clear(board: Board) -> None:
    board.on = {key: ap for key, ap in board.on.items() if key == INJURY or board.held(key)}
    board.targets = {key: target for key, target in board.targets.items() if board.held(key)}
    board.last_skill = {key: skill for key, skill in board.last_skill.items() if key.kind is Kind.CHARACTER}


def _wind_down(move: DeltaMove, who: Character, cost: int, day_ends: bool) -> None:
    sheet = who.sheet
    if day_ends:
        fix_memories(move, who)
    _clear(who.board)
    sheet.items = [item for item in sheet.items if not item.taken]
    if not who.hidden:
        who.direction = None
    if cost:
        move.announce(Fatigued(who=who.words(), cost=cost, hp=sheet.hp - cost, max_hp=sheet.max_hp))
        health.lose(move, who, cost, wound=False, lethal=False)
    health.come_round(move, who)
    attending.changed(move, who)
    who.board.opening = who.board.assigned
    who.board.readings = []


def fix_memories(move: DeltaMove, who: Character) -> None:
    """Make the memories held to the day's end permanent, and return their AP to the pool."""
    board = who.board
    keys = [key for key, target in board.targets.items() if target.kind == "memory"]
    if not keys:
        return
    memories = [board.targets.pop(key).label for key in keys]
    board.known += [memory for memory in memories if memory not in board.known]
    for key in keys:
        board.put(key, 0)
    move.whisper([who.owner], Memorised(who=who.words(), count=len(keys)))
