"""Who is in a fight, and whose turn it is."""

from rules.core.play.fighting import no_fight
from rules.escalation.dice import Die
from rules.escalation.fight_events import Camp
from rules.escalation.state import EscalationViewer, Hero, Skirmish

OWN_DIE: dict[Camp, Die] = {"party": "escalation", "foes": "trouble"}
OTHER: dict[Camp, Camp] = {"party": "foes", "foes": "party"}


def current(viewer: EscalationViewer) -> Skirmish:
    if viewer.state.fight is None:
        raise no_fight(viewer.gm)
    return viewer.state.fight


def fighters(viewer: EscalationViewer, team: Camp | None = None) -> list[Hero]:
    """Everyone in the fight, or on one side of it, the fallen too."""
    return [viewer.characters[id] for id, each in current(viewer).fighters.items() if team in (None, each.team)]


def standing(viewer: EscalationViewer, team: Camp | None = None) -> list[Hero]:
    """Those who can act and be attacked. A hero whose player is away can do neither."""
    return [who for who in fighters(viewer, team) if who.can_act and viewer.table.here(who.owner)]


def yet_to_act(viewer: EscalationViewer) -> list[Hero]:
    fight = current(viewer)
    return [who for who in standing(viewer) if fight.fighters[who.id].turns]


def is_paused(viewer: EscalationViewer) -> bool:
    """Whether the fight waits because the players of all its heroes are away."""
    heroes = [who for who in fighters(viewer) if not who.npc]
    if not heroes or "party" in current(viewer).fled:
        return False
    return not any(viewer.table.here(who.owner) for who in heroes)


def up_next(viewer: EscalationViewer) -> list[Hero]:
    """Those whom the round waits for: the heroes who have yet to act, and after them the NPCs."""
    if is_paused(viewer):
        return []
    waiting = yet_to_act(viewer)
    return [who for who in waiting if not who.npc] or waiting


def winner(viewer: EscalationViewer) -> Camp | None:
    """The side that has won, if one has. The party's NPCs do not fight on without a hero."""
    if not standing(viewer, "foes"):
        return "party"
    if all(who.npc for who in standing(viewer, "party")):
        return "foes"
    return None
