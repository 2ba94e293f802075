"""What the keys on a board mean: characters, the scene's targets, and a character's own."""

import re
from typing import NamedTuple

from rules.core.play.finding import means_group
from rules.core.play.naming import sounds_hidden
from rules.core.words.matching import Fit, certain, existing, loose, words
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT, Words, clean
from rules.delta.model.board import MAX_TARGETS, Board, Directions, Reach, Target, Wants
from rules.delta.model.keys import FIXED, Kind, TargetKey, character_key, key_in, spell_key, thing_key
from rules.delta.skills import trees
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


def _spells(character: Character) -> dict[TargetKey, Words]:
    return {spell_key(skill.name): character.words(skill.name) for skill in trees.spells(character.sheet.skills)}


def offered(state: Delta, character: Character) -> dict[TargetKey, Words]:
    """Everything that this character could put AP on."""
    own = {key: target.label for key, target in character.board.targets.items()}
    labels = shared(state) | _spells(character) | own
    labels.pop(character_key(character.id), None)
    return labels


def label_of(state: Delta, character: Character, key: TargetKey) -> Words | None:
    """The label of one of the targets `offered`, found without naming a hundred others."""
    if target := character.board.targets.get(key) or state.scene.targets.get(key):
        return target.label
    if key.kind is Kind.SPELL:
        return _spells(character).get(key)
    other = character_at(state, key)
    if other is None or other.hidden or other.id == character.id:
        return None
    return other.words()


def named(state: Delta, character: Character, key: TargetKey) -> Words | None:
    """A target's name for the log, which must never give a forgotten memory back."""
    if key.kind is Kind.MEMORY:
        return None
    return label_of(state, character, key)


def _in_view(name: str) -> None:
    """Refuse a name that sounds like a hidden character's, since a target's name is shown to the table."""
    if sounds_hidden(name):
        raise Refusal("Nobody can attend to a hidden character. Name a direction, or reveal them with /npc reveal.")


def _named(labels: dict[TargetKey, Words]) -> list[tuple[str, TargetKey]]:
    return [(label.text[:SUGGESTED_LENGTH], key) for key, label in labels.items()]


def _could_mean(typed: str, key: TargetKey, label: str) -> bool:
    """Whether text could mean a target. A word or two names no long memory, and "door 2" is no slip for "door 1"."""
    if key.kind is Kind.MEMORY:
        return 2 * len(words(typed)) > len(words(label))
    if key.kind is Kind.CHARACTER:
        return True
    numbers = [re.findall(r"\d+", loose(each)) for each in (typed, label)]
    return not all(numbers) or numbers[0] == numbers[1]


def meant(typed: str, labels: dict[TargetKey, Words], sure: Fit = Fit.PART) -> TargetKey | None:
    """The target that a name means, or None for a new one. Only its whole name is sure to mean a memory or a spell."""
    named = [(label, key) for label, key in _named(labels) if _could_mean(typed, key, label)]
    likeliest = certain(typed, named, sure)
    if likeliest and likeliest.kind in (Kind.MEMORY, Kind.SPELL):
        sure = Fit.LOOSE
    return existing(typed, named, "target", sure)


def _mentioned(viewer: DeltaViewer, name: str) -> str:
    """The character's name that a player's mention or name stands for. Any other text is given back."""
    if name.startswith("<@") or viewer.finder().played_by(name):
        return viewer.find(name).name
    return name


def resolve(
    move: DeltaMove, character: Character, name: str | TargetKey, also: dict[TargetKey, Words] | None = None
) -> TargetKey:
    """The target that a player chose or named, or one of `also`. A new name is added to their board."""
    labels = offered(move.state, character) | (also or {})
    text = _mentioned(move, str(name))
    key = key_in(text)
    if key is not None and key in labels:
        return key
    for fixed in FIXED:
        if loose(text) == str(fixed):
            return fixed
    _in_view(text)
    if key is not None and certain(text, _named(labels)) is None:
        raise Refusal("That target is no longer there. Choose another.")
    if loose(text) == loose(character.name) and certain(text, _named(labels)) is None:
        raise Refusal(f"{character.name} cannot be their own target.")
    return meant(text, labels) or _add_own(move, character, text)


def _add_own(move: DeltaMove, character: Character, name: str) -> TargetKey:
    if len(character.board.targets) >= MAX_TARGETS:
        raise Refusal(f"A board holds {MAX_TARGETS} targets of its own in a scene. Use one that is already there.")
    label = move.words(name, "A target's name", NAME_LIMIT)
    key = thing_key(label.text)
    character.board.targets[key] = Target(label=label)
    return key


def _public(state: Delta, name: str, key: TargetKey | None) -> PublicTarget:
    _in_view(name)
    if key is not None:
        return PublicTarget(key, shared(state)[key])
    return PublicTarget(thing_key(clean(name, "A target's name", TEXT_LIMIT)), None)


def public_key(state: Delta, name: str) -> PublicTarget:
    """The target for a task, a topic or an event: one of its own, unless it has the very name of another."""
    return _public(state, name, certain(name, _named(shared(state))))


def focus_key(viewer: DeltaViewer, name: str) -> PublicTarget:
    """The shared target that a name means, even in part, or else a new one."""
    _in_view(name)
    return _public(viewer.state, name, meant(_mentioned(viewer, name), shared(viewer.state)))


def own_key(character: Character, name: str) -> TargetKey | None:
    """What a character already watches under this name, though the table does not know of it."""
    things = [(target.label.text, key) for key, target in character.board.targets.items() if key.kind is Kind.THING]
    return certain(name, things)


def direction_called(move: DeltaMove, name: str | None) -> Words | None:
    """A direction's name, as the scene already spells it if it does, since its key comes from its name."""
    if not name:
        return None
    known = [target.label for target in move.state.scene.targets.values()]
    known += [who.direction for who in move.anyone(move.scene).visible() if who.direction]
    same = (each for each in known if loose(each.text) == loose(name))
    return next(same, None) or move.words(name, "A direction", NAME_LIMIT)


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
    legal = {
        key: ap for key, ap in wants.items() if key == task or ap < board.at(key) or label_of(state, character, key)
    }
    return board.shifted(legal, reach, directions(state))


def character_at(state: Delta, key: TargetKey | None) -> Character | None:
    if key is None or key.character is None:
        return None
    return state.characters.get(key.character)


def has_fallen(state: Delta, key: TargetKey | None) -> bool:
    character = character_at(state, key)
    return character is not None and not character.sheet.awake


def fallen(state: Delta, character: Character) -> list[TargetKey]:
    """Those who are down, and still have some of this character's AP on them."""
    return [key for key in character.board.on if has_fallen(state, key)]


def characters_called(viewer: DeltaViewer, name: str) -> list[Character]:
    """Those in sight with this whole name or group. Anything else that the GM names is a thing."""
    return [each for each in viewer.visible() if loose(name) == loose(each.name) or means_group(name, each.group)]
