"""Which round is being planned, and for whom."""

import re

from rules.core.play.viewer import Ref
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.delta.attention import attending
from rules.delta.fights import fighting
from rules.delta.state import Character, DeltaViewer, Fighter, Round

ALL_NPCS = "NPCs"

Squad = list[tuple[Character, Fighter]]
"""Those who are planned for together."""


def planning(viewer: DeltaViewer, card: int | None) -> Round:
    """The round that is open for plans. A button names the card that it was drawn for."""
    round = fighting.current(viewer).round
    if card not in (None, round.id):
        raise Refusal("That round is over. Plan the next from the newest card, or with /plan.")
    if round.stage != "open":
        raise Refusal("This round has been played, and is waiting for the GM.")
    return round


def group_ref(npc: Character) -> str:
    """The ref that stands for this NPC's group on a button. The hidden ones are a group of their own."""
    if npc.hidden:
        return f"#{tag(npc.group)}h"
    return f"#{tag(npc.group)}"


def squad(viewer: DeltaViewer, ref: Ref | None) -> Squad:
    """Whom a plan is for: one character, or for a GM a group or all the NPCs in view."""
    if ref is None:
        ref = _next_to_plan(viewer)
    if viewer.is_gm and isinstance(ref, str):
        return _named_by_gm(viewer, ref)
    return _alone(viewer, ref)


def on_one_panel(viewer: DeltaViewer, character: Ref | None) -> tuple[Ref, Squad]:
    """A squad, with the short ref that its buttons will carry."""
    chosen = squad(viewer, character)
    if is_npcs(chosen) and character in (None, ALL_NPCS):
        return ALL_NPCS, chosen
    members = [who for who, _ in chosen]
    if len(members) == 1:
        return members[0].id, chosen
    if members:
        group = group_ref(members[0])
        if squad(viewer, group) == chosen:
            return group, chosen
    # No short ref stands for a mixed list, and a panel must show those whom its buttons will plan for.
    return ALL_NPCS, squad(viewer, ALL_NPCS)


def _next_to_plan(viewer: DeltaViewer) -> Ref | None:
    mine = [(who, who.fighter) for who in viewer.own() if who.fighter and who.sheet.awake]
    unsealed = [who for who, fighter in mine if not fighter.sealed]
    if unsealed:
        return unsealed[0].id
    if viewer.is_gm:
        return ALL_NPCS
    if mine:
        active, _ = mine[0]
        return active.id
    return None


def _named_by_gm(viewer: DeltaViewer, name: str) -> Squad:
    npcs = [(who, fighter) for who, fighter in fighting.standing(viewer.state) if who.npc]
    if name == ALL_NPCS:
        return [(who, fighter) for who, fighter in npcs if not who.hidden]
    group = [who for who, _ in npcs if group_ref(who) == name]
    if not group and re.fullmatch("#[0-9a-f]{8}h?", name):
        raise Refusal("None of that group is still in the fight.")
    found = group or viewer.find_all(name)
    if len(found) == 1:
        return _alone(viewer, found[0].id)
    if not all(who.npc for who in found):
        return _alone(viewer, name)
    ids = {who.id for who in found}
    return [(who, fighter) for who, fighter in npcs if who.id in ids]


def _alone(viewer: DeltaViewer, ref: Ref | None) -> Squad:
    who = viewer.behind_screen(ref)
    attending.able(who)
    if not who.fighter:
        raise Refusal(f"{who.name} is not in this fight. The GM can bring them in with /combat add.")
    return [(who, who.fighter)]


def is_npcs(chosen: Squad) -> bool:
    """Whether a squad is of NPCs, of whom there may be any number, even none. Otherwise it is one PC."""
    return all(who.npc for who, _ in chosen)
