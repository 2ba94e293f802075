"""What the keys on a board mean: characters, the scene's targets, and a character's own."""

from typing import NamedTuple

from rules.core.matching import existing
from rules.core.naming import sounds_hidden
from rules.core.refusals import Refusal
from rules.core.text import NAME_LIMIT, TEXT_LIMIT, Words, clean, fold
from rules.delta import skills
from rules.delta.board import MAX_TARGETS, Board, Directions, Reach, Target, Wants
from rules.delta.keys import FIXED, Kind, TargetKey, character_key, key_in, spell_key, thing_key
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer

SUGGESTED_LENGTH = 100
"""A long memory is found by as much of it as a command's suggestion can hold."""


class PublicTarget(NamedTuple):
    key: TargetKey
    label: Words | None
    """Set if the table already knows it."""


def shared(state: Delta) -> dict[TargetKey, Words]:
    """Every target that the whole table knows of."""
    things = {key: target.label for key, target in state.scene.targets.items()}
    characters = {character_key(each.id): each.words() for each in state.characters.values() if not each.hidden}
    return things | characters


def offered(state: Delta, character: Character) -> dict[TargetKey, Words]:
    """Everything that this character could put AP on."""
    spells = {spell_key(skill.name): character.words(skill.name) for skill in skills.spells(character.sheet.skills)}
    own = {key: target.label for key, target in character.board.targets.items()}
    labels = shared(state) | spells | own
    labels.pop(character_key(character.id), None)
    return labels


def named(state: Delta, character: Character, key: TargetKey) -> Words | None:
    """A target's name for the log, which must never give a forgotten memory back."""
    if key.kind is Kind.MEMORY:
        return None
    return offered(state, character).get(key)


def _in_view(name: str) -> None:
    """A target's name is shown to the table."""
    if sounds_hidden(name):
        raise Refusal("Nobody can attend to a hidden character. Name a direction, or reveal them with /npc reveal.")


def resolve(move: DeltaMove, character: Character, name: str | TargetKey) -> TargetKey:
    """The target that a player chose or named. A new name is added to their board."""
    labels = offered(move.state, character)
    text = str(name)
    key = key_in(text)
    if key is not None and key in labels:
        return key
    for fixed in FIXED:
        if fold(text) == str(fixed):
            return fixed
    _in_view(text)
    named = [(label.text[:SUGGESTED_LENGTH], each) for each, label in labels.items()]
    if found := existing(text, named, "target"):
        return found
    if key is not None:
        raise Refusal("That target is no longer there. Choose another.")
    return _add_own(move, character, text)


def _add_own(move: DeltaMove, character: Character, name: str) -> TargetKey:
    if len(character.board.targets) >= MAX_TARGETS:
        raise Refusal(f"A board holds {MAX_TARGETS} targets of its own in a scene. Use one that is already there.")
    label = move.words(name, "A target's name", NAME_LIMIT)
    key = thing_key(label.text)
    character.board.targets[key] = Target(label=label)
    return key


def public_key(state: Delta, name: str) -> PublicTarget:
    """Something that the GM named."""
    _in_view(name)
    for key, label in shared(state).items():
        if fold(label.text) == fold(name):
            return PublicTarget(key, label)
    return PublicTarget(thing_key(clean(name, "A target's name", TEXT_LIMIT)), None)


def directions(state: Delta) -> Directions:
    """The direction that the GM gave each target. A direction lies in itself."""
    lies = {}
    for key, target in state.scene.targets.items():
        if target.direction:
            lies[key] = thing_key(target.direction.text)
        elif target.kind == "direction":
            lies[key] = key
    for who in state.characters.values():
        if who.direction and not who.hidden:
            lies[character_key(who.id)] = thing_key(who.direction.text)
    return lies


def shifted(state: Delta, character: Character, wants: Wants, reach: Reach, task: TargetKey | None = None) -> Board:
    """The board after sealed shifts, skipping any toward a target that has since gone."""
    board = character.board
    if not character.sheet.awake or not state.settings.attention or not wants:
        return board
    alive = offered(state, character)
    legal = {key: ap for key, ap in wants.items() if key in alive or key == task or ap < board.at(key)}
    return board.shifted(legal, reach, directions(state))


def character_at(state: Delta, key: TargetKey | None) -> Character | None:
    if key is None or key.character is None:
        return None
    return state.characters.get(key.character)


def characters_called(viewer: DeltaViewer, name: str) -> list[Character]:
    """Those in sight with exactly this name or group. Anything else that the GM names is a thing."""
    return [each for each in viewer.visible() if fold(name) in (fold(each.name), fold(each.group))]
