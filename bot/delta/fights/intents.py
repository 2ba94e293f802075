"""A plan in words: what each character will do, and how their attention will lie."""

from collections import defaultdict

from bot.delta.attention.lines import slot_lines
from bot.delta.fights.wording import OBSTACLES
from bot.ui import bold, chits, escape, joined
from rules.delta.terms import Action
from rules.delta.views.plans import Intent, PlannedAttack, PlannedBoard, PlanView

VERBS: dict[Action, str] = {
    "attack": "Attack",
    "aim": "Aim at",
    "cast": "Cast",
    "reload": "Reload",
    "move": "Move",
    "flee": "Flee",
    "other": "Something else",
    "hold": "Hold",
}
_BEFORE_TARGET: dict[Action, str] = {"cast": " on ", "move": " toward ", "flee": " toward ", "other": ", attending to "}

MOST_NAMES = 50


def plan_lines(view: PlanView) -> list[str]:
    lines = _npc_lines(view.intents) if view.npcs else [_intent(each) for each in view.intents]
    if view.board:
        lines += ["", *_board_lines(view, view.board)]
    if view.sealed:
        return [*lines, "", "🔒 **Sealed.** You can change it until the last plan is in."]
    return [*lines, "", "Not sealed yet: press **Seal**."]


def _npc_lines(intents: list[Intent]) -> list[str]:
    """Those whose plans read alike share a line."""
    if not intents:
        return ["No NPC is in view. Seal, and the round can go on."]
    alike = defaultdict(list)
    for intent in intents:
        repeats = intent.last and not intent.action
        text = f"As last round ({intent.last})" if repeats else _intent(intent)
        alike[text].append(escape(intent.name))
    return [f"{joined(names, most=MOST_NAMES)}: {text}" for text, names in alike.items()]


def _intent(intent: Intent) -> str:
    if not intent.action:
        return "No action chosen: it would be **Hold**"
    text = f"**{VERBS[intent.action]}**"
    if intent.text and intent.action == "cast":
        text += f" *{escape(intent.text)}*"
    elif intent.text:
        text += f": *{escape(intent.text)}*"
    if intent.target:
        text += _BEFORE_TARGET.get(intent.action, " ") + bold(intent.target)
    if intent.attack:
        text += _attack_figures(intent.attack)
    if intent.spell:
        text += f": {intent.spell.hp} HP for power {intent.spell.power}"
    if intent.luck:
        text += f" · 🍀 up to {intent.luck}"

    if intent.obstacle:
        text += f"\n⚠️ As it stands, {OBSTACLES[intent.obstacle]}."
    elif intent.attack and intent.attack.falls_short:
        text += "\n⚠️ As it stands, the total is short of the range: aim first."
    return text


def _attack_figures(attack: PlannedAttack) -> str:
    skill = escape(attack.skill or "no skill")
    if attack.range_number is None:
        return f" with {skill}: total {attack.total}"
    return f" with {skill}: total {attack.total}, range {attack.range_number}"


def _board_lines(view: PlanView, board: PlannedBoard) -> list[str]:
    limit = "no limit" if view.shifts is None else f"up to {view.shifts} AP"
    lines = [f"**After the shifts** ({limit})", *slot_lines(board.slots), f"{chits(board.pool)} free"]
    if board.unwatched:
        lines.append(f"⚠️ Unwatched, so no defence against: {joined([escape(name) for name in board.unwatched])}")
        if view.intents[0].action and not view.coverable:
            lines.append("No free AP or shifts are left for them. **Shift by hand** can take some from elsewhere.")
    return lines
