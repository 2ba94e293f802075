"""The GM's panel, and the GM's buttons that both games or Escalation alone have."""

from bot import history
from bot.actions import action
from bot.call import Call
from bot.cards import steps, tracker
from bot.road import waits_of
from bot.ui import Menu, Message, Row, Step, bold, escape, step
from rules.campaign import cast, seating, sessions
from rules.campaign.views import TableView, settings_view, view
from rules.core.templates import templates
from rules.core.text import tag
from rules.delta.views.sheets import SceneView
from rules.escalation import pacing, rolls
from rules.escalation.state import Die, Escalation


def _escalation(table: TableView) -> list[Row]:
    heroes = [step(f"Call on {who.name}", "ask", who.id) for who in table.figures if not who.npc and not who.away]
    return [
        [step("Roll", "roll", rolls.OPPOSITION, style="primary"), *tracker.lowering(table)],
        Menu("Call for a roll…", [step("Call on everyone", "ask"), *heroes] if heroes else []),
    ]


def _delta(table: TableView, scene: SceneView) -> list[Row]:
    startle = [step("Startle…", "startle")] * scene.attention
    answers = next((steps.answers(card) for card in table.cards if card.id in table.yours), [])
    if round := next((card for card in table.cards if steps.kind(card) == "round"), None):
        ending = [step("End the fight", "fight-end")] * (round.stage != "won")
        return [[*(answers or steps.answers(round)), *startle, *ending]]
    return [
        [
            *answers,
            step("Check…", "check", style="primary"),
            step("Contest…", "contest"),
            *startle,
            step("Start a fight", "fight"),
        ],
        [step("Next scene…", "scene"), step("End the scene", "scene-end"), step("End the day", "scene-end", True)],
    ]


def _cast(table: TableView) -> list[Step]:
    ready = [step(f"Add: {t.name}", "npc", tag(t.name), about=t.about) for t in templates(table.system) if t.npc]
    return [
        *(step(f"Reveal {who.name}", "reveal", who.id) for who in table.figures if who.hidden),
        *ready,
        step("Add: my own…", "npc"),
        *(step(f"Sheet: {who.name}", "sheet", who.id) for who in table.figures),
    ]


@action("gm")
async def panel(call: Call) -> None:
    viewer = await call.look()
    viewer.gm_only()
    assert call.saved
    table = view(viewer)
    rows: list[Row] = [[steps.RESUME, steps.LOG]]
    if not table.ended:
        play = _delta(table, table.detail) if isinstance(table.detail, SceneView) else _escalation(table)
        going_on = [
            step("Go on without them", "resolve", card.id, card.progress)
            for card in table.cards[:1]
            if card.stage == "open"
        ]
        session = step("End the session", "session-end") if table.in_session else steps.START_SESSION
        last = [*going_on, step("Undo the last move", "undo"), session, steps.LOG]
        rows = [*play * table.in_session, Menu("NPCs and sheets…", _cast(table)), last]
    lines = tracker.lines(table, waits_of(call.saved))
    await call.show(Message(f"GM of {escape(table.title)}", lines, rows, footer=tracker.footer(table), again=steps.GM))


async def show_settings(call: Call, name: str | None = None) -> None:
    settings = settings_view(await call.look())
    shown = [each for each in settings if each[0].startswith((name or "").lower())] or settings
    lines = [f"**{name}**: {bold(value)}\n> {about}" for name, value, about, _ in shown]
    await call.show(Message("Settings", lines, footer="The GM changes one with /game settings name value."))


@action("undo")
async def undo(call: Call) -> None:
    await call.travel(lambda saved: history.undoing(call.bot.store, saved, call.person))


@action("resolve")
async def resolve(call: Call, card: int, progress: str) -> None:
    await call.play(sessions.resolve, card, progress)


@action("session-start")
async def start_session(call: Call) -> None:
    await call.play(sessions.start)


@action("session-end")
async def end_session(call: Call) -> None:
    await call.play(sessions.end)


@action("resume")
async def resume(call: Call) -> None:
    await call.play(seating.resume)


@action("reveal")
async def reveal(call: Call, character: int) -> None:
    await call.play(cast.reveal, character)


@action("lower", Escalation)
async def lower(call: Call, die: Die) -> None:
    await call.play(pacing.deescalate, die)


@action("ask", Escalation)
async def ask(call: Call, character: int | None = None) -> None:
    await call.play(rolls.ask, character or "everyone")
