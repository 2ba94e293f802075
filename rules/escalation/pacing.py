"""The GM's hand on the dice, the points and the positions."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.words.refusals import Refusal, within
from rules.escalation import sessions
from rules.escalation.dice import HIGHEST_FACE, LOWEST_FACE, Die, Position
from rules.escalation.events import DieSet, HeroPointsChanged, Positioned, TroublePointsChanged
from rules.escalation.state import MAX_POINTS, EscalationMove, Hero


@move_by(Who.GM)
def deescalate(move: EscalationMove, die: Die, reset: bool = False) -> None:
    """Lower a die by 1 for a side that holds back, or to 1 for one that flees, hides or stalls."""
    face = move.state.dice[die]
    if face == LOWEST_FACE:
        raise Refusal(f"The {die.title()} die is already at {LOWEST_FACE}.")
    set_die(move, die, LOWEST_FACE if reset else face - 1)


@move_by(Who.GM)
def set_die(move: EscalationMove, die: Die, face: int) -> None:
    dice = move.state.dice
    before = dice[die]
    dice[die] = within(face, LOWEST_FACE, HIGHEST_FACE, "A die")
    move.announce(DieSet(die=die, before=before, face=face, dice=dice))


def _adjust(move: EscalationMove, owner: int, change: int) -> int:
    """Add to a seat's points, or take from them, and give the new total."""
    move.in_session()
    sessions.count_in(move, owner)
    points = move.state.points
    points[owner] = within(points[owner] + change, 0, MAX_POINTS, "The new total")
    move.state.awards[owner] = move.state.awards.get(owner, 0) + change
    return points[owner]


@move_by(Who.GM)
def adjust_trouble_points(move: EscalationMove, change: int) -> None:
    points = _adjust(move, GM, change)
    move.announce(TroublePointsChanged(change=change, points=points))


@move_by(Who.GM)
def adjust_hero_points(move: EscalationMove, character: Ref, change: int) -> None:
    """Give or take Hero Points. They are a player's, so one with several of the heroes named gets them once."""
    one_each = {hero.owner: hero for hero in move.find_all(character)}
    for hero in one_each.values():
        if hero.npc:
            raise Refusal("NPCs spend the GM's points: use /gm trouble-points.")
        points = _adjust(move, hero.owner, change)
        move.announce(HeroPointsChanged(who=hero.words(), change=change, points=points))


def _warn_if_outweighed(move: EscalationMove, hero: Hero) -> None:
    fight = move.state.fight
    if fight is None or hero.id not in fight.fighters:
        return
    next_turn = fight.position_of(hero)
    if next_turn != hero.position:
        cause = "an opening" if next_turn == "dominant" else "being thrown or surprised"
        move.confirm(f"{hero.name}'s next roll will still be {next_turn.title()}, from {cause}.")


@move_by(Who.GM)
def set_position(move: EscalationMove, character: Ref, position: Position) -> None:
    """Set characters' position, until the GM changes it or the session ends."""
    for hero in move.find_all(character):
        hero.position = position
        _warn_if_outweighed(move, hero)
        move.mention(hero, Positioned(who=hero.words(), position=position))
