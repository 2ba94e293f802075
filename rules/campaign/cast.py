"""Characters coming and going, and the GM's notes on them."""

from typing import Any

from rules.core import naming
from rules.core.move import AnyMove
from rules.core.refusals import Refusal
from rules.core.templates import templates
from rules.core.text import fold
from rules.core.viewer import Ref
from rules.delta import characters, hiding
from rules.delta.combat import fights
from rules.delta.state import Delta
from rules.escalation import heroes, rolls


def _sheet(move: AnyMove, stats: str | None, skills: str | None, **delta_only: object) -> str | None:
    """Commands offer both games' options, so those of the other game are refused and not dropped."""
    if isinstance(move.state, Delta):
        if stats:
            raise Refusal("Delta characters have skills, not stats. Use the skills option: Sailor 2 > Navigation 4.")
        return skills
    if given := [name for name, value in {"skills": skills, **delta_only}.items() if value is not None]:
        raise Refusal(f"Escalation has no {given[0].replace('_', ' ')}. Its characters have only stats: STR +2, DEX 1.")
    return stats


def create(
    move: AnyMove,
    name: str | None = None,
    stats: str | None = None,
    skills: str | None = None,
    template: str | None = None,
) -> None:
    make = characters.create if isinstance(move.state, Delta) else heroes.create
    make(move, name, _sheet(move, stats, skills), template)


def add_npc(
    move: AnyMove,
    name: str,
    stats: str | None = None,
    skills: str | None = None,
    template: str | None = None,
    count: int = 1,
    hidden: bool = False,
    hp: int | None = None,
    weapon: str | None = None,
    armour: str | None = None,
    direction: str | None = None,
) -> None:
    move.gm_only()
    sheet = _sheet(move, stats, skills, hp=hp, weapon=weapon, armour=armour, direction=direction)
    if not sheet and not template and any(fold(each.name) == fold(name) for each in templates(move.state.system)):
        template = name
    if isinstance(move.state, Delta):
        characters.add_npc(move, name, sheet, template, count, hidden, hp, weapon, armour, direction)
    else:
        heroes.add_npc(move, name, sheet, template, count, hidden)


def edit(
    move: AnyMove,
    character: Ref | None = None,
    name: str | None = None,
    stats: str | None = None,
    skills: str | None = None,
    combat_skill: str | None = None,
) -> None:
    sheet = _sheet(move, stats, skills, combat_skill=combat_skill)
    if isinstance(move.state, Delta):
        characters.edit(move, character, name, sheet, combat_skill)
    else:
        heroes.edit(move, character, name, sheet)
    for card in move.state.cards():
        if card.stage == "open" and any(event.kind == "renamed" and event.public for event in move.events):
            move.show(card)


def dismiss(move: AnyMove, people: list[Any], cause: str) -> None:
    if isinstance(move.state, Delta):
        characters.retire(move, people, cause)
    else:
        rolls.cancel(move, [who.id for who in people], cause)
    for who in people:
        del move.characters[who.id]


def delete(move: AnyMove, character: Ref | None = None) -> None:
    """After a Delta PC's first test, replacing it needs the GM."""
    who = move.acting(character)
    if isinstance(move.state, Delta) and who.sheet.tested and not move.is_gm:
        raise Refusal(f"{who.name} has been tested, so only the GM can delete them.")
    move.confirm(f"This deletes {who.name}, and cancels any test that they are in.")
    dismiss(move, [who], "That")
    move.mention("removed", who, names=[who])


def _npcs(move: AnyMove, character: Ref) -> list[Any]:
    move.gm_only()
    people = move.find_all(character)
    if pcs := [who for who in people if not who.npc]:
        raise Refusal(f"{pcs[0].name} is a player's character. Use the /character commands.")
    return people


def remove_npcs(move: AnyMove, character: Ref) -> None:
    people = _npcs(move, character)
    dismiss(move, people, "Removing them")
    for batch in ([who for who in people if who.hidden], [who for who in people if not who.hidden]):
        if batch:
            move.mention("removed", batch[0], names=batch)


def reveal(move: AnyMove, character: Ref) -> None:
    move.gm_only()
    group = [who for who in move.visible() if who.hidden and fold(who.group) == fold(str(character))]
    hidden = group or [who for who in _npcs(move, character) if who.hidden]
    if not hidden:
        raise Refusal("Nobody of that name is hidden.")
    for npc in hidden:
        if isinstance(move.state, Delta):
            hiding.emerge(move, npc)
            fights.enlist(move, [npc] if npc.fighter else [])
        else:
            naming.unhide(move, npc)


def note(move: AnyMove, character: Ref, text: str | None = None) -> None:
    """A lasting condition, shown on the tracker. With no text, it is cleared."""
    move.gm_only()
    for who in move.find_all(character):
        who.note = move.words(text, "A note", 100) if text and text.strip() not in ("-", "none") else None
        move.mention("noted", who, text=who.note)


def tell(move: AnyMove, character: Ref, text: str) -> None:
    """A private word. As with a note passed at a table, the others see that there was one."""
    move.gm_only()
    people = move.find_all(character)
    if any(who.npc for who in people):
        raise Refusal("A private word is for a player's character.")
    words = move.words(text, "A private word", 1000)
    move.announce("note_passed", names=people)
    for who in people:
        move.whisper("told", [who.owner, move.seated().id], who=who, text=words)
