"""One attack, in melee or at range: luck, damage, Injury, and then a startle."""

from math import ceil

from rules.delta import attention, health, hiding, luck, scoring, skills
from rules.delta.board import character_key
from rules.delta.combat import fights
from rules.delta.sheet import Item
from rules.delta.shop import BURST_DAMAGE, BURST_ROUNDS
from rules.delta.state import Character, Delta, DeltaMove, Fight, Score

STARTLE = 2


def _attends(state: Delta, who: Character, other: Character) -> bool:
    return who.sheet.awake and (not state.settings.attention or who.board.at(character_key(other.id)) > 0)


def absorbed(state: Delta, who: Character, attacker: Character) -> int:
    """Our ruling: a shield adds to armour, against an attacker who is attended."""
    armour, shield = who.sheet.using("armour"), who.sheet.using("shield")
    return (armour.power if armour else 0) + (shield.power if shield and _attends(state, who, attacker) else 0)


def _rounds_needed(state: Delta, who: Character, weapon: Item | None) -> int:
    tracked = weapon and weapon.kind == "gun" and state.settings.ammunition and not who.npc
    return 0 if not weapon or not tracked else BURST_ROUNDS if weapon.burst else 1


def obstacle(state: Delta, fight: Fight, who: Character, victim: Character) -> str | None:
    """Why this attack cannot be made, as a reason that the table is told."""
    weapon = who.sheet.using("hand")
    if not _attends(state, who, victim):
        return "unattended"
    if weapon and weapon.kind == "gun" and fights.distance(fight, who, victim) > 2 * weapon.range:
        return "out_of_range"
    return "empty" if weapon and weapon.rounds < _rounds_needed(state, who, weapon) else None


def range_number(state: Delta, fight: Fight, who: Character, victim: Character, skill: str | None) -> int:
    """The whole distance for a snap shot; for an aimed one, what lies beyond skill + AP."""
    key, settings = character_key(victim.id), state.settings
    counted = min(scoring.attention(settings, who, key, skill), scoring.cap(settings, who, skill))
    aimed = who.fighter is not None and who.fighter.aim == key
    return fights.distance(fight, who, victim) - aimed * (who.sheet.level(skill) + counted) + settings.harder


def _lands(blow: Score, guard: Score, reach: int, tie_hurts: bool) -> bool:
    return blow.total >= reach and blow.total + tie_hurts > guard.total


def _trade_luck(
    state: Delta, who: Character, victim: Character, blow: Score, guard: Score, reach: int, tie_hurts: bool
) -> None:
    """The loser turns it if their allowance can, and the other side answers, until one cannot."""
    while True:
        luck.turn(state, who, character_key(victim.id), blow, max(guard.total + 1, reach))
        if not _lands(blow, guard, reach, tie_hurts):
            return
        if not luck.turn(state, victim, character_key(who.id), guard, blow.total + tie_hurts):
            return


def _wound(move: DeltaMove, who: Character, weapon: Item | None, damage: int) -> None:
    if weapon and weapon.stun:
        health.stun(move, who, damage)
    else:
        health.lose(move, who, damage)


def attack(move: DeltaMove, fight: Fight, who: Character, victim: Character) -> None:
    """It hits if its total exceeds the defence. Damage = weapon + Success Indicator − armour."""
    assert who.fighter and victim.fighter
    hiding.emerge(move, who)
    state, settings, weapon = move.state, move.state.settings, who.sheet.using("hand")
    skill, at_me = skills.combat_skill(who.sheet), character_key(who.id)
    shot, noticed = bool(weapon and weapon.kind == "gun"), _attends(state, victim, who)
    counters = settings.counter_attacks and not shot and noticed
    blow = scoring.score(settings, who, character_key(victim.id), skill, who.fighter.attack_faces)
    guard = scoring.score(settings, victim, at_me, skills.combat_skill(victim.sheet), victim.fighter.defence_faces)
    reach = range_number(state, fight, who, victim, skill) if shot else 0
    if weapon:
        weapon.rounds -= _rounds_needed(state, who, weapon)
    _trade_luck(state, who, victim, blow, guard, reach, counters)

    si = blow.total - max(guard.total, reach)
    hit = _lands(blow, guard, reach, counters)
    power, armour = weapon.power if weapon else 0, absorbed(state, victim, who)
    damage = hit * max(0, power + si - armour) * (BURST_DAMAGE if weapon and weapon.burst else 1)
    sums = {
        "score": blow,
        "against": guard,
        "range": reach if shot else None,
        "si": si,
        "power": power,
        "armour": armour,
    }
    facts = {
        "weapon": weapon and weapon.name,
        "stun": bool(weapon and weapon.stun),
        "burst": bool(weapon and weapon.burst),
    }
    scoring.disclose(
        move, "attacked", [who, victim], sums, who=who, target=victim, hit=hit, damage=damage, shot=shot, **facts
    )
    # A counter is simultaneous, so it is measured before the blow can fell the defender.
    riposte = victim.sheet.using("hand") if counters else None
    riposte = None if riposte and riposte.kind == "gun" else riposte
    back = max(0, ceil(((riposte.power if riposte else 0) - si - absorbed(state, who, victim)) / 2))
    for each in (who, victim):
        attention.changed(move, each)
    _wound(move, victim, weapon, damage)
    if counters and si <= 0:
        move.announce("countered", who=victim, target=who, damage=back, stun=bool(riposte and riposte.stun))
        _wound(move, who, riposte, back)
    if not noticed and victim.sheet.awake:
        attention.wrench(move, victim, at_me, STARTLE)
