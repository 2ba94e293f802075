"""One's own plan for a round, and what it would leave unwatched."""

from dataclasses import dataclass

from rules.core.viewer import Ref
from rules.delta import magic, scoring, skills, targets
from rules.delta.board import ANY, character_key
from rules.delta.combat import attacks, fights, plans
from rules.delta.state import Action, Character, Delta, DeltaViewer, Fight, Fighter, Plan
from rules.delta.views.boards import Slot, slots


@dataclass(frozen=True)
class Intent:
    """One character's plan."""

    character: int
    name: str
    action: Action | None
    """None until one is chosen."""
    target: str | None
    text: str | None
    skill: str | None
    luck: int
    last: Action | None
    total: int | None
    """Of an attack, before dice and luck."""
    range_number: int | None
    obstacle: str | None
    spell: tuple[int, int] | None
    """A spell's cost in HP, and its power."""


@dataclass(frozen=True)
class PlanView:
    card: int
    round: int
    ref: str
    """What to send back to plan for the same characters."""
    squads: list[tuple[str, str]]
    """Everyone else that the viewer could plan for: a ref and a name."""
    intents: list[Intent]
    npcs: bool
    sealed: bool
    shifts: int | None
    """None where there is no limit."""
    attention: bool
    victims: list[tuple[str, str, str]]
    """Key, name and condition: foes first."""
    gun: bool
    spells: bool
    board: list[Slot]
    pool: int
    skills: list[tuple[str, int]]
    unwatched: list[str]
    coverable: bool
    """Whether spare AP could still go on watching foes."""


def _intent(state: Delta, fight: Fight, who: Character, fighter: Fighter) -> Intent:
    plan = fighter.plan or Plan()
    skill, victim = plan.skill or skills.combat_skill(who.sheet), targets.character_at(state, plan.target)
    moved = who.model_copy(update={"board": targets.shifted(state, who, plan.wants, plans.reach(state, fighter))})
    total = reach = obstacle = None
    if plan.action == "attack" and victim and plan.target:
        total, gun = scoring.score(state.settings, moved, plan.target, skill, []).total, who.sheet.using("hand")
        reach = attacks.range_number(state, fight, moved, victim, skill) if gun and gun.kind == "gun" else None
        obstacle = attacks.obstacle(state, fight, moved, victim)
    elif plan.casting and magic.obstacle(state, moved, plan.casting, plan.target):
        obstacle = "spell_failed"
    label = targets.offered(state, who).get(plan.target) if plan.target else None
    return Intent(
        character=who.id,
        name=who.name,
        action=plan.action if fighter.plan else None,
        target=label.text if label and label != plan.text else None,
        text=plan.casting.spell if plan.casting else plan.text.text if plan.text else None,
        skill=skill,
        luck=plan.luck if fighter.plan or not fighter.last else fighter.last.luck,
        last=fighter.last.action if fighter.last else None,
        total=total,
        range_number=reach,
        obstacle=obstacle,
        spell=(plan.casting.hp, magic.power(state, moved, plan.casting)) if plan.casting else None,
    )


def _squads(viewer: DeltaViewer) -> list[tuple[str, str]]:
    mine = [who for who, _ in viewer.state.fighters() if who.sheet.awake and viewer.owns(who)]
    refs = [plans.group_ref(who) for who in mine if who.npc]
    groups = {
        plans.group_ref(who): f"Every {'hidden ' * who.hidden}{who.group}"
        for who in mine
        if who.npc and refs.count(plans.group_ref(who)) > 1
    }
    return [(plans.ALL_NPCS, "All NPCs in view")] * viewer.is_gm + [
        *groups.items(),
        *((str(c.id), c.name) for c in mine),
    ]


def plan_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> PlanView:
    state, round = viewer.state, plans.planning(viewer, card)
    fight, squad = fights.current(viewer), plans.squad(viewer, character)
    npcs = not squad or squad[0][0].npc
    alone = squad[0] if len(squad) == 1 else None
    if npcs and character in (None, plans.ALL_NPCS):
        ref = plans.ALL_NPCS
    elif alone:
        ref = str(alone[0].id)
    elif not squad or plans.squad(viewer, ref := plans.group_ref(squad[0][0])) != squad:
        # No short ref stands for a mixed list, and a panel must show those whom its buttons will plan for.
        return plan_view(viewer, plans.ALL_NPCS, card)
    ids, team = {who.id for who, _ in squad}, squad[0][1].team if squad else "foes"
    others = [(who, f) for who, f in state.fighters() if who.id not in ids and not who.hidden and not who.sheet.dead]
    others.sort(key=lambda pair: (pair[1].team == team, not pair[0].sheet.awake))
    board, pool, unwatched = [], 0, []
    if alone and state.settings.attention:
        who, fighter = alone
        after = targets.shifted(state, who, fighter.plan.wants if fighter.plan else {}, plans.reach(state, fighter))
        board, pool = slots(state, who, after), after.pool
        unwatched = [foe.name for foe in fights.foes(state, who) if not after.at(character_key(foe.id))]
    moves = min((plans.reach(state, fighter).moves for _, fighter in squad), default=ANY)
    return PlanView(
        card=round.id,
        round=round.number,
        ref=ref,
        squads=_squads(viewer),
        intents=[_intent(state, fight, who, fighter) for who, fighter in squad],
        npcs=npcs,
        sealed=round.gm_sealed if npcs else squad[0][1].sealed,
        shifts=None if moves == ANY else moves,
        attention=state.settings.attention,
        victims=[
            (character_key(who.id), who.name, who.sheet.condition + ", on your side" * (fighter.team == team))
            for who, fighter in others
        ],
        gun=bool(squad) and all((held := who.sheet.using("hand")) and held.kind == "gun" for who, _ in squad),
        spells=bool(alone and skills.spells(alone[0].sheet.skills)),
        board=board,
        pool=pool,
        skills=[(each.name, alone[0].sheet.level(each.name)) for each in alone[0].sheet.skills] if alone else [],
        unwatched=unwatched,
        coverable=any(f.plan and any(plans.covering(state, who, f, f.plan)) for who, f in squad),
    )
