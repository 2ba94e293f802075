"""What the keys on a board mean: characters, the scene's targets, and a character's own."""

import re

from rules.core.naming import sounds_hidden
from rules.core.refusals import Refusal
from rules.core.text import NAME_LIMIT, Words, clean, fold, search
from rules.delta import skills
from rules.delta.board import (
    FIXED,
    MAX_TARGETS,
    Board,
    Reach,
    Target,
    Wants,
    character_key,
    character_of,
    spell_key,
    thing_key,
)
from rules.delta.state import Character, Delta, DeltaMove

_KEY = re.compile(r"c\d+|[tms][0-9a-f]{8}")


def shared(state: Delta) -> dict[str, Words]:
    """Every target that the whole table knows of."""
    characters = {character_key(each.id): each.words() for each in state.characters.values() if not each.hidden}
    return {key: target.label for key, target in state.scene.targets.items()} | characters


def offered(state: Delta, character: Character) -> dict[str, Words]:
    """Everything that this character could put AP on, by key."""
    own = {key: target.label for key, target in character.board.targets.items()}
    spells = {spell_key(skill.name): character.words(skill.name) for skill in skills.spells(character.sheet.skills)}
    labels = shared(state) | spells | own
    labels.pop(character_key(character.id), None)
    return labels


def named(state: Delta, character: Character, key: str) -> Words | None:
    """A target's name for the log, which must never give a forgotten memory back."""
    return None if key[0] == "m" else offered(state, character).get(key)


def _in_view(name: str) -> None:
    """A target's name is shown to the table."""
    if sounds_hidden(name):
        raise Refusal("Nobody can attend to a hidden character. Name a direction, or reveal them with /npc reveal.")


def resolve(move: DeltaMove, character: Character, name: str) -> str:
    """The key of the target that a player named, which is added to their board if it is new."""
    labels = offered(move.state, character)
    if name in labels or name in FIXED:
        return name
    if fold(name) in FIXED:
        return fold(name)
    _in_view(name)
    if key := search(name, ((label.text[:100], key) for key, label in labels.items()), "target"):
        return key
    if _KEY.fullmatch(name):
        raise Refusal("That target is no longer there. Choose another.")
    if len(character.board.targets) >= MAX_TARGETS:
        raise Refusal(f"A board holds {MAX_TARGETS} targets of its own in a scene. Use one that is already there.")
    label = move.words(name, "A target's name", NAME_LIMIT)
    character.board.targets[thing_key(label.text)] = Target(label=label)
    return thing_key(label.text)


def public_key(state: Delta, name: str) -> tuple[str, Words | None]:
    """The key of something that the GM named, and its label if the table already knows it."""
    _in_view(name)
    labels = shared(state)
    key = next((key for key, label in labels.items() if fold(label.text) == fold(name)), None)
    return (key, labels[key]) if key else (thing_key(clean(name, "A target's name", 200)), None)


def directions(state: Delta) -> dict[str, str]:
    """The direction that the GM gave each target. A direction lies in itself."""
    found = {key: key for key, target in state.scene.targets.items() if target.kind == "direction"}
    found |= {key: thing_key(target.direction.text) for key, target in state.scene.targets.items() if target.direction}
    seen = (each for each in state.characters.values() if not each.hidden)
    return found | {character_key(each.id): thing_key(each.direction.text) for each in seen if each.direction}


def shifted(state: Delta, character: Character, wants: Wants, reach: Reach, task: str | None = None) -> Board:
    """The board after sealed shifts, skipping any toward a target that has since gone."""
    board = character.board
    if not character.sheet.awake or not state.settings.attention or not wants:
        return board
    alive = offered(state, character)
    legal = {key: ap for key, ap in wants.items() if key in alive or key == task or ap < board.at(key)}
    return board.shifted(legal, reach, directions(state))


def character_at(state: Delta, key: str | None) -> Character | None:
    return state.characters.get(character_of(key) or 0)
