"""Moves on the attention board outside tests, and what follows whenever a board changes."""

from rules.core.events import GM
from rules.core.refusals import Refusal, within
from rules.core.text import NAME_LIMIT, Words, fold
from rules.core.viewer import Ref
from rules.delta import scoring, targets
from rules.delta.board import FIXED, INJURY, MAX_AP, MAX_TARGETS, Target, memory_key, spell_key
from rules.delta.state import Character, DeltaMove, DeltaViewer

MAX_REMEMBERED = 100


def uses_attention(viewer: DeltaViewer) -> None:
    if not viewer.state.settings.attention:
        raise Refusal("This table rolls 2d6 in place of attention, so there are no AP to move.")


def able(character: Character) -> None:
    if not character.sheet.awake:
        raise Refusal(f"{character.name} is {character.sheet.condition}.")


def at_leisure(viewer: DeltaViewer, character: Character) -> None:
    """Until a result, a player changes board, sheet and gear only through the bid or plan."""
    if viewer.state.test_of(character):
        raise Refusal(f"{character.name} is in a test. Until its result, only the bid changes anything: press Bid.")
    if character.fighter:
        raise Refusal(f"{character.name} is in a fight, where only the plan changes anything: press Plan.")


def movable(key: str) -> None:
    if key == INJURY:
        raise Refusal("Injury holds its AP until the wounds are healed.")
    if key in FIXED:
        raise Refusal("AP enter Luck when you call on it. They leave by shifts in a fight, or when the scene ends.")


def _place(character: Character, key: str, ap: int) -> None:
    board = character.board
    if within(ap, 0, MAX_AP, "AP") - board.at(key) > board.pool:
        raise Refusal(f"You have {board.pool} AP free and need {ap - board.at(key)} more there. Release some first.")
    board.put(key, ap)


def attend(move: DeltaMove, target: str, ap: int, character: Ref | None = None) -> str:
    """Outside rounds, AP move freely. Gives the target's key."""
    who = move.behind_screen(character)
    uses_attention(move)
    able(who)
    at_leisure(move, who)
    key = targets.resolve(move, who, target)
    movable(key)
    _place(who, key, ap)
    move.whisper("attended", [who.owner], who=who, target=targets.named(move.state, who, key), ap=ap)
    changed(move, who)
    return key


def remember(move: DeltaMove, memory: str, ap: int = 1, character: Ref | None = None) -> str:
    """A memory is a target with contents, which stay out of every event."""
    who = move.behind_screen(character)
    uses_attention(move)
    able(who)
    at_leisure(move, who)
    contents = move.words(memory, "A memory")
    key = memory_key(contents.text)
    _place(who, key, within(ap, 1, MAX_AP, "A memory's AP"))
    who.board.targets[key] = Target(label=contents, kind="memory")
    move.whisper("remembered", [who.owner], who=who, ap=ap)
    return key


def startle(move: DeltaMove, event: str, character: Ref | None = None, ap: int = 2) -> None:
    """An event demands 2 AP or more. With nobody named, it startles everyone who is awake, NPCs too."""
    move.gm_only()
    move.in_session()
    uses_attention(move)
    within(ap, 2, MAX_AP, "A startle's AP")
    everyone = character is None or fold(str(character)) == "everyone"
    present = [each for each in move.characters.values() if move.table.here(each.owner)]
    startled = present if character is None or everyone else move.find_all(character)
    key, known = targets.public_key(move.state, event)
    label = known or move.words(event, "The event", NAME_LIMIT * 2)
    seen = [each for each in startled if not each.hidden]
    if everyone or seen:
        move.announce("startled", event=label, ap=ap, names=[] if everyone else seen)
    else:
        move.whisper("startled", [GM], event=label, ap=ap, names=startled)
    for who in startled:
        if who.sheet.awake and who is not targets.character_at(move.state, key):
            if not known:
                make_room(who)
                who.board.targets.setdefault(key, Target(label=label))
            wrench(move, who, key, ap)


def make_room(who: Character) -> None:
    if len(who.board.targets) >= MAX_TARGETS:
        who.board.targets = {key: target for key, target in who.board.targets.items() if who.board.at(key)}


def slipped(move: DeltaMove, who: Character, before: dict[str, int]) -> list[Words | None]:
    """The names of the targets that have lost AP."""
    lost = [key for key, had in before.items() if who.board.at(key) < had and key not in FIXED]
    return [targets.named(move.state, who, key) for key in lost]


def wrench(move: DeltaMove, who: Character, key: str, ap: int) -> None:
    """Force AP onto a target, and tell a player what slipped."""
    before = dict(who.board.on)
    who.board.demand(key, ap)
    if not who.npc:
        target = targets.named(move.state, who, key)
        move.whisper(
            "wrenched", [who.owner], who=who, target=target, ap=who.board.at(key), slipped=slipped(move, who, before)
        )
    changed(move, who)


def changed(move: DeltaMove, who: Character) -> None:
    """Memories at 0 are forgotten, sustained spells follow their AP, and a sealed player is told to look again."""
    board, state = who.board, move.state
    for key, target in list(board.targets.items()):
        if target.kind == "memory" and not board.at(key):
            board.forgotten = [*board.forgotten, board.targets.pop(key).label][-MAX_REMEMBERED:]
            move.whisper("forgot", [who.owner], who=who)
        elif target.kind == "spell" and not board.at(key):
            move.mention("spell_ended", who, spell=board.targets.pop(key).label)
        elif target.kind == "spell":
            power = target.paid + min(board.at(key), scoring.cap(state.settings, who, spell_skill(who, key)))
            if power != target.power:
                target.power = power
                shown = power if state.settings.reveal == "full" else None
                move.mention("spell_changed", who, spell=target.label, power=shown)
    found = state.test_of(who)
    sealed = (found and found[1].bid) or (who.fighter and who.fighter.sealed)
    told = any(event.kind == "reseal" and event.to == [who.owner] for event in move.events)
    if sealed and who.sheet.awake and not who.hidden and not told:
        move.whisper("reseal", [who.owner], who=who)


def spell_skill(who: Character, key: str) -> str | None:
    return next((skill.name for skill in who.sheet.skills if spell_key(skill.name) == key), None)
