"""The GM's hand on the dice and points, and the session that resets them."""

from rules.core.events import GM
from rules.core.refusals import Refusal, within
from rules.core.viewer import Ref
from rules.escalation import rolls
from rules.escalation.state import MAX_POINTS, Die, EscalationMove, Position


def deescalate(move: EscalationMove, die: Die, reset: bool = False) -> None:
    """Lower a die by 1 for a side that holds back, or to 1 for one that flees, hides or stalls."""
    move.gm_only()
    if move.state.dice[die] == 1:
        raise Refusal(f"The {die.title()} die is already at 1.")
    set_die(move, die, 1 if reset else move.state.dice[die] - 1)


def set_die(move: EscalationMove, die: Die, face: int) -> None:
    move.gm_only()
    before = move.state.dice[die]
    move.state.dice[die] = within(face, 1, 6, "A die")
    move.announce("die_set", die=die, before=before, face=face, dice=move.state.dice)


def _adjust(move: EscalationMove, owner: int, change: int) -> int:
    move.in_session()
    _count(move, owner)
    move.state.points[owner] = within(move.state.points[owner] + change, 0, MAX_POINTS, "The new total")
    return move.state.points[owner]


def adjust_trouble_points(move: EscalationMove, change: int) -> None:
    move.gm_only()
    move.announce("trouble_points", change=change, points=_adjust(move, GM, change))


def adjust_hero_points(move: EscalationMove, character: Ref, change: int) -> None:
    move.gm_only()
    for owner, hero in {hero.owner: hero for hero in move.find_all(character)}.items():
        if hero.npc:
            raise Refusal("NPCs spend the GM's points: use /gm trouble-points.")
        move.announce("hero_points", who=hero, change=change, points=_adjust(move, owner, change))


def set_position(move: EscalationMove, character: Ref, position: Position) -> None:
    """It lasts until the GM changes it or the session ends."""
    move.gm_only()
    for hero in move.find_all(character):
        hero.position = position
        move.mention("positioned", hero, position=position)


def count_in(move: EscalationMove) -> None:
    """Each person brings Hero Points and one Trouble Point, once a session. Co-GMs count as one."""
    for hero in move.party() if move.state.in_session else []:
        _count(move, hero.owner)


def _count(move: EscalationMove, owner: int) -> None:
    points = move.state.points
    if owner not in points:
        points[owner] = move.state.settings.hero_points
        points[GM] = min(MAX_POINTS, points[GM] + (not move.table.seats[owner].gm))


def start_session(move: EscalationMove) -> None:
    state = move.state
    state.dice = {"escalation": 1, "trouble": 1}
    state.points = {GM: 1}
    state.rolls = 0
    count_in(move)
    move.announce("refilled", hero_points=state.settings.hero_points, trouble_points=state.points[GM])


def end_session(move: EscalationMove) -> None:
    rolls.cancel(move, list(move.characters), "Ending the session")
    for hero in move.characters.values():
        hero.position = "daring"


def change_rule(move: EscalationMove, name: str) -> None:
    """Bring the game into line with a setting that has just changed."""
    state = move.state
    if name == "hero-points" and not state.rolls:
        state.points = {seat: held if seat == GM else state.settings.hero_points for seat, held in state.points.items()}
    if name == "stats":
        rolls.cancel(move, list(move.characters), "The stats cannot change mid-test: changing them")
        state.stats_by = move.seated().id
        spelling = {stat.casefold(): stat for stat in state.settings.stats}
        for hero in move.characters.values():
            kept = {spelling[stat.casefold()]: n for stat, n in hero.stats.items() if stat.casefold() in spelling}
            if any(n for stat, n in hero.stats.items() if stat.casefold() not in spelling):
                move.confirm("Characters lose the stats that are not on the new list.")
            hero.stats = kept
