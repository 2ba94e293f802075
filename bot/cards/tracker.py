"""The table at a glance. Pinned for everyone, and shown privately with a viewer's own part."""

from itertools import groupby

from bot.cards import steps, waiting
from bot.ui import Colour, Message, Step, bold, chits, die, escape, minus, step
from bot.ui.text import relative
from bot.waits import Waits
from bot.wording.facts import joined
from bot.wording.table import SYSTEMS
from rules.campaign.views import FigureView, TableView
from rules.delta.views.sheets import SceneView, SheetView
from rules.escalation.views import DiceView


def _state(who: FigureView) -> str:
    detail = who.detail
    if isinstance(detail, SheetView):
        sheet = detail.sheet
        parts = [f"{minus(sheet.hp)}/{sheet.max_hp} HP"] if sheet else []
        parts += [detail.condition] * (not sheet or not sheet.awake)
        parts += [f"at {detail.distance} m"] * (detail.distance is not None)
        parts += [f"side: {detail.team}"] * (detail.team not in (None, "foes" if who.npc else "party"))
    else:
        parts = [] if who.npc else [chits(detail.points)]
        parts += [detail.position.title()] * (detail.position != "daring")
    parts += ["away"] * who.away + ([f"*{escape(who.note)}*"] if who.note else [])
    return "".join(f" · {part}" for part in parts)


def _cast(table: TableView) -> list[str]:
    pcs = [f"{bold(who.name)} ({escape(who.player or '')}){_state(who)}" for who in table.figures if not who.npc]
    heading = "**Heroes and their Hero Points**" if table.system == "escalation" else "**Party**"
    lines = ["", heading, *pcs] if pcs else ["", "Nobody has a character yet. Press **Join**."]
    alike = groupby((who for who in table.figures if who.npc), key=lambda who: (who.group, who.hidden, _state(who)))
    npcs = [f"{_names(list(group))}{state}" for (_, _, state), group in alike]
    return [*lines, "", "**NPCs**", *npcs] if npcs else lines


def _names(group: list[FigureView]) -> str:
    """Guard 1, Guard 2 and Guard 3 are "Guard 1, 2, 3"."""
    return escape(
        ", ".join([group[0].name, *(who.name.removeprefix(who.group).strip() or who.name for who in group[1:])])
    )


def _dice(view: DiceView) -> list[str]:
    return [
        f"Escalation **{die(view.dice['escalation'])}** · Trouble **{die(view.dice['trouble'])}**",
        f"Trouble Points {chits(view.trouble_points)}",
        *(
            f"💡 At {face}, a Daring roll on {name.title()} cannot fail. De-escalate when that side holds back."
            for name, face in view.dice.items()
            if face >= 5
        ),
    ]


def _scene(view: SceneView) -> list[str]:
    targets = [escape(f"{name} ({direction})" if direction else name) for name, direction in view.targets]
    return [
        *([f"🎬 {bold(view.name)}"] if view.name else []),
        *([f"👁️ {joined(targets, most=15)}"] if targets else []),
        *([f"📏 Fighting at {view.distance} m"] if view.round else []),
    ]


def lines(table: TableView, waits: Waits) -> list[str]:
    detail = table.detail
    if table.ended or not table.in_session:
        head = ["📕 This game has ended." if table.ended else "⏹️ Between sessions."]
    else:
        head = _dice(detail) if isinstance(detail, DiceView) else _scene(detail)
    for card in table.cards:
        due = waits.deadline(card.id)
        head.append(
            f"{waiting.title(card)}: waiting for {waiting.awaited(card)}{f', ends {relative(due)}' if due else ''}"
        )
    return [*head, *_cast(table)]


def role(table: TableView, hero: str | None) -> str:
    parts = ["are the GM"] * table.gm + ([f"play {bold(hero)}"] if hero else [])
    return f"You {' and '.join(parts) or 'are watching'}."


def footer(table: TableView) -> str:
    return f"{SYSTEMS[table.system]} · Session {table.session} · GM: {', '.join(table.gms) or 'nobody'}"


def lowering(table: TableView) -> list[Step]:
    dice = table.detail.dice if isinstance(table.detail, DiceView) and table.in_session and not table.ended else {}
    return [step(f"GM: {name.title()} −1", "lower", name) for name, face in dice.items() if face > 1]


def tracker(table: TableView, waits: Waits) -> Message:
    onward = steps.onward(table.system, table.in_session, table.ended, table.cards, table.attention)
    rows = [onward] if table.ended else [[*onward, steps.FOR_YOU], [steps.JOIN, steps.GM, steps.HELP], lowering(table)]
    return Message(
        f"📌 {escape(table.title)}",
        lines(table, waits),
        list(rows),
        Colour.FADED if table.ended else Colour.PLAIN,
        footer(table),
        rest="**For you** has them all.",
    )
