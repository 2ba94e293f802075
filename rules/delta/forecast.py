"""Fights played out by the real rules with nobody at the table, to find how one is likely to go."""

from collections import Counter
from dataclasses import dataclass, replace
from statistics import mean

from rules.core.play.access import Who, view_for
from rules.core.play.move import Chance, UnattendedMove
from rules.core.play.system import AnySystem
from rules.core.play.viewer import Ref, Viewer
from rules.core.saved.seats import Person, Table
from rules.core.words.refusals import Refusal, within
from rules.delta import feats
from rules.delta.attention import health
from rules.delta.fights import distances, fighting, rounds
from rules.delta.foes import cunning, planning, simple
from rules.delta.foes.chance import seeded
from rules.delta.foes.field import Field, Order, Tactics, survey
from rules.delta.model.board import Board
from rules.delta.model.terms import Team
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Fight, Fighter, Round
from rules.delta.system import DELTA

MOST_ROUNDS = 20
"""A fight that is still on after so many has stalled."""

UMPIRE = Person(id=0, name="Umpire")
SEAT = 1
"""The umpire's. It is the GM's seat, and must own every PC."""


@dataclass(frozen=True)
class Bout:
    winner: Team | None
    """None for a stall, or where nobody is left."""
    rounds: int
    after: Delta


def umpire(state: Delta, chance: Chance) -> DeltaMove:
    """One long move with the GM's powers, which changes the state in place."""
    table = Table()
    table.sit(UMPIRE).gm = True
    system: AnySystem = DELTA
    return UnattendedMove(Viewer(system, state, table, UMPIRE), UMPIRE, chance)


def play_out(move: DeltaMove, pcs: Tactics, npcs: Tactics) -> Bout:
    """Play a fight to its end or a stall, from its open round. Nobody in it may be hidden."""
    fight = fighting.current(move)
    played = 0
    while played < MOST_ROUNDS and len(_teams(move.state)) > 1:
        for team in _teams(move.state):
            _plan(move, survey(move, team, npcs=False), pcs)
            _plan(move, survey(move, team, npcs=True), npcs)
        fight.round.foes = "cunning"  # Any round of the bot's lets those who flee get away.
        rounds.resolve(move)
        move.records.clear()
        played += 1
        if fight.round.stage != "open":
            break
    left = _teams(move.state)
    return Bout(left[0] if len(left) == 1 else None, played, move.state)


def _teams(state: Delta) -> list[Team]:
    return sorted({fighter.team for _, fighter in fighting.standing(state)})


def _plan(move: DeltaMove, field: Field, tactics: Tactics) -> None:
    if field.ours:
        for order in tactics(field, move.chance):
            planning.draft(move, order)


MOST_FIGHTERS = 30
MOST_FIGHTS = 30
MOST_TURNS = 600
"""No further fight is begun once so many fighters' turns have been played."""


@dataclass(frozen=True)
class Forecast:
    fighters: list[str]
    simple: bool
    """Whether the NPCs were simple foes, and not cunning ones."""
    fights: int
    won: int
    """By the party."""
    lost: int
    stalled: int
    rounds: float
    hp_lost: dict[str, float]
    """By each PC, on average."""
    falls: int
    """The fights in which a PC went down."""


@view_for(Who.GM)
def matchup_view(viewer: DeltaViewer, who: Ref | None = None, distance: int | None = None) -> Delta:
    """A game with only a fight in it: the one that is on, or the one that `fighting.start` would start.

    It has nobody's board, plan or dice, and nobody in it is hidden.
    """
    state = viewer.state
    under_way = state.fight if who is None else None
    people = [each for each, _ in state.fighters()] if under_way else fighting.drafted(viewer, who)
    people = [each for each in people if each.sheet.awake]
    if len(people) > MOST_FIGHTERS:
        raise Refusal(f"I can forecast for up to {MOST_FIGHTERS} fighters. Name some with the who option.")
    fight = Fight(round=Round(id=1, number=1), distance=under_way.distance if under_way else distances.opening(state))
    if distance is not None:
        feats.uses_distance(viewer, "Leave the distance out.")
        fight.distance = within(distance, 0, fighting.MAX_DISTANCE, "The distance")
    matchup = Delta(title=state.title, settings=state.settings, fight=fight)
    for each in people:
        fighter = Fighter(team="foes" if each.npc else "party")
        if under_way and each.fighter:
            fighter.team = each.fighter.team
            fighter.distance = each.fighter.distance if distance is None else None
        matchup.characters[each.id] = _from_the_sheet(each, fighter)
    teams = {fighter.team for _, fighter in matchup.fighters()}
    if "party" not in teams or len(teams) < 2:
        raise Refusal("A forecast needs the party and at least one foe, awake. Add some with /npc add.")
    return matchup.model_copy(deep=True)


def _from_the_sheet(who: Character, fighter: Fighter) -> Character:
    owner = who.owner if who.npc else SEAT
    board = Board(total=who.board.total)
    return who.model_copy(update={"owner": owner, "hidden": False, "notes": [], "board": board, "fighter": fighter})


def to_the_end(field: Field, chance: Chance) -> list[Order]:
    """The orders of a party that fights as cunning foes do, and never gives up."""
    return cunning.orders(replace(field, steadfast=True), chance)


def _bout(matchup: Delta, number: int) -> Bout:
    move = umpire(matchup.model_copy(deep=True), seeded(number, "forecast"))
    for who, fighter in move.state.fighters():
        health.refit(move, who)
        fighting.throw_faces(move, fighter)
    tactics = simple.orders if matchup.settings.foes == "simple" else cunning.orders
    return play_out(move, pcs=to_the_end, npcs=tactics)


def forecast(matchup: Delta) -> Forecast:
    """Play a fight many times, the party as cunningly as the bot can. It takes seconds: keep it off the event loop."""
    everyone = list(matchup.characters.values())
    pcs = [who for who in everyone if not who.npc]
    bouts: list[Bout] = []
    while len(bouts) < MOST_FIGHTS and len(everyone) * sum(bout.rounds for bout in bouts) < MOST_TURNS:
        bouts.append(_bout(matchup, len(bouts)))
    winners = Counter(bout.winner for bout in bouts)
    return Forecast(
        fighters=[who.name for who in everyone],
        simple=matchup.settings.foes == "simple",
        fights=len(bouts),
        won=winners["party"],
        lost=winners["foes"] + winners["others"],
        stalled=winners[None],
        rounds=mean(bout.rounds for bout in bouts),
        hp_lost={who.name: mean(_hp_lost(who, bout) for bout in bouts) for who in pcs},
        falls=sum(any(not bout.after.characters[who.id].sheet.awake for who in pcs) for bout in bouts),
    )


def _hp_lost(who: Character, bout: Bout) -> int:
    return who.sheet.hp - max(0, bout.after.characters[who.id].sheet.hp)
