"""Running a round: all shifts together, then actions from the highest initiative down."""

from collections.abc import Callable
from typing import NamedTuple

from rules.core.play.access import Who, move_by
from rules.core.saved.events import GM, events_of
from rules.core.saved.state import Awaited
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed
from rules.delta import scoring
from rules.delta.attention import attending, health
from rules.delta.bids import bidding, screens
from rules.delta.events.bids import Defaulted
from rules.delta.events.fights import Defended, DraftPlayed, Idled, NPCsDefaulted, Standoff, Unsealed, Won
from rules.delta.events.health import Fell, HPChanged, Looks, Woke
from rules.delta.fights import distances, fighting, plans, turns
from rules.delta.fights.plans import combat_skills
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Fight, Fighter, Plan, Round, Test


class StandIns(NamedTuple):
    """How the bot may plan for those who have not sealed. Each says whether it did."""

    for_the_gm: Callable[[DeltaMove, Round], bool]
    for_a_pc: Callable[[DeltaMove, Character, Fighter], bool]


# Waiting


def awaited(viewer: DeltaViewer) -> list[Awaited]:
    """Whom a round waits on. The GM is always listed, as one seat, so that the list betrays no hidden NPC."""
    round = fighting.current(viewer).round
    if round.stage != "open":
        return [Awaited("GM", GM, answered=False)]
    players = [
        Awaited(who.name, who.owner, fighter.sealed)
        for who, fighter in viewer.state.fighters()
        if not who.npc and who.sheet.awake and viewer.table.here(who.owner)
    ]
    return [*players, Awaited("GM", GM, round.gm_sealed)]


def interruptions(state: Delta) -> list[Test]:
    """The checks that a paused round is waiting for."""
    return [test for test in state.open_tests() if any(state.characters[side.character].fighter for side in test.sides)]


def timed(state: Delta, fight: Fight) -> bool:
    """Whether a round has a deadline. None plays a silent table or a standoff out, or cuts short a check's own."""
    if fight.round.stage == "open":
        ends_anyway = any(each.last_round for each in events_of(fight.round.told, Standoff))
        return not fight.round.idle and (ends_anyway or not fight.standoff)
    return not interruptions(state)


def go_on(move: DeltaMove, stand_ins: StandIns | None = None) -> None:
    """Move the fight on by its stage's default. A deadline that nobody has met pauses it instead of playing it."""
    fight = fighting.current(move)
    round = fight.round
    if round.stage == "won":
        fighting.close(move)
    elif round.stage == "paused":
        for test in interruptions(move.state):
            bidding.reveal(move, test)
        round.queue.pop(0)
        _run(move, fight, first=len(move.records))
    elif move.person is None and _nobody_answered(move, round):
        round.idle = True
        move.tell(round, Idled())
    else:
        if move.person:
            _confirm_drafts(move, round)
        resolve(move, stand_ins)


def _nobody_answered(viewer: DeltaViewer, round: Round) -> bool:
    """Whether no person has sealed this round. The bot's seal is nobody's answer."""
    people = [each for each in awaited(viewer) if each.owner != GM or not round.with_bot]
    return not any(each.answered for each in people)


def _unsealed(state: Delta, round: Round) -> list[tuple[Character, Fighter]]:
    standing = fighting.standing(state)
    return [(who, fighter) for who, fighter in standing if not (round.gm_sealed if who.npc else fighter.sealed)]


def _confirm_drafts(move: DeltaMove, round: Round) -> None:
    drafting = [who.name for who, fighter in _unsealed(move.state, round) if fighter.plan]
    if drafting:
        move.confirm(f"Drafted but not sealed: {listed(drafting)}. Going on plays each draft as it stands.")


def follow_health(move: DeltaMove) -> None:
    """Redraw the round's card if anyone's health changed, since it says how they stand and whom it waits for."""
    if any(record.room == move.scene and record.type in (HPChanged, Looks, Fell, Woke) for record in move.records):
        move.show(fighting.current(move).round)


# Playing the round


class Initiative(NamedTuple):
    """A place in the order of acting, highest first. Each field breaks a tie, and then whoever joined first."""

    total: int
    skill: int
    is_pc: bool


def initiative(state: Delta, who: Character) -> Initiative:
    """A fighter's initiative: AP on the action's target + the combat skill, uncapped."""
    assert who.fighter and who.fighter.plan
    skill = trees.combat_skill(who.sheet)
    level = who.sheet.level(skill)
    ap = scoring.attention(state.settings, who, who.fighter.plan.target, skill)
    return Initiative(total=ap + level, skill=level, is_pc=not who.npc)


def resolve(move: DeltaMove, stand_ins: StandIns | None = None) -> None:
    state = move.state
    fight = fighting.current(move)
    round = fight.round
    first = len(move.records)
    screens.lift(move, round.id)
    _take_defaults(move, round, stand_ins)
    for who, fighter in state.fighters():
        commit(move, who, fighter, fighter.plan or Plan(undecided=True))
    round.gap = distances.narrowest(state, fight)

    # Whoever is down now has made no plan, so being healed in this round does not make them act in it.
    acting = [who for who, _ in fighting.standing(state)]
    acting.sort(key=lambda who: initiative(state, who), reverse=True)
    round.queue = [who.id for who in acting]
    round.gm_sealed = False
    round.idle = False
    _run(move, fight, first)


def _take_defaults(move: DeltaMove, round: Round, stand_ins: StandIns | None) -> None:
    """Give the unsealed their default plans, and name them. The GM is one seat, whatever the hidden have done."""
    unsealed = _unsealed(move.state, round)
    for who, fighter in unsealed:
        if who.npc:
            continue
        has_no_action = fighter.plan is None or fighter.plan.undecided
        if stand_ins and has_no_action and move.is_quiet(who) and stand_ins.for_a_pc(move, who, fighter):
            move.announce(Defended(who=who.words()))
        else:
            move.announce(DraftPlayed(who=who.words()) if fighter.plan else Defaulted(who=who.words()))
    if npcs := [fighter for who, fighter in unsealed if who.npc and not who.hidden]:
        drafts = any(fighter.plan for fighter in npcs)
        by_bot = stand_ins is not None and stand_ins.for_the_gm(move, round)
        move.announce(NPCsDefaulted(drafts=drafts, by_bot=by_bot))
    for who, fighter in fighting.standing(move.state):
        if fighter.plan is None or fighter.plan.undecided:
            fighter.plan = plans.default(move.state, who, fighter)


def commit(move: DeltaMove, who: Character, fighter: Fighter, plan: Plan) -> None:
    """Fix what someone does, and make their shifts."""
    fighter.plan = plan
    fighter.last = plan.model_copy()
    fighter.shown.luck = max(0, fighter.shown.luck - move.state.settings.shifts)
    fighter.sealed = False
    if plan.skill and plan.action not in plans.TRAVEL and who.sheet.level(plan.skill):
        combat_skills.adopt(move, who, plan.skill)
    who.sheet.tested = True
    who.board.on = plans.after_shifts(move.state, who, fighter, plan.wants).on
    attending.changed(move, who)


def _run(move: DeltaMove, fight: Fight, first: int) -> None:
    """Take turns until one needs a ruling, or all are taken. The move's records from `first` on join the card."""
    round = fight.round
    while round.queue:
        who = move.characters.get(round.queue[0])
        if who and who.fighter and who.fighter.plan and who.sheet.awake:
            plan = who.fighter.plan
            if plan.action == "other":
                turns.ask_for_ruling(move, who, who.fighter, plan)
                round.stage = "paused"
                move.pin(round, move.records[first:])
                return
            turns.take(move, fight, who, who.fighter, plan)
        round.queue.pop(0)
    _finish(move, fight, first)


def _clear_plan(move: DeltaMove, fighter: Fighter) -> None:
    fighter.plan = None
    fighter.sealed = False
    fighting.throw_faces(move, fighter)


def _finish(move: DeltaMove, fight: Fight, first: int) -> None:
    round = fight.round
    turns.let_escape(move, fight)
    for who, fighter in move.state.fighters():
        who.board.read()
        fighter.surprised = False
        _clear_plan(move, fighter)
    closed_in = max(distances.narrowest(move.state, fight), distances.USUAL_DISTANCE) < round.gap
    if round.bloodied or round.felled or closed_in:
        fight.quiet_rounds = 0
    else:
        fight.quiet_rounds += 1

    victory = _victory(move.state, round)
    if victory:
        round.stage = "won"
        move.announce(victory)
        move.pin(round, move.records[first:])
    else:
        round.stage = "done"
        move.pin(round, move.records[first:])
        fighting.next_round(move, fight)
    move.announce(health.of_the_party(move, after_round=True))


def _victory(state: Delta, round: Round) -> Won | None:
    """The fight's outcome, if it is decided. Hidden NPCs do not count, or its going on would give them away."""
    teams = {fighter.team for who, fighter in fighting.standing(state) if not who.hidden}
    if not teams:
        return Won(team=None)
    if len(teams) == 1 and round.felled:
        return Won(team=teams.pop())
    return None


# The GM's say


@move_by(Who.GM)
def fight_on(move: DeltaMove, card: int) -> None:
    """Start another round, though only one side is standing in view."""
    fight = fighting.current(move)
    if fight.round.id != card or fight.round.stage != "won":
        raise Refusal(fighting.ROUND_IS_OVER)
    fight.round.stage = "done"
    move.show(fight.round)
    fighting.next_round(move, fight)


def unseal(move: DeltaMove, cause: str) -> None:
    """Cancel this round's plans, unrevealed, because its rules are changing."""
    if not move.state.fight:
        return
    round = move.state.fight.round
    if round.stage == "paused":
        raise Refusal("This rule cannot change in the middle of a round. Let the round go on first.")
    if fighting.anyone_sealed(move.state, round):
        move.confirm(f"{cause} cancels the plans sealed for this round.")
        move.tell(round, Unsealed())
    round.gm_sealed = False
    for _, fighter in move.state.fighters():
        _clear_plan(move, fighter)
