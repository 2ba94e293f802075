"""A plan in words: what each character will do, and how their attention will lie."""

from collections import defaultdict
from math import ceil

from bot.delta.attention.lines import slot_lines
from bot.delta.fights.wording import OBSTACLES
from bot.ui import bold, chits, escape, joined
from rules.delta.fights.distances import USUAL_DISTANCE, Run
from rules.delta.fights.rehearsal import Ammunition, Shot
from rules.delta.model.terms import PlanAction
from rules.delta.views.plans import Intent, PlannedBoard, PlanView

VERBS: dict[PlanAction, str] = {
    "attack": "Attack",
    "aim": "Aim at",
    "cast": "Cast",
    "reload": "Reload",
    "move": "Move",
    "flee": "Flee",
    "other": "Something else",
    "hold": "Hold",
    "yield": "Yield",
}
_BEFORE_TARGET: dict[PlanAction, str] = {
    "cast": " on ",
    "move": " toward ",
    "flee": " toward ",
    "other": ", attending to ",
}

MOST_NAMES = 50


def plan_lines(view: PlanView) -> list[str]:
    lines = _npc_lines(view) if view.npcs else [_intent(view, each) for each in view.intents]
    lines += _luck_lines(view)
    if view.board:
        lines += ["", *_board_lines(view, view.board)]
    if view.sealed:
        return [*lines, "", "🔒 **Sealed.** You can change it until the last plan is in."]
    return [*lines, "", "Not sealed yet: press **Seal**."]


def _npc_lines(view: PlanView) -> list[str]:
    """The NPCs' plans in words. Those whose plans read alike share a line."""
    if not view.intents:
        return ["No NPC is in view. Seal, and the round can go on."]
    alike = defaultdict(list)
    for intent in view.intents:
        text = _intent(view, intent)
        if intent.action and not intent.drafted:
            text = f"Same again: {text}"
        alike[text].append(escape(intent.name))
    return [f"{joined(names, most=MOST_NAMES)}: {text}" for text, names in alike.items()]


def _intent(view: PlanView, intent: Intent) -> str:
    text = _action(intent)
    if intent.luck:
        text += f" · 🍀 {intent.luck}" if view.luck == "blind" else f" · 🍀 up to {intent.luck}"
    if intent.ammunition:
        text += f" · {intent.ammunition.loaded}/{intent.ammunition.magazine} rounds"
    if intent.run and (running := _running(intent, intent.run)):
        text += f"\n🏃 {running}"
    if warning := _warning(intent):
        text += f"\n⚠️ {warning}"
    return text


def _action(intent: Intent) -> str:
    if not intent.action:
        return "No action chosen: it would be **Hold**"
    text = f"**{VERBS[intent.action]}**"
    if intent.text and intent.action == "cast":
        text += f" *{escape(intent.text)}*"
    elif intent.text and intent.action in _BEFORE_TARGET:
        text += f": *{escape(intent.text)}*"
    if intent.target:
        text += _BEFORE_TARGET.get(intent.action, " ") + bold(intent.target)
    if intent.attack:
        text += f" with {escape(intent.attack.skill or 'no skill')}: total {intent.attack.total}"
    if intent.attack and intent.attack.shot:
        text += f", range {max(0, intent.attack.shot.range_number)}"
    if intent.spell:
        text += f": {intent.spell.hp} HP for power {intent.spell.power}"
    if intent.text and intent.action not in _BEFORE_TARGET:
        text += f" · *{escape(intent.text)}*"
    return text


def _running(intent: Intent, run: Run) -> str | None:
    """How far a plan runs, in words, or None for the step or two of an ordinary attack."""
    if run.gap is None:
        return f"Up to {run.free} m without a test. The distance to the foes stays the same."
    if intent.action == "attack" and not intent.obstacle and run.metres <= USUAL_DISTANCE:
        return None
    return f"Runs {run.metres} m, to end {run.gap} m away."


# Luck


def _luck_lines(view: PlanView) -> list[str]:
    """What a blind allowance will do, and for one character, what it would cost."""
    gambles = [intent.gamble for intent in view.intents if intent.gamble]
    if not gambles:
        return []
    if len(view.intents) > 1:
        return ["🍀 Each one's luck all moves at their first miss or hit taken, enough or not."]
    [gamble] = gambles
    if not gamble.ap:
        return ["🍀 As it stands, no luck can move: it needs a watched foe, and AP to spare."]
    sentences = [f"🍀 At your first miss or hit taken, {gamble.ap} AP move into Luck, enough or not."]
    if gamble.cost:
        sentences.append(f"That {escape(str(gamble.cost))}.")
    if view.board and gamble.fatigue != view.board.fatigue:
        sentences.append(f"Fatigue would be {gamble.fatigue} HP.")
    sentences.append(winning_back(view, gamble.ap))
    return [" ".join(sentences)]


def winning_back(view: PlanView, ap: int) -> str:
    """How long AP take to leave Luck, in a sentence."""
    rounds = ceil(ap / view.luck_shifts)
    if rounds == 1:
        return "One round's shifts free the AP again."
    return f"It takes {rounds} rounds' shifts to free the AP again."


# Advice


def _warning(intent: Intent) -> str | None:
    shot = intent.attack.shot if intent.attack else None
    if shot and shot.distance > shot.furthest:
        return f"At {shot.distance} m the target is out of range: the gun carries {shot.furthest} m. **Move** closer."
    if intent.ammunition and (intent.obstacle == "empty" or intent.action == "reload"):
        return _about_rounds(intent, intent.ammunition)
    if intent.obstacle == "out_of_reach":
        return "As it stands, the target is out of reach, and the run takes the whole round."
    if intent.obstacle:
        return f"As it stands, {OBSTACLES[intent.obstacle]}."
    if intent.spell:
        return escape(" ".join(intent.spell.warnings))
    if intent.action == "aim" and intent.aimed:
        return "The aim is already taken, and another round adds nothing: **Attack**."
    if intent.attack and shot and intent.attack.total < shot.range_number:
        return _about_range(intent.attack.total, shot)
    return None


def _about_rounds(intent: Intent, ammunition: Ammunition) -> str | None:
    if intent.action != "reload" and ammunition.can_reload:
        return "The gun is out of rounds: **Reload**."
    if intent.action != "reload":
        return "The gun is out of rounds, with none to load. Change weapons with **Something else**."
    if ammunition.loaded >= ammunition.magazine:
        return "The gun is already full."
    if not ammunition.can_reload:
        return "There are no rounds to load."
    return None


def _about_range(total: int, shot: Shot) -> str:
    if total >= shot.if_aimed:
        return "As it stands, the total is short of the range: aim first."
    return "Even aimed, the total is short of the range: **Move** closer."


# The board


def _board_lines(view: PlanView, board: PlannedBoard) -> list[str]:
    limit = "no limit" if view.shifts is None else f"up to {view.shifts} AP"
    lines = [f"**After the shifts** ({limit})", *slot_lines(board.slots), f"{chits(board.pool)} free"]
    if board.fatigue is not None:
        cost = f"{board.fatigue} HP" if board.fatigue else "none"
        lines.append(f"Fatigue if the scene ends after this round: {cost}")
    if board.cost:
        lines.append(f"⚠️ This plan {escape(str(board.cost))}.")
    if board.unwatched:
        lines.append(f"⚠️ Unwatched, so no defence against: {joined([escape(name) for name in board.unwatched])}")
        if view.watching:
            lines.append("No spare AP or shifts are left for them. **Shift by hand** can take some from elsewhere.")
    return lines
