"""Starting and ending a fight, and who is in it."""

from rules.core.refusals import Refusal, within
from rules.core.state import names_of
from rules.core.viewer import Ref
from rules.delta import checks, gear, scoring
from rules.delta.combat import losses
from rules.delta.events.fights import (
    DistanceSet,
    Enlisted,
    FightEnded,
    FightStarted,
    Loss,
    RoundOpened,
    Standoff,
    Withdrew,
)
from rules.delta.keys import character_key
from rules.delta.sheet import Item
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Fight, Fighter, Round
from rules.delta.terms import Team

USUAL_DISTANCE = 5
MAX_DISTANCE = 9999

ROUND_IS_OVER = "That round is over. The newest card shows what is next."

# How a fight stands


def current(viewer: DeltaViewer) -> Fight:
    if not viewer.state.fight:
        raise Refusal("There is no fight on. The GM starts one with /combat start.")
    return viewer.state.fight


def standing(state: Delta) -> list[tuple[Character, Fighter]]:
    """Those in the fight who are awake, hidden or not."""
    return [(who, fighter) for who, fighter in state.fighters() if who.sheet.awake]


def foes(state: Delta, who: Character) -> list[Character]:
    """Those of another side who are standing and in view."""
    assert who.fighter
    team = who.fighter.team
    return [each for each, fighter in state.fighters() if fighter.team != team and each.sheet.awake and not each.hidden]


def most_attended(who: Character, others: list[Character]) -> Character:
    """The first of them, where there is a tie."""
    return max(others, key=lambda other: who.board.at(character_key(other.id)))


def gun_of(who: Character) -> Item | None:
    """What is in hand, if it shoots."""
    held = who.sheet.using("hand")
    if held and held.kind == "gun":
        return held
    return None


def distance(fight: Fight, *people: Character) -> int:
    """The fight's, unless the GM has set one of these two apart."""
    own = [who.fighter.distance for who in people if who.fighter and who.fighter.distance is not None]
    return max(own, default=fight.distance)


def anyone_sealed(state: Delta, round: Round) -> bool:
    return round.gm_sealed or any(fighter.sealed for _, fighter in state.fighters())


# Joining and leaving


def throw_faces(move: DeltaMove, fighter: Fighter) -> None:
    """One throw to attack and one to defend, made before anyone plans so that undo cannot change them."""
    fighter.attack_faces = scoring.throw(move.state.settings, move.chance)
    fighter.defence_faces = scoring.throw(move.state.settings, move.chance)


def takes_part(who: Character) -> bool:
    """A PC who is down has a place too, so that one who is healed wakes into the rounds and not outside them."""
    if who.npc:
        return who.sheet.awake
    return not who.sheet.dead


def enlist(move: DeltaMove, people: list[Character], team: Team | None = None) -> None:
    """Everyone awake takes part in a fight, newcomers included. The sides are PCs and NPCs unless the GM says."""
    fight = move.state.fight
    if not fight:
        return
    for who in people:
        if who.fighter is None:
            who.fighter = Fighter(team="foes" if who.npc else "party")
            throw_faces(move, who.fighter)
            checks.end_luck(move, who)
        if team:
            who.fighter.team = team
        if not who.hidden:
            move.show(fight.round)


def discharge(move: DeltaMove, who: Character) -> None:
    if who.fighter and move.state.fight:
        who.fighter = None
        gear.reload(who.sheet)
        if not who.hidden:
            move.show(move.state.fight.round)


def add(move: DeltaMove, character: Ref, side: Team | None = None) -> None:
    """Bring someone in, or move them to another side."""
    move.gm_only()
    current(move)
    people = move.find_all(character)
    checks.cancel(move, [who for who in people if not who.fighter], "Joining the fight")
    enlist(move, people, side)
    for who in people:
        assert who.fighter
        move.mention(who, Enlisted(who=who.words(), team=who.fighter.team))


def remove(move: DeltaMove, character: Ref) -> None:
    move.gm_only()
    current(move)
    people = [who for who in move.find_all(character) if who.fighter]
    if not people:
        raise Refusal("Nobody of that name is in the fight.")
    checks.cancel(move, people, "Leaving the fight")
    for who in people:
        discharge(move, who)
        move.mention(who, Withdrew(who=who.words()))


def set_distance(move: DeltaMove, metres: int, character: Ref | None = None) -> None:
    """Only the GM sets distance: for everyone, or for some who stand apart."""
    move.gm_only()
    fight = current(move)
    within(metres, 0, MAX_DISTANCE, "The distance")
    if character is None:
        fight.distance = metres
        for _, fighter in move.state.fighters():
            fighter.distance = None
        move.announce(DistanceSet(who=None, metres=metres))
        return
    for who in move.find_all(character):
        if not who.fighter:
            raise Refusal(f"{who.name} is not in the fight.")
        who.fighter.distance = metres
        move.mention(who, DistanceSet(who=who.words(), metres=metres))


# Starting and ending


def start(move: DeltaMove, surprised: str | None = None, distance: int = USUAL_DISTANCE) -> None:
    move.gm_only()
    move.in_session()
    if move.state.fight:
        raise Refusal("A fight is already on. Bring someone into it with /combat add, or end it with /combat end.")
    people = [who for who in move.characters.values() if takes_part(who) and move.table.here(who.owner)]
    if not any(who.sheet.awake and not who.npc for who in people):
        raise Refusal("A fight needs at least one PC who is awake.")
    checks.cancel(move, people, "Starting a fight")

    within(distance, 0, MAX_DISTANCE, "The distance")
    round = _new_round(move, number=1, hurt=[])
    move.state.fight = Fight(round=round, distance=distance)
    enlist(move, people)

    caught = move.find_all(surprised) if surprised else []
    for who in caught:
        if who.fighter:
            who.fighter.surprised = True
    move.tell(round, FightStarted(distance=distance, names=names_of(who for who in caught if not who.hidden)))


def _new_round(move: DeltaMove, number: int, hurt: list[Loss]) -> Round:
    round = Round(id=move.table.next_id(), number=number)
    move.tell(round, RoundOpened(number=number, hurt=hurt))
    return round


def next_round(move: DeltaMove, fight: Fight) -> None:
    last = fight.round
    fight.round = _new_round(move, last.number + 1, losses.seen_in(last))
    if fight.standoff:
        move.tell(fight.round, Standoff())


def end(move: DeltaMove, card: int | None = None) -> None:
    move.gm_only()
    if card not in (None, current(move).round.id):
        raise Refusal(ROUND_IS_OVER)
    close(move)


def close(move: DeltaMove) -> None:
    round = current(move).round
    if round.stage == "paused" or anyone_sealed(move.state, round):
        move.confirm("Ending the fight cancels this round. Plans that have not been carried out will never be shown.")
    people = [who for who, _ in move.state.fighters()]
    checks.cancel(move, people, "Ending the fight")
    for who in people:
        discharge(move, who)
    round.stage = "done"
    move.state.fight = None
    move.tell(round, FightEnded())
