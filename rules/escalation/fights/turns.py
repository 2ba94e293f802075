"""A turn in a fight: a roll, holding back, or fleeing."""

from dataclasses import dataclass, replace

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.state import names_of
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed
from rules.escalation import chart, rolls
from rules.escalation.dice import Die, Position
from rules.escalation.fight_events import Fled, HeldBack, Struck
from rules.escalation.fights import fighting, harm, sides
from rules.escalation.footing import OPPOSITION, chosen_stat, footing
from rules.escalation.rolls import Previewed
from rules.escalation.state import EscalationMove, EscalationViewer, Hero
from rules.packs.playing import scenes

_DEALT: dict[chart.RollBand, int] = {"fail": 0, "cost": 1, "success": 1, "style": 1}
_TAKEN: dict[chart.RollBand, int] = {"fail": 1, "cost": 1, "success": 0, "style": 0}


@dataclass(frozen=True)
class Allotment:
    """What a roll's Ands are spent on. Each of the rest deals 1 more."""

    opening: bool = False
    throw: bool = False
    kept: int = 0
    """For details and clocks."""

    @property
    def ands(self) -> int:
        return self.opening + self.throw + self.kept


@dataclass(frozen=True)
class Swing:
    """All that is chosen for a roll in a fight."""

    target: Ref | None = None
    stat: str | None = None
    die: Die | None = None
    points: int = 0
    allotment: Allotment = Allotment()
    action: str | None = None
    position: Position | None = None
    bonus: int = 0


def next_to_roll(viewer: EscalationViewer, character: Ref | None) -> Hero:
    """The character named, or else the viewer's own fighter: one with a turn left, if there is any."""
    if character is not None:
        return viewer.controlled(character)
    own = [who for who in [*viewer.own(), *sides.standing(viewer)] if viewer.owns(who)]
    ready = sides.yet_to_act(viewer)
    fighting_on = sides.fighters(viewer)
    for group in (ready, fighting_on):
        if found := [who for who in own if who in group]:
            return found[0]
    return viewer.controlled(None)


def check_turn(viewer: EscalationViewer, who: Hero) -> None:
    """Refuse, unless this character can act now."""
    fighter = sides.current(viewer).fighters.get(who.id)
    if fighter is None:
        raise Refusal(f"{who.name} is not in the fight. The GM can bring them in with /combat add.")
    if not who.can_act:
        raise Refusal(f"{who.name} is out of the fight, until some of their harm is healed.")
    if viewer.state.call_on(who):
        raise Refusal(f"The GM has called on {who.name} for another roll. Answer that first, with /roll.")
    if not fighter.turns:
        raise Refusal(f"{who.name} has acted in this round. The newest card shows who is next.")


def targets(viewer: EscalationViewer, who: Hero | None) -> list[Hero]:
    """Those whom a fighter, or the nameless opposition, can attack."""
    team = sides.current(viewer).team_of(who)
    return sides.standing(viewer, sides.OTHER[team])


def find_target(viewer: EscalationViewer, who: Hero | None, target: Ref) -> Hero:
    found = viewer.find(target)
    possible = targets(viewer, who)
    if found not in possible:
        names = listed(each.name for each in possible)
        raise Refusal(f"{found.name} cannot be attacked. Standing on the other side: {names}.")
    return found


@move_by(Who.PLAYER)
def attack(move: EscalationMove, character: Ref | None, swing: Swing, previewed: Previewed | None = None) -> None:
    """Roll in a fight. A roll that was `previewed` is made only if it comes out no worse, and for no more points."""
    sides.current(move)
    if character != OPPOSITION:
        character = next_to_roll(move, character).id
    stand = footing(move, character, swing.position)
    if previewed and stand.hero:
        added = stand.hero.stat(chosen_stat(move.state, stand, swing.stat) or "") + swing.bonus
        die, points = rolls.no_worse(move.state, stand, previewed, swing.die, added, swing.points)
        swing = replace(swing, die=die, points=points)
    move.ask_to_tell_the_scene()
    strike(move, stand.character, swing)


def strike(move: EscalationMove, character: int, swing: Swing) -> None:
    """Make a roll as a fighter's turn. The nameless opposition has no turn, and takes no harm."""
    fight = sides.current(move)
    stand = footing(move, character, None)
    who = stand.hero
    if who:
        check_turn(move, who)
    if swing.position not in (None, stand.given) and not move.is_gm:
        raise Refusal("In a fight your position comes from openings and throws, or from the GM.")
    target = None if swing.target is None else find_target(move, who, swing.target)
    first = len(move.records)
    with move.within(move.scene):
        kept = swing.allotment.kept
        rolled = rolls.throw(
            move, character, swing.stat, swing.position, swing.die, swing.points, swing.action, swing.bonus, kept
        )
        if swing.allotment.ands > rolled.ands or kept < 0:
            raise Refusal("That roll has too few Ands to spend so.")
        _take_turn(move, who)
        struck = _land(move, who, target, rolled.band, rolled.ands - swing.allotment.ands, swing.allotment)
        move.announce(struck)
    move.pin(fight.round, move.records[first:])


def _take_turn(move: EscalationMove, who: Hero | None) -> None:
    """Use up a roller's turn, and the opening or the throw that set their position."""
    fight = sides.current(move)
    team = fight.team_of(who)
    if team not in fight.round.rolled:
        fight.round.rolled.append(team)
    if who is None:
        return
    fighter = fight.fighters[who.id]
    fighter.turns -= 1
    fighter.thrown = False
    if fight.has_opening(who.id):
        del fight.openings[team]
    if not who.npc:
        fight.deserted = False


def _land(
    move: EscalationMove, who: Hero | None, target: Hero | None, band: chart.RollBand, extra: int, allotment: Allotment
) -> Struck:
    dealt = None
    taken = None
    if target and _DEALT[band]:
        dealt = harm.mark(target, -_DEALT[band] - extra)
    if who and _TAKEN[band]:
        taken = harm.mark(who, -_TAKEN[band])
    if allotment.opening:
        _make_opening(move, who)
    thrown = _throw_foe(move, target).words() if allotment.throw else None
    return Struck(dealt=dealt, taken=taken, opening=allotment.opening, thrown=thrown, kept=allotment.kept)


def _make_opening(move: EscalationMove, who: Hero | None) -> None:
    fight = sides.current(move)
    team = fight.team_of(who)
    if sides.winner(move):
        raise Refusal("That roll would win the fight, so nobody needs an opening.")
    if who is None or len(sides.standing(move, team)) < 2:
        raise Refusal("No ally could use an opening.")
    if team in fight.openings:
        raise Refusal("There is an opening already.")
    fight.openings[team] = who.id


def _throw_foe(move: EscalationMove, target: Hero | None) -> Hero:
    if target is None:
        raise Refusal("A throw needs a target.")
    if not target.can_act:
        raise Refusal(f"That roll would take {target.name} out, so they cannot be thrown.")
    fighter = sides.current(move).fighters[target.id]
    if fighter.thrown:
        raise Refusal(f"{target.name} is thrown already.")
    fighter.thrown = True
    return target


def _movers(move: EscalationMove, character: Ref | None) -> list[Hero]:
    """Those whose turn is meant. A GM who names nobody, and has no hero to play, means all the foes with a turn."""
    fight = sides.current(move)
    who = next_to_roll(move, character)
    check_turn(move, who)
    if character is None and who.npc:
        team = fight.team_of(who)
        return [each for each in sides.yet_to_act(move) if each.npc and fight.team_of(each) == team]
    fight.deserted = False
    return [move.acting(who.id)]


@move_by(Who.PLAYER)
def hold_back(move: EscalationMove, character: Ref | None = None) -> None:
    """Give up the rest of this round's turns."""
    pass_turns(move, _movers(move, character), lapsed=False)


def pass_turns(move: EscalationMove, people: list[Hero], lapsed: bool) -> None:
    fight = sides.current(move)
    for who in people:
        fight.fighters[who.id].turns = 0
    move.tell(fight.round, HeldBack(names=names_of(people), lapsed=lapsed))


@move_by(Who.PLAYER)
def flee(move: EscalationMove, character: Ref | None = None) -> None:
    """Leave the fight, in place of a turn."""
    fight = sides.current(move)
    people = _movers(move, character)
    if not people[0].npc:
        scenes.check_can_flee(move)
    move.confirm(f"Fleeing takes {listed(who.name for who in people)} out of this fight for good.")
    team = fight.team_of(people[0])
    if team not in fight.fled:
        fight.fled.append(team)
    move.tell(fight.round, Fled(names=names_of(people)))
    fighting.discharge(move, people)
