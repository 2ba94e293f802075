"""Starting and ending a fight, and who is in it."""

from typing import Any

from rules.core.refusals import Refusal, within
from rules.core.viewer import Ref
from rules.delta import checks, gear, scoring
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Fight, Fighter, Round, Team

MAX_DISTANCE = 9999


def current(viewer: DeltaViewer) -> Fight:
    if not viewer.state.fight:
        raise Refusal("There is no fight on. The GM starts one with /combat start.")
    return viewer.state.fight


def foes(state: Delta, who: Character) -> list[Character]:
    """Those of another side who are standing and in view."""
    team = who.fighter and who.fighter.team
    return [each for each, fighter in state.fighters() if fighter.team != team and each.sheet.awake and not each.hidden]


def distance(fight: Fight, *people: Character) -> int:
    """The fight's, unless the GM has set one of these two apart."""
    own = [who.fighter.distance for who in people if who.fighter and who.fighter.distance is not None]
    return max(own, default=fight.distance)


def throw_faces(move: DeltaMove, fighter: Fighter) -> None:
    """One throw to attack and one to defend, made before anyone plans so that undo cannot change them."""
    fighter.attack_faces = scoring.throw(move.state.settings, move.chance)
    fighter.defence_faces = scoring.throw(move.state.settings, move.chance)


def takes_part(who: Character) -> bool:
    """A PC who is down has a place too, so that one who is healed wakes into the rounds and not outside them."""
    return who.sheet.awake or not (who.npc or who.sheet.dead)


def enlist(move: DeltaMove, people: list[Character], team: Team | None = None) -> None:
    """Everyone awake takes part in a fight, newcomers included. The sides are PCs and NPCs unless the GM says."""
    fight = move.state.fight
    for who in people if fight else []:
        if who.fighter is None:
            who.fighter = Fighter(team="foes" if who.npc else "party")
            throw_faces(move, who.fighter)
            checks.end_luck(move, who)
        who.fighter.team = team or who.fighter.team
        if fight and not who.hidden:
            move.show(fight.round)


def discharge(move: DeltaMove, who: Character) -> None:
    if who.fighter and move.state.fight:
        who.fighter = None
        gear.reload(who.sheet)
        if not who.hidden:
            move.show(move.state.fight.round)


def _hurt(round: Round) -> list[dict[str, Any]]:
    """The HP that the table saw each character lose."""
    hurt: dict[str, dict[str, Any]] = {}
    for event in round.told:
        facts = event.facts
        losses = [(facts["target"], facts["damage"])] if "damage" in facts and not facts["stun"] else []
        if event.kind == "cast":
            losses = [(facts["who"], facts["hp"]), (facts["target"], facts["amount"] * (facts["effect"] == "harm"))]
        for who, damage in losses:
            if damage:
                hurt.setdefault(who["text"], {"who": who, "damage": 0})["damage"] += damage
    return list(hurt.values())


def open_round(move: DeltaMove, fight: Fight, number: int) -> None:
    last, fight.round = fight.round, Round(id=move.table.next_id(), number=number)
    move.tell(fight.round, "round", number=number, hurt=_hurt(last))
    if fight.standoff:
        move.tell(fight.round, "standoff")


def start(move: DeltaMove, surprised: str | None = None, distance: int = 5) -> None:
    move.gm_only()
    move.in_session()
    if move.state.fight:
        raise Refusal("A fight is already on. Bring someone into it with /combat add, or end it with /combat end.")
    people = [who for who in move.characters.values() if takes_part(who) and move.table.here(who.owner)]
    if not any(who.sheet.awake and not who.npc for who in people):
        raise Refusal("A fight needs at least one PC who is awake.")
    checks.cancel(move, people, "Starting a fight")
    fight = Fight(round=Round(id=0, number=0), distance=within(distance, 0, MAX_DISTANCE, "The distance"))
    open_round(move, fight, 1)
    move.state.fight = fight
    enlist(move, people)
    caught = move.find_all(surprised) if surprised else []
    for who in caught:
        if who.fighter:
            who.fighter.surprised = True
    move.tell(fight.round, "fight_started", distance=distance, names=[who for who in caught if not who.hidden])


def add(move: DeltaMove, character: Ref, side: Team | None = None) -> None:
    """Bring someone in, or move them to another side."""
    move.gm_only()
    current(move)
    people = move.find_all(character)
    checks.cancel(move, [who for who in people if not who.fighter], "Joining the fight")
    enlist(move, people, side)
    for who in people:
        move.mention("enlisted", who, team=who.fighter and who.fighter.team)


def remove(move: DeltaMove, character: Ref) -> None:
    move.gm_only()
    current(move)
    people = [who for who in move.find_all(character) if who.fighter]
    if not people:
        raise Refusal("Nobody of that name is in the fight.")
    checks.cancel(move, people, "Leaving the fight")
    for who in people:
        discharge(move, who)
        move.mention("withdrew", who)


def set_distance(move: DeltaMove, metres: int, character: Ref | None = None) -> None:
    """Only the GM sets distance: for everyone, or for some who stand apart."""
    move.gm_only()
    fight = current(move)
    within(metres, 0, MAX_DISTANCE, "The distance")
    if character is None:
        fight.distance = metres
        for _, fighter in move.state.fighters():
            fighter.distance = None
        move.announce("distance", who=None, metres=metres)
    for who in [] if character is None else move.find_all(character):
        if not who.fighter:
            raise Refusal(f"{who.name} is not in the fight.")
        who.fighter.distance = metres
        move.mention("distance", who, metres=metres)


def end(move: DeltaMove, card: int | None = None) -> None:
    move.gm_only()
    if card not in (None, current(move).round.id):
        raise Refusal("That round is over. The newest card shows what is next.")
    close(move)


def close(move: DeltaMove) -> None:
    state, round = move.state, current(move).round
    people = [who for who, _ in state.fighters()]
    if round.stage == "paused" or round.gm_sealed or any(fighter.sealed for _, fighter in state.fighters()):
        move.confirm("Ending the fight cancels this round. Plans that have not been carried out will never be shown.")
    checks.cancel(move, people, "Ending the fight")
    for who in people:
        discharge(move, who)
    round.stage, state.fight = "done", None
    move.tell(round, "fight_ended")
