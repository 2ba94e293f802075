"""One attack, in melee or at range: luck, damage, Injury, and then a startle."""

from dataclasses import dataclass
from math import ceil

from rules.delta import scoring
from rules.delta.attention import attending, health, hiding
from rules.delta.bids import allowances
from rules.delta.events.fights import Attacked, Countered, Obstacle
from rules.delta.fights import distances
from rules.delta.gear.shop import BURST_DAMAGE, BURST_ROUNDS
from rules.delta.model.keys import character_key
from rules.delta.model.score import Score
from rules.delta.model.sheet import Item
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, Fight, Fighter

STARTLE = 2
"""The AP that an attack demands of someone who was not watching the attacker."""
FURTHEST_SHOT = 2
"""As a multiple of the gun's range."""


@dataclass(frozen=True)
class Clash:
    """A blow against a guard. Luck may yet raise either score."""

    attacker: Character
    victim: Character
    weapon: Item | None
    blow: Score
    guard: Score
    range_number: int | None
    """None in melee."""
    counters: bool
    """Whether the victim strikes back, in which case a tie hurts them both."""

    @property
    def least_blow(self) -> int:
        """The total that beats the guard outright, and reaches."""
        return max(self.guard.total + 1, self.range_number or 0)

    @property
    def least_guard(self) -> int:
        """The total that stops the blow."""
        if self.counters:
            return self.blow.total + 1
        return self.blow.total

    @property
    def lands(self) -> bool:
        return self.blow.total >= (self.range_number or 0) and self.guard.total < self.least_guard

    @property
    def indicator(self) -> int:
        return self.blow.total - max(self.guard.total, self.range_number or 0)


def attends(state: Delta, who: Character, other: Character) -> bool:
    if not who.sheet.awake:
        return False
    return not state.settings.attention or who.board.at(character_key(other.id)) > 0


def power(item: Item | None) -> int:
    return item.power if item else 0


def _stuns(weapon: Item | None) -> bool:
    return weapon is not None and weapon.stun


def _bursts(weapon: Item | None) -> bool:
    return weapon is not None and weapon.burst


def absorbed(state: Delta, who: Character, attacker: Character) -> int:
    """The damage that armour stops. Our ruling: a shield adds to it, against an attacker who is attended."""
    armour = power(who.sheet.using("armour"))
    if attends(state, who, attacker):
        return armour + power(who.sheet.using("shield"))
    return armour


def tracks_ammunition(state: Delta, who: Character) -> bool:
    return state.settings.ammunition and not who.npc


def _rounds_needed(state: Delta, who: Character, gun: Item) -> int:
    if not tracks_ammunition(state, who):
        return 0
    return BURST_ROUNDS if gun.burst else 1


def is_empty(state: Delta, who: Character) -> bool:
    gun = who.sheet.gun
    return gun is not None and gun.rounds < _rounds_needed(state, who, gun)


def reach(who: Character) -> int:
    """How far a character reaches in melee: the weapon's listed range, or at least arm's length."""
    weapon = who.sheet.using("hand")
    return max(distances.ARMS_LENGTH, weapon.range if weapon else 0)


def furthest(gun: Item) -> int:
    return FURTHEST_SHOT * gun.range


def has_aimed(fighter: Fighter, victim: Character) -> bool:
    return fighter.aim == character_key(victim.id)


def obstacle(state: Delta, fight: Fight, who: Character, victim: Character) -> Obstacle | None:
    """Why this attack cannot be made, as a reason that the table is told."""
    if not attends(state, who, victim):
        return "unattended"
    gun = who.sheet.gun
    if gun and distances.between(fight, who, victim) > furthest(gun):
        return "out_of_range"
    if is_empty(state, who):
        return "empty"
    return None


def range_number(state: Delta, fight: Fight, who: Character, victim: Character, skill: str | None, aimed: bool) -> int:
    """The total that a shot needs: the whole distance, or if aimed, what lies beyond skill + AP."""
    settings = state.settings
    if not settings.physical:
        return 0
    number = distances.between(fight, who, victim) + settings.harder
    if aimed:
        on_victim = scoring.attention(settings, who, character_key(victim.id), skill)
        number -= who.sheet.level(skill) + min(on_victim, scoring.cap(settings, who, skill))
    return number


def blow(state: Delta, who: Character, victim: Character, skill: str | None) -> Score:
    assert who.fighter
    return scoring.score(state.settings, who, character_key(victim.id), skill, who.fighter.attack_faces)


def attack(move: DeltaMove, fight: Fight, who: Character, victim: Character, ran: int) -> None:
    """Make one attack, which hits if its total exceeds the defence, and play out what follows."""
    state = move.state
    hiding.emerge(move, who)
    noticed = attends(state, victim, who)
    clash = _clash(state, fight, who, victim, noticed)
    if gun := who.sheet.gun:
        gun.rounds -= _rounds_needed(state, who, gun)
    _trade_luck(state, clash)

    armour = absorbed(state, victim, who)
    damage = _damage(clash, armour)
    _tell(move, clash, armour, damage, ran)
    _show(who, victim, clash.blow)
    _show(victim, who, clash.guard)
    # A counter is simultaneous, so it is measured before the blow can fell the defender.
    counter = _counter(state, clash)

    attending.changed(move, who)
    attending.changed(move, victim)
    _wound(move, victim, damage, _stuns(clash.weapon))
    if counter:
        move.announce(counter)
        _wound(move, who, counter.damage, counter.stun)
    if not noticed and victim.sheet.awake:
        attending.wrench(move, victim, character_key(who.id), STARTLE)


def _clash(state: Delta, fight: Fight, who: Character, victim: Character, noticed: bool) -> Clash:
    assert who.fighter and victim.fighter
    settings = state.settings
    skill = trees.combat_skill(who.sheet)
    defence = trees.combat_skill(victim.sheet)
    number = None
    if who.sheet.gun:
        number = range_number(state, fight, who, victim, skill, has_aimed(who.fighter, victim))
    return Clash(
        attacker=who,
        victim=victim,
        weapon=who.sheet.using("hand"),
        blow=blow(state, who, victim, skill),
        guard=scoring.score(settings, victim, character_key(who.id), defence, victim.fighter.defence_faces),
        range_number=number,
        counters=settings.counter_attacks and noticed and number is None,
    )


def _trade_luck(state: Delta, clash: Clash) -> None:
    """Spend both sides' luck: first the allowance of whoever is losing, and then the other's in answer."""
    who = clash.attacker
    victim = clash.victim
    while True:
        allowances.turn(state, who, character_key(victim.id), clash.blow, clash.least_blow)
        if not clash.lands:
            return
        if not allowances.turn(state, victim, character_key(who.id), clash.guard, clash.least_guard):
            return


def _damage(clash: Clash, armour: int) -> int:
    """A blow's damage: weapon + Success Indicator − armour."""
    if not clash.lands:
        return 0
    damage = max(0, power(clash.weapon) + clash.indicator - armour)
    if _bursts(clash.weapon):
        return damage * BURST_DAMAGE
    return damage


def _tell(move: DeltaMove, clash: Clash, armour: int, damage: int, ran: int) -> None:
    weapon = clash.weapon
    outcome = Attacked(
        who=clash.attacker.words(),
        target=clash.victim.words(),
        hit=clash.lands,
        damage=damage,
        shot=clash.range_number is not None,
        weapon=weapon.name if weapon else None,
        stun=_stuns(weapon),
        burst=_bursts(weapon),
        on_the_party=clash.victim.fighter is not None and clash.victim.fighter.team == "party",
        ran=ran,
    )
    sums = outcome.model_copy()
    sums.score = clash.blow
    sums.against = clash.guard
    sums.range = clash.range_number
    sums.si = clash.indicator
    sums.power = power(weapon)
    sums.armour = armour
    scoring.disclose(move, [clash.attacker, clash.victim], outcome, sums)


def _show(who: Character, other: Character, score: Score) -> None:
    """Note what a sum gave away of someone's board. One who was not watching is about to be startled."""
    assert who.fighter
    shown = who.fighter.shown
    used = score.luck + score.lapsed
    shown.on[other.id] = score.ap if score.tested else STARTLE
    shown.luck = min(who.board.total, shown.luck + used)
    shown.most_luck = max(shown.most_luck, used)


def _counter(state: Delta, clash: Clash) -> Countered | None:
    """The counter of a defender who is not beaten, if any, for half damage. A gun is no help in that."""
    if not clash.counters or clash.indicator > 0:
        return None
    defender = clash.victim
    weapon = None if defender.sheet.gun else defender.sheet.using("hand")
    full = power(weapon) - clash.indicator - absorbed(state, clash.attacker, defender)
    return Countered(
        who=defender.words(), target=clash.attacker.words(), damage=max(0, ceil(full / 2)), stun=_stuns(weapon)
    )


def _wound(move: DeltaMove, who: Character, damage: int, stun: bool) -> None:
    if stun:
        health.stun(move, who, damage)
    else:
        health.lose(move, who, damage)
