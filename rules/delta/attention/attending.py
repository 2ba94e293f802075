"""Moves on the attention board outside tests, and what follows whenever a board changes."""

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.saved.state import names_of
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import NAME_LIMIT, NOBODY, Words
from rules.delta import scoring
from rules.delta.attention import spreads, targets
from rules.delta.attention.spreads import Spread
from rules.delta.events.attention import Attended, Forgot, Remembered, Startled, Wrenched
from rules.delta.events.bids import Reseal
from rules.delta.events.magic import SpellChanged, SpellEnded
from rules.delta.model.board import MAX_AP, MAX_TARGETS, Target, Wants
from rules.delta.model.keys import FIXED, INJURY, LUCK, TargetKey, memory_key, spell_key
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer

MAX_FORGOTTEN = 100
LEAST_STARTLE = 2
EVENT_LIMIT = 2 * NAME_LIMIT

NOTHING_TO_SPREAD = "There is nothing to spread AP over, or too few are free. Choose a target instead."


@view_for(Who.ANYONE)
def uses_attention(viewer: DeltaViewer) -> None:
    """Refuse at a table that plays without attention."""
    if not viewer.state.settings.attention:
        raise Refusal("This table rolls 2d6 in place of attention, so there are no AP to move.")


def able(character: Character) -> None:
    """Refuse a character who is not awake."""
    if not character.sheet.awake:
        raise Refusal(f"{character.name} is {character.sheet.condition}.")


def at_leisure(viewer: DeltaViewer, character: Character) -> None:
    """Refuse a character in a test or a fight, where only the bid or plan changes board, sheet and gear."""
    if viewer.state.test_of(character):
        raise Refusal(f"{character.name} is in a test. Until its result, only the bid changes anything: press Bid.")
    if character.fighter:
        raise Refusal(f"{character.name} is in a fight, where only the plan changes anything: press Plan.")


def movable(key: TargetKey) -> None:
    """Refuse Injury and Luck, whose AP nobody moves at will."""
    if key == INJURY:
        raise Refusal("Injury holds its AP until the wounds are healed.")
    if key == LUCK:
        raise Refusal("AP enter Luck when you call on it. They leave by shifts in a fight, or when the scene ends.")


def _free_to_move(move: DeltaMove, character: Ref | None) -> Character:
    who = move.behind_screen(character)
    uses_attention(move)
    able(who)
    at_leisure(move, who)
    return who


def _place(character: Character, key: TargetKey, ap: int) -> None:
    board = character.board
    more = within(ap, 0, MAX_AP, "AP") - board.at(key)
    if more > board.pool:
        raise Refusal(f"You have {board.pool} AP free and need {more} more there. Release some first.")
    board.put(key, ap)


@move_by(Who.PLAYER)
def attend(move: DeltaMove, target: str | TargetKey, ap: int, character: Ref | None = None) -> TargetKey:
    """Set the AP on one target, and give its key. Outside tests and fights, AP move freely."""
    who = _free_to_move(move, character)
    key = targets.resolve(move, who, target)
    movable(key)
    _place(who, key, ap)
    _attended(move, who, [key])
    return key


@move_by(Who.PLAYER)
def spread(move: DeltaMove, how: Spread, character: Ref | None = None) -> None:
    """Lay out the whole board at once. Memories and sustained spells keep their AP."""
    who = _free_to_move(move, character)
    wants = spreads.possible(move.state, who, {}).get(how)
    if wants is None:
        raise Refusal(NOTHING_TO_SPREAD)
    moved = [key for key, ap in wants.items() if ap != who.board.at(key)]
    for key in moved:
        who.board.put(key, wants[key])
    _attended(move, who, moved)


def _attended(move: DeltaMove, who: Character, keys: list[TargetKey]) -> None:
    """Follow up AP that a player has moved on these targets."""
    board = who.board
    for key in keys:
        target = targets.named(move.state, who, key)
        move.whisper([who.owner], Attended(who=who.words(), target=target, ap=board.at(key)))
    if any(not board.held(key) for key in keys):
        board.last_spread = board.spread() or board.last_spread
    changed(move, who)


@move_by(Who.PLAYER)
def remember(move: DeltaMove, memory: str, ap: int = 1, character: Ref | None = None) -> TargetKey:
    """Hold a memory with AP, and give its key. It is a target whose contents stay out of every event."""
    who = _free_to_move(move, character)
    contents = move.words(memory, "A memory")
    key = memory_key(contents.text)
    _place(who, key, within(ap, 1, MAX_AP, "A memory's AP"))
    who.board.targets[key] = Target(label=contents, kind="memory")
    move.whisper([who.owner], Remembered(who=who.words(), ap=ap))
    return key


@move_by(Who.GM)
def startle(move: DeltaMove, event: str, character: Ref | None = None, ap: int = LEAST_STARTLE) -> None:
    """Force 2 AP or more onto an event, for those named or else for everyone who is awake, NPCs too."""
    move.in_session()
    uses_attention(move)
    within(ap, LEAST_STARTLE, MAX_AP, "A startle's AP")
    chosen = []
    if character is not None and not move.finder().means_everyone(str(character)):
        chosen = move.find_all(character)
    key, known = targets.public_key(move.state, event)
    label = known or move.words(event, "The event", EVENT_LIMIT)
    _tell_startle(move, label, ap, chosen)
    present = [each for each in move.characters.values() if move.table.here(each.owner)]
    for who in chosen or present:
        if not who.sheet.awake or key.character == who.id:
            continue
        if not known:
            make_room(who)
            who.board.targets.setdefault(key, Target(label=label))
        wrench(move, who, key, ap, announced=True)


def _tell_startle(move: DeltaMove, event: Words, ap: int, chosen: list[Character]) -> None:
    """Announce a startle, or tell only the GM if it startles only the hidden."""
    seen = [each for each in chosen if not each.hidden]
    if chosen and not seen:
        move.whisper([GM], Startled(event=event, ap=ap, names=names_of(chosen)))
    else:
        move.state.scene.startled = True
        move.announce(Startled(event=event, ap=ap, names=names_of(seen)))


def make_room(who: Character) -> None:
    """Make room on a full board, by dropping the targets that hold no AP."""
    if len(who.board.targets) >= MAX_TARGETS:
        who.board.targets = {key: target for key, target in who.board.targets.items() if who.board.at(key)}


def slipped(move: DeltaMove, who: Character, before: Wants) -> list[Words | None]:
    """The names of the targets that have lost AP."""
    lost = [key for key, had in before.items() if who.board.at(key) < had and key not in FIXED]
    return [targets.named(move.state, who, key) for key in lost]


def wrench(move: DeltaMove, who: Character, key: TargetKey, ap: int, announced: bool = False) -> None:
    """Force AP onto a target, and tell a player. If the table was told, only what slips is news."""
    before = dict(who.board.on)
    who.board.demand(key, ap)
    lost = slipped(move, who, before)
    if not who.npc and (lost or not announced):
        target = targets.named(move.state, who, key)
        move.whisper([who.owner], Wrenched(who=who.words(), target=target, ap=who.board.at(key), slipped=lost))
    changed(move, who)


def changed(move: DeltaMove, who: Character) -> None:
    """Follow up a board's change: forget memories at 0, adjust sustained spells, and tell a sealed player to look."""
    for key, target in list(who.board.targets.items()):
        if target.kind == "memory" and not who.board.at(key):
            _forget(move, who, key)
        elif target.kind == "spell":
            _follow_spell(move, who, key)
    if who.sheet.awake and not who.hidden and _has_sealed(move.state, who):
        _suggest_resealing(move, who)


def _forget(move: DeltaMove, who: Character, key: TargetKey) -> None:
    board = who.board
    memory = board.targets.pop(key)
    board.forgotten = [*board.forgotten, memory.label][-MAX_FORGOTTEN:]
    move.whisper([who.owner], Forgot(who=who.words()))


def spoken(who: Character, spell: Words) -> Words:
    """A spell's name for the table, which is not that of a skill that it may not see."""
    if who.secretive and who.sheet.level(spell.text):
        return Words(text="a spell", by=NOBODY)
    return spell


def end_spell(move: DeltaMove, who: Character, key: TargetKey) -> None:
    spell = who.board.targets.pop(key)
    move.mention(who, SpellEnded(who=who.words(), spell=spoken(who, spell.label)))


def _follow_spell(move: DeltaMove, who: Character, key: TargetKey) -> None:
    settings = move.state.settings
    spell = who.board.targets[key]
    ap = who.board.at(key)
    if not ap:
        end_spell(move, who, key)
        return
    power = spell.paid + min(ap, scoring.cap(settings, who, spell_skill(who, key)))
    if power != spell.power:
        spell.power = power
        shown = power if settings.reveal == "full" else None
        move.mention(who, SpellChanged(who=who.words(), spell=spoken(who, spell.label), power=shown))


def _has_sealed(state: Delta, who: Character) -> bool:
    if who.fighter and who.fighter.sealed:
        return True
    part = state.test_of(who)
    return part is not None and part.side.bid is not None


def _suggest_resealing(move: DeltaMove, who: Character) -> None:
    """Suggest that a player seal again, at most once a move."""
    if not any(record.type is Reseal and record.to == [who.owner] for record in move.records):
        move.whisper([who.owner], Reseal(who=who.words()))


def spell_skill(who: Character, key: TargetKey) -> str | None:
    return next((skill.name for skill in who.sheet.skills if spell_key(skill.name) == key), None)
