"""Starting and ending a fight, and who is in it."""

from rules.core.play.access import Who, move_by
from rules.core.play.fighting import no_fight
from rules.core.play.viewer import Ref
from rules.core.saved.state import names_of
from rules.core.words.refusals import Refusal, within
from rules.delta import feats, scoring
from rules.delta.attention import health
from rules.delta.checks import starting
from rules.delta.events.fights import (
    DistanceSet,
    Enlisted,
    FightEnded,
    FightStarted,
    RoundOpened,
    Standoff,
    Withdrew,
)
from rules.delta.fights import distances
from rules.delta.fights.distances import USUAL_DISTANCE
from rules.delta.gear import carrying
from rules.delta.model.keys import character_key
from rules.delta.model.terms import Team
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Fight, Fighter, Round

MAX_DISTANCE = 9999

ROUND_IS_OVER = "That round is over. The newest card shows what is next."

# How a fight stands


def current(viewer: DeltaViewer) -> Fight:
    if not viewer.state.fight:
        raise no_fight(viewer.gm)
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
    """The one of `others` with the most of this character's AP on them; in a tie, the first."""
    return max(others, key=lambda other: who.board.at(character_key(other.id)))


def anyone_sealed(state: Delta, round: Round) -> bool:
    """Whether a person has sealed this round. The bot's plans do not count, being no loss to anyone."""
    by_gm = round.gm_sealed and not round.with_bot
    return by_gm or any(fighter.sealed for _, fighter in state.fighters())


# Joining and leaving


def throw_faces(move: DeltaMove, fighter: Fighter) -> None:
    """Throw a fighter's dice to attack and to defend, before anyone plans, so that undo cannot change them."""
    fighter.attack_faces = scoring.throw(move.state.settings, move.chance)
    fighter.defence_faces = scoring.throw(move.state.settings, move.chance)


def takes_part(who: Character) -> bool:
    """Whether a character has a place in a fight. A fallen PC does, so that if healed they wake into the rounds."""
    if who.npc:
        return who.sheet.awake
    return not who.sheet.dead


def enlist(move: DeltaMove, people: list[Character], team: Team | None = None) -> None:
    """Bring characters into the fight, if one is on. The sides are PCs and NPCs, unless a `team` is given."""
    fight = move.state.fight
    if not fight:
        return
    for who in people:
        if who.fighter is None:
            who.fighter = Fighter(team="foes" if who.npc else "party")
            throw_faces(move, who.fighter)
            starting.end_luck(move, who)
        if team:
            _change_side(fight, who, who.fighter, team)
        if not who.hidden:
            move.show(fight.round)


def _change_side(fight: Fight, who: Character, fighter: Fighter, team: Team) -> None:
    """Put a fighter on another side: where they stand if they have moved, and otherwise with that side."""
    at = distances.place(fight, who)
    fighter.team = team
    if fighter.distance is not None:
        distances.put(fight, who, at)


def discharge(move: DeltaMove, who: Character) -> None:
    """Take a character out of the fight, if they are in it, and reload their gun."""
    if who.fighter and move.state.fight:
        who.fighter = None
        who.former_skill = None
        carrying.reload(who.sheet)
        if not who.hidden:
            move.show(move.state.fight.round)


@move_by(Who.GM)
def add(move: DeltaMove, character: Ref, side: Team | None = None) -> None:
    """Bring someone in, or move them to another side."""
    current(move)
    people = move.find_all(character)
    starting.cancel(move, [who for who in people if not who.fighter], "Joining the fight")
    enlist(move, people, side)
    for who in people:
        assert who.fighter
        move.mention(who, Enlisted(who=who.words(), team=who.fighter.team))


@move_by(Who.GM)
def remove(move: DeltaMove, character: Ref) -> None:
    current(move)
    people = [who for who in move.find_all(character) if who.fighter]
    if not people:
        raise Refusal("Nobody of that name is in the fight.")
    starting.cancel(move, people, "Leaving the fight")
    for who in people:
        discharge(move, who)
        move.mention(who, Withdrew(who=who.words()))


@move_by(Who.GM)
def set_distance(move: DeltaMove, metres: int, character: Ref | None = None) -> None:
    """Put the sides this far apart, or some who stand apart this far from their foes."""
    feats.uses_distance(move)
    fight = current(move)
    within(metres, 0, MAX_DISTANCE, "The distance")
    if character is None:
        fight.distance = metres
        for _, fighter in move.state.fighters():
            fighter.distance = None
        move.announce(DistanceSet(who=None, metres=metres))
        move.show(fight.round)
        return
    for who in move.find_all(character):
        if not who.fighter:
            raise Refusal(f"{who.name} is not in the fight.")
        distances.set_apart(fight, who, foes(move.state, who), metres)
        move.mention(who, DistanceSet(who=who.words(), metres=metres))
        if not who.hidden:
            move.show(fight.round)


# Starting and ending


def candidates(viewer: DeltaViewer) -> list[Character]:
    """Those who take part, unless the GM says who does."""
    return [who for who in viewer.visible() if takes_part(who) and viewer.table.here(who.owner)]


def drafted(viewer: DeltaViewer, named: Ref | list[int] | None) -> list[Character]:
    """Who would be in a fight of those named. Naming only NPCs means that the party fights them."""
    if named is None:
        return candidates(viewer)
    if isinstance(named, list):
        return [who for who in candidates(viewer) if who.id in named]
    chosen = viewer.find_all(named)
    if all(who.npc for who in chosen):
        chosen += viewer.party()
    ids = {who.id for who in chosen}
    return [who for who in viewer.visible() if who.id in ids and takes_part(who)]


@move_by(Who.GM)
def start(
    move: DeltaMove, surprised: str | None = None, distance: int = USUAL_DISTANCE, who: Ref | list[int] | None = None
) -> None:
    move.in_session()
    if move.state.fight:
        raise Refusal("A fight is already on. Bring someone into it with /combat add, or end it with /combat end.")
    people = drafted(move, who)
    if not any(each.sheet.awake and not each.npc for each in people):
        raise Refusal("A fight needs at least one PC who is awake.")
    starting.cancel(move, people, "Starting a fight")

    if distance != USUAL_DISTANCE:
        feats.uses_distance(move, "Leave the distance out.")
    within(distance, 0, MAX_DISTANCE, "The distance")
    round = _new_round(move, 1)
    move.state.fight = Fight(round=round, distance=distances.opening(move.state, distance))
    enlist(move, people)

    caught = []
    for each in move.find_all(surprised) if surprised else []:
        if each.fighter:
            each.fighter.surprised = True
            caught.append(each)
    apart = distance if move.state.settings.physical else None
    started = FightStarted(distance=apart, names=names_of(each for each in caught if not each.hidden))
    started.left_out = names_of(each for each in candidates(move) if not each.fighter and not each.hidden)
    move.tell(round, started)
    move.announce(health.of_the_party(move))


def _new_round(move: DeltaMove, number: int) -> Round:
    round = Round(id=move.table.next_id(), number=number)
    move.tell(round, RoundOpened(number=number))
    return round


def next_round(move: DeltaMove, fight: Fight) -> None:
    fight.round = _new_round(move, fight.round.number + 1)
    if fight.standoff:
        move.tell(fight.round, Standoff(last_round=not move.gm.gives_rulings, luck=move.state.settings.has_luck))


@move_by(Who.GM)
def end(move: DeltaMove, card: int | None = None) -> None:
    if card not in (None, current(move).round.id):
        raise Refusal(ROUND_IS_OVER)
    close(move)


def close(move: DeltaMove) -> None:
    """End the fight. Unlike `end`, it can follow from anyone's move, or from a deadline."""
    round = current(move).round
    if round.stage == "paused" or anyone_sealed(move.state, round):
        move.confirm("Ending the fight cancels this round. Plans that have not been carried out will never be shown.")
    people = [who for who, _ in move.state.fighters()]
    starting.cancel(move, people, "Ending the fight")
    for who in people:
        discharge(move, who)
    round.stage = "done"
    move.state.fight = None
    move.show(round)
    with move.within(move.scene):
        move.announce(FightEnded())  # It is no line of the round's card, since that round may never have been played.
