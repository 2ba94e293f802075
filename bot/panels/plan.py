"""Planning a round: one panel for the action, the shifts and the luck allowance."""

from collections import defaultdict
from typing import Literal

from bot.actions import action
from bot.call import Call
from bot.panels.board import slot_lines
from bot.ui import Field, Form, Menu, Message, Row, Step, bold, chits, escape, step
from bot.wording.facts import joined
from bot.wording.fights import OBSTACLES
from rules.campaign.views import view as table_view
from rules.core.text import NAME_LIMIT, TEXT_LIMIT, tag
from rules.core.viewer import Ref
from rules.delta.combat import plans
from rules.delta.state import Action, Delta
from rules.delta.views.plans import Intent, PlanView, plan_view

Mode = Literal["aim", "skill"]

_VERBS: dict[Action, str] = {
    "attack": "Attack",
    "aim": "Aim at",
    "cast": "Cast",
    "reload": "Reload",
    "move": "Move",
    "flee": "Flee",
    "other": "Something else",
    "hold": "Hold",
}
MOST_LUCK = 10


def _intent(intent: Intent, npcs: bool) -> str:
    if not intent.action:
        return f"As last round ({intent.last})" if npcs and intent.last else "No action chosen: it would be **Hold**"
    joint = {"cast": " on ", "move": " toward ", "flee": " toward ", "other": ", attending to "}.get(intent.action, " ")
    told = f"**{_VERBS[intent.action]}**" + (
        f"{':' * (intent.action != 'cast')} *{escape(intent.text)}*" if intent.text else ""
    )
    told += f"{joint}{bold(intent.target)}" if intent.target else ""
    told += f" with {escape(intent.skill or 'no skill')}: total {intent.total}" if intent.total is not None else ""
    told += f", range {intent.range_number}" if intent.range_number is not None else ""
    told += f": {intent.spell[0]} HP for power {intent.spell[1]}" if intent.spell else ""
    told += f" · 🍀 up to {intent.luck}" if intent.luck else ""
    short = intent.total is not None and intent.total < (intent.range_number or 0)
    warning = OBSTACLES.get(intent.obstacle or "") or ("the total is short of the range: aim first" if short else "")
    return told + (f"\n⚠️ As it stands, {warning}." if warning else "")


def _lines(view: PlanView) -> list[str]:
    alike = defaultdict(list)
    for intent in view.intents:
        alike[_intent(intent, view.npcs)].append(escape(intent.name))
    lines = [f"{joined(names, most=50)}: {told}" if view.npcs else told for told, names in alike.items()]
    if view.board:
        limit = "no limit" if view.shifts is None else f"up to {view.shifts} AP"
        lines += ["", f"**After the shifts** ({limit})", *slot_lines(view.board), f"{chits(view.pool)} free"]
    if view.unwatched:
        lines.append(f"⚠️ Unwatched, so no defence against: {joined([escape(name) for name in view.unwatched])}")
        if not view.coverable and view.intents[0].action:
            lines.append("No free AP or shifts are left for them. **Shift by hand** can take some from elsewhere.")
    unsealed = "Not sealed yet: press **Seal**."
    state = "🔒 **Sealed.** You can change it until the last plan is in." if view.sealed else unsealed
    return [*(lines or ["No NPC is in view. Seal, and the round can go on."]), "", state]


def _choice(view: PlanView, label: str, action: str, *args: object, about: str = "") -> Step:
    return step(label, action, view.card, view.ref, *args, about=about)


def _targets(view: PlanView, mode: Mode | None) -> Menu:
    if mode == "skill":
        skills = [_choice(view, f"{name} {level}", "plan-skill", tag(name)) for name, level in view.skills]
        return Menu("Use which skill?", skills)
    verb = mode or "attack"
    spread = [_choice(view, "Spread over the foes", "plan-do", verb, plans.SPREAD)] * (len(view.intents) > 1)
    victims = [_choice(view, name, "plan-do", verb, key, about=condition) for key, name, condition in view.victims]
    return Menu("Aim at…" if mode else "Attack…", spread + victims)


def _other_actions(view: PlanView, mode: Mode | None) -> Menu:
    others = [_choice(view, "Attack…", "plan")] if mode else []
    if view.gun:
        others.append(_choice(view, "Aim…", "plan", "aim", about="Takes the round, and shortens the range"))
        others.append(_choice(view, "Reload", "plan-do", "reload"))
    if view.spells:
        others.append(step("Cast a spell…", "cast", view.intents[0].character))
    others += [
        _choice(view, "Move…", "plan-say", "move"),
        _choice(view, "Flee…", "plan-say", "flee"),
        _choice(view, "Something else…", "plan-say", "other", about="The round pauses for the GM's ruling"),
        _choice(view, "Hold", "plan-do", "hold", about="Only watch and defend"),
    ]
    return Menu("Another action…", others)


def _buttons(view: PlanView) -> list[Step]:
    buttons = []
    chosen = any(intent.action or (view.npcs and intent.last) for intent in view.intents) or not view.intents
    if not view.sealed:
        label = "Seal all NPCs" if view.npcs else "Seal" if chosen else "Seal: hold"
        buttons.append(step(label, "plan-seal", view.card, view.ref, style="success" if chosen else "plain"))
    if view.coverable:
        buttons.append(_choice(view, "Watch the rest", "plan-cover"))
    if view.board:
        buttons.append(step("Shift by hand", "board", view.intents[0].character))
    if len(view.skills) > 1:
        buttons.append(_choice(view, "Skill…", "plan", "skill"))
    if any(intent.last for intent in view.intents):
        again = step("Same again", "plan-again", view.card, view.ref, style="plain" if chosen else "success")
        buttons.insert(len(buttons) if chosen else 0, again)
    return buttons


def _rows(view: PlanView, mode: Mode | None) -> list[Row]:
    luck = [
        _choice(view, f"Up to {ap} AP of luck" if ap else "No luck", "plan-luck", ap) for ap in range(MOST_LUCK + 1)
    ]
    squads = [step(name, "plan", view.card, ref) for ref, name in view.squads if ref != view.ref]
    acting = [_targets(view, mode), _other_actions(view, mode), Menu("Luck allowance…", luck * view.attention)]
    return [*(acting if view.intents else []), Menu("Plan for…", squads), _buttons(view)]


async def show_plan(call: Call, card: int | None, character: Ref | None, mode: Mode | None = None) -> None:
    if call.lifted():
        return
    viewer = await call.look()
    view = plan_view(viewer, character, card)
    name = view.intents[0].name if view.ref.isdecimal() else dict(view.squads).get(view.ref, "NPCs")
    again = step("", "plan", view.card, view.ref, mode)
    title = f"Round {view.round}: {escape(name)}"
    footer = "Totals are before the dice." * (viewer.state.settings.dice != "off")
    await call.show(Message(title, _lines(view), _rows(view, mode), footer=footer, again=again))


@action("plan", Delta)
async def plan(call: Call, card: int | None = None, ref: str | None = None, mode: Mode | None = None) -> None:
    await show_plan(call, card, ref, mode)


@action("plan-do", Delta)
async def do(call: Call, card: int, ref: str, action: Action, target: str | None = None) -> None:
    await call.play(plans.choose, action, target, None, ref, card)
    await show_plan(call, card, ref)


@action("plan-say", Delta)
async def say_form(call: Call, card: int, ref: str, action: Action) -> None:
    fields = [
        Field("text", "What do you do?", required=action == "other", limit=TEXT_LIMIT),
        Field(
            "target",
            "Toward or on what?",
            "A character, thing or direction. AP shift to it.",
            required=False,
            limit=NAME_LIMIT,
        ),
    ]
    await call.ask(Form(_VERBS[action], step("", "plan-say", card, ref, action), fields))


@action("plan-say!", Delta)
async def say(
    call: Call, card: int, ref: str, action: Action, *, text: str | None = None, target: str | None = None
) -> None:
    await call.play(plans.choose, action, target, text, ref, card)
    await show_plan(call, card, ref)


@action("plan-skill", Delta)
async def skill(call: Call, card: int, ref: str, skill: str) -> None:
    await call.play(plans.choose_skill, skill, ref, card)
    await show_plan(call, card, ref)


@action("plan-cover", Delta)
async def cover(call: Call, card: int, ref: str) -> None:
    await call.play(plans.cover, ref, card)
    await show_plan(call, card, ref)


@action("plan-luck", Delta)
async def luck(call: Call, card: int, ref: str, ap: int) -> None:
    await call.play(plans.allow_luck, ap, ref, card)
    await show_plan(call, card, ref)


async def _seal(call: Call, card: int, ref: str, again: bool) -> None:
    """Someone with another character to plan for is taken straight on to it."""
    await call.play(plans.seal, ref, card, again)
    await show_plan(call, card, None if card in table_view(await call.look()).yours else ref)


@action("plan-seal", Delta)
async def seal(call: Call, card: int, ref: str) -> None:
    await _seal(call, card, ref, again=False)


@action("plan-again", Delta)
async def again(call: Call, card: int, ref: str | None = None) -> None:
    await _seal(call, card, ref or plan_view(await call.look(), None, card).ref, again=True)
