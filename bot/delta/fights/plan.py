"""Planning a round: one panel for the action, the shifts and the luck allowance."""

from bot.delta.fights.foes import handing_over
from bot.delta.fights.gm import refusals
from bot.delta.fights.intents import MOST_NAMES, VERBS, plan_lines, winning_back
from bot.delta.signatures import BOARD, CAST, PLAN, DeltaCall, PlanMode, SquadRef
from bot.interactions.actions import action
from bot.ui import Menu, Message, Route, Row, Step, escape, joined
from bot.ui.fields import optional, text_field
from rules.campaign.views import table_view
from rules.core.play.viewer import Ref
from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT, tag
from rules.delta.fights import plans
from rules.delta.fights.distances import USUAL_DISTANCE
from rules.delta.model.terms import PlanAction
from rules.delta.system import DELTA
from rules.delta.views.plans import PlanView, Victim, plan_view, planner_view, unplanned_view

MOST_LUCK = 10


async def show_plan(call: DeltaCall, card: int | None, character: Ref | None, mode: PlanMode | None = None) -> None:
    """Show the plan panel, unless the caller's move has played the round, whose card is then the answer."""
    if call.lifted():
        return
    views = await call.views()
    view = views.get(plan_view, character, card)
    message = Message(
        f"Round {view.round}: {escape(view.name)}",
        plan_lines(view),
        _rows(view, mode, [*refusals(views), *handing_over(views)] if view.npcs else []),
        footer="Totals are before the dice." if view.dice else "",
        again=PLAN.route(view.card, view.ref, mode),
        lapses_with=view.card if view.sealed else None,
    )
    await call.show(message)


# Its controls


def _rows(view: PlanView, mode: PlanMode | None, for_the_gm: list[Step]) -> list[Row]:
    rows: list[Row] = []
    if view.intents:
        rows.append(_skills(view) if mode == "skill" else _victims(view, aiming=mode == "aim"))
        rows.append(Menu("Another action…", [*for_the_gm, *_other_actions(view, mode)]))
        rows.append(_allowances(view))
    squads = [Step(each.name, PLAN.route(view.card, each.ref, None)) for each in view.other_squads]
    return [*rows, Menu("Plan for…", squads), _buttons(view)]


def _skills(view: PlanView) -> Menu:
    steps = [
        Step(f"{skill.name} {skill.level}", choose_skill.route(view.card, view.ref, tag(skill.name)))
        for skill in view.skills
    ]
    return Menu("Use which skill?", steps)


def _victims(view: PlanView, aiming: bool) -> Menu:
    verb: PlanAction = "aim" if aiming else "attack"
    steps = []
    if len(view.intents) > 1:
        steps.append(Step("Spread over the foes", choose.route(view.card, view.ref, verb, plans.SPREAD)))
    for victim in view.victims:
        steps.append(Step(victim.name, choose.route(view.card, view.ref, verb, str(victim.key)), about=_about(victim)))
    return Menu("Aim at…" if aiming else "Attack…", steps)


def _about(victim: Victim) -> str:
    facts: list[str] = [victim.condition]
    if victim.metres > USUAL_DISTANCE:
        facts.append(f"{victim.metres} m away")
    if victim.ally:
        facts.append("on your side")
    return ", ".join(facts)


def _flee_step(view: PlanView) -> Step:
    if not view.physical:
        return Step("Flee", choose.route(view.card, view.ref, "flee"), about="If you last the round, you get away")
    about = "" if view.rulings else f"End the round more than {USUAL_DISTANCE} m clear, and you get away"
    return Step("Flee…", describe_form.route(view.card, view.ref, "flee"), about=about)


def _other_actions(view: PlanView, mode: PlanMode | None) -> list[Step]:
    card = view.card
    ref = view.ref
    steps = []
    if mode:
        steps.append(Step("Attack…", PLAN.route(card, ref, None)))
    if view.gun and view.physical:
        steps.append(Step("Aim…", PLAN.route(card, ref, "aim"), about="Takes the round, and shortens the range"))
    if view.gun:
        steps.append(Step("Reload", choose.route(card, ref, "reload")))
    if view.spells:
        steps.append(Step("Cast a spell…", CAST.route(view.intents[0].character)))
    if view.physical:
        steps.append(Step("Move…", describe_form.route(card, ref, "move"), about="Left blank, toward the nearest foe"))
    if not view.cornered:
        steps.append(_flee_step(view))
    if view.rulings:
        own_words = describe_form.route(card, ref, "other")
        steps.append(Step("Something else…", own_words, about="The round pauses for the GM's ruling"))
    steps += [
        Step("Hold", choose.route(card, ref, "hold"), about="Only watch and defend"),
        Step("Yield", choose.route(card, ref, "yield"), about="Give up, and leave the fight"),
    ]
    return steps


def _allowances(view: PlanView) -> Menu:
    """The menu of luck allowances. If empty it is not drawn, but keeps its place, by which the rows below are known."""
    steps = []
    if view.luck != "off":
        steps.append(Step("No luck", allow_luck.route(view.card, view.ref, 0)))
        steps += [_allowance(view, ap) for ap in range(1, MOST_LUCK + 1)]
    return Menu("Luck allowance…", steps)


def _allowance(view: PlanView, ap: int) -> Step:
    route = allow_luck.route(view.card, view.ref, ap)
    if view.luck == "open":
        return Step(f"Up to {ap} AP of luck", route)
    return Step(f"{ap} AP of luck", route, about=f"+{ap} on one exchange. {winning_back(view, ap)}")


def _ready_to_seal(view: PlanView) -> bool:
    """Whether sealing is the likely next step."""
    return not view.intents or any(intent.action for intent in view.intents)


def _seal_label(view: PlanView) -> str:
    if view.npcs:
        return "Seal all NPCs"
    return "Seal" if _ready_to_seal(view) else "Seal: hold"


def _buttons(view: PlanView) -> list[Step]:
    """The plan panel's buttons. The likeliest is green, and comes first."""
    ready = _ready_to_seal(view)
    buttons = []
    if not view.sealed:
        buttons.append(Step(_seal_label(view), seal.route(view.card, view.ref), "success" if ready else "plain"))
    if view.attention and not view.watching:
        buttons.append(Step("Watch the rest", cover.route(view.card, view.ref)))
    elif view.attention and sum(not victim.ally for victim in view.victims) > 1:
        buttons.append(Step("Ignore the rest", cover.route(view.card, view.ref, watching=False)))
    if view.board:
        buttons.append(Step("Shift by hand", BOARD.route(view.intents[0].character, None)))
    if len(view.skills) > 1:
        buttons.append(Step("Skill…", PLAN.route(view.card, view.ref, "skill")))
    if not any(intent.can_repeat for intent in view.intents):
        return buttons
    again = same_again.route(view.card, view.ref)
    if ready:
        return [*buttons, Step("Same again", again)]
    return [Step("Same again", again, "success"), *buttons]


# What they do


@PLAN.handles
async def plan(
    call: DeltaCall, card: int | None = None, ref: SquadRef | None = None, mode: PlanMode | None = None
) -> None:
    await show_plan(call, card, ref, mode)


@action("plan-do", DELTA)
async def choose(call: DeltaCall, card: int, ref: SquadRef, action: PlanAction, target: str | None = None) -> None:
    await call.play(plans.choose, action, target, character=ref, card=card)
    await show_plan(call, card, ref)


@action("plan-say", DELTA)
async def describe_form(call: DeltaCall, card: int, ref: SquadRef, action: PlanAction) -> None:
    text = text_field("What do you do?", limit=TEXT_LIMIT)
    form = describe.form(
        VERBS[action],
        card,
        ref,
        action,
        text=text if action == "other" else optional(text),
        target=optional(
            text_field("Toward or on what?", "A character, thing or direction. AP shift to it.", limit=NAME_LIMIT)
        ),
    )
    await call.ask(form)


@action("plan-say!", DELTA)
async def describe(
    call: DeltaCall, card: int, ref: SquadRef, action: PlanAction, *, text: str | None, target: str | None
) -> None:
    await call.play(plans.choose, action, target, text, ref, card)
    await show_plan(call, card, ref)


@action("plan-skill", DELTA)
async def choose_skill(call: DeltaCall, card: int, ref: SquadRef, skill: str) -> None:
    await call.play(plans.choose_skill, skill, ref, card)
    await show_plan(call, card, ref)


@action("plan-cover", DELTA)
async def cover(call: DeltaCall, card: int, ref: SquadRef, watching: bool = True) -> None:
    await call.play(plans.cover, ref, card, watching)
    await show_plan(call, card, ref)


@action("plan-luck", DELTA)
async def allow_luck(call: DeltaCall, card: int, ref: SquadRef, ap: int) -> None:
    await call.play(plans.allow_luck, ap, ref, card)
    await show_plan(call, card, ref)


@action("plan-seal", DELTA)
async def seal(call: DeltaCall, card: int, ref: SquadRef, anyway: bool = False) -> None:
    if not anyway and await _asked_about_unplanned(call, card, ref, seal.route(card, ref, anyway=True)):
        return
    await call.play(plans.seal, ref, card)
    await _show_next(call, card, ref)


@action("plan-again", DELTA)
async def same_again(call: DeltaCall, card: int, ref: SquadRef | None = None, anyway: bool = False) -> None:
    """Seal last round's plan again. The button on a round's card, which everyone shares, gives no `ref`."""
    if not ref:
        ref = await call.view(planner_view, card=card)
    if not anyway and await _asked_about_unplanned(call, card, ref, same_again.route(card, ref, anyway=True)):
        return
    await call.play(plans.seal, ref, card, again=True)
    await _show_next(call, card, ref)


async def _asked_about_unplanned(call: DeltaCall, card: int, ref: SquadRef, anyway: Route) -> bool:
    unplanned = await call.view(unplanned_view, ref, card)
    if not unplanned:
        return False
    names = joined([escape(each.name) for each in unplanned], most=MOST_NAMES)
    rows: list[Row] = [
        Menu("Plan for…", [Step(each.name, PLAN.route(card, each.ref, None)) for each in unplanned]),
        [Step("Seal, and let them hold", anyway), Step("Back to the plan", PLAN.route(card, ref, None))],
    ]
    await call.show(Message("Not sealed yet", [f"With no plan, these would only hold: {names}"], rows))
    return True


async def _show_next(call: DeltaCall, card: int, sealed: SquadRef) -> None:
    """Show the plan of the caller's next character who is awaited, or else the one just sealed."""
    table = await call.view(table_view)
    still_awaited = any(each.id == card for each in table.yours)
    await show_plan(call, card, None if still_awaited else sealed)
