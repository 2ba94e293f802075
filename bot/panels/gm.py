"""The GM's panel, and the GM's buttons and forms that both games have."""

from math import inf
from typing import get_args

import discord

from bot import history
from bot.actions import action
from bot.call import Call
from bot.cards import steps, tracker
from bot.road import waits_of
from bot.ui import Field, Form, Menu, Message, Row, Step, bold, escape, step
from rules.campaign import cast, seating, sessions
from rules.campaign.views import TableView, settings_view, view
from rules.core.templates import templates
from rules.core.text import tag
from rules.delta.views.sheets import SceneView
from rules.escalation import rolls
from rules.escalation.state import Die


def _escalation(table: TableView) -> tuple[list[Row], list[Step]]:
    """The usual moves, and the rarer ones for a menu."""
    heroes = [step(f"Call on {who.name}", "ask", who.id) for who in table.figures if not who.npc and not who.away]
    calls = [step("Call on everyone", "ask"), *heroes, step("Call for a stat or position…", "call")] if heroes else []
    resets = [step(f"Put {die.title()} back to 1", "lower", die, True) for die in get_args(Die)]
    rows: list[Row] = [
        [step("Roll", "roll", rolls.OPPOSITION, style="primary"), *tracker.lowering(table)],
        Menu("Call for a roll…", calls),
    ]
    return rows, [step("Set a position…", "position"), *resets]


def _delta(table: TableView, scene: SceneView) -> tuple[list[Row], list[Step]]:
    startle = [step("Startle…", "startle")] * scene.attention
    answers = next((steps.answers(card) for card in table.cards if card.id in table.yours), [])
    health = [step("Hurt or heal…", "hp"), step("Rest the party", "rest", about="Restores all HP")]
    if round := next((card for card in table.cards if steps.kind(card) == "round"), None):
        ending = [step("End the fight", "fight-end")] * (round.stage != "won")
        return [[*(answers or steps.answers(round)), *startle, *ending]], health
    usual = [step("Check…", "check", style="primary"), step("Contest…", "contest"), *startle]
    scenes = [step("Next scene…", "scene"), step("End the scene", "scene-end"), step("End the day", "scene-end", True)]
    ambush = step("Start an ambush or a shoot-out…", "ambush", about="A fight with surprise, or at a distance")
    return [[*answers, *usual, step("Start a fight", "fight")]], [*health, ambush, *scenes]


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
        usual, rarer = _delta(table, table.detail) if isinstance(table.detail, SceneView) else _escalation(table)
        rarer += [step("Note a condition…", "note"), step("Pass a private word…", "tell")]
        more = Menu("More…", [*rarer, step("End the session", "session-end")])
        waiting = [card for card in table.cards if card.stage == "open"]
        going_on = [step("Go on without them", "resolve", card.id, card.progress) for card in waiting[:1]]
        playing: list[Row] = [*usual, more] if table.in_session else [[steps.START_SESSION]]
        rows = [*playing, Menu("NPCs and sheets…", _cast(table)), [*going_on, step("Undo", "undo", call.id), steps.LOG]]
    lines = tracker.lines(table, waits_of(call.saved))
    await call.show(Message(f"GM of {escape(table.title)}", lines, rows, footer=tracker.footer(table), again=steps.GM))


async def show_settings(call: Call, name: str | None = None) -> None:
    settings = settings_view(await call.look())
    shown = [each for each in settings if each[0].startswith((name or "").lower())] or settings
    lines = [f"**{name}**: {bold(value)}\n↳ {about}" for name, value, about, _ in shown]
    await call.show(Message("Settings", lines, footer="The GM changes one with /game settings name value."))


@action("undo")
async def undo(call: Call, drawn: int | None = None) -> None:
    """A button carries the interaction that drew it. So it acts once, and never on a move made since."""
    seen_until = discord.utils.snowflake_time(drawn).timestamp() if drawn else inf
    call.cause = f"undo:{drawn}" if drawn else call.cause
    await call.travel(lambda saved: history.undoing(call.bot.store, saved, call.person, seen_until))
    if drawn:
        await panel(call)


@action("unseat")
async def unseat(call: Call, person: int) -> None:
    await call.play(seating.unseat, person)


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


async def who_field(call: Call, value: str = "everyone") -> Field:
    viewer = await call.look()
    viewer.gm_only()
    return Field("who", "Who", value=value, choices=["everyone", *(who.name for who in view(viewer).figures)])


@action("note")
async def note_form(call: Call) -> None:
    text = Field(
        "text", "The condition", "Shown on the tracker. Leave it empty to clear it.", required=False, limit=100
    )
    await call.ask(Form("Note a condition", step("", "note"), [await who_field(call, ""), text]))


@action("note!")
async def note(call: Call, *, who: str = "", text: str | None = None) -> None:
    await call.play(cast.note, who, text)


@action("tell")
async def tell_form(call: Call) -> None:
    text = Field("text", "What only they learn", "The table sees that a note was passed", limit=1000)
    await call.ask(Form("A private word", step("", "tell"), [await who_field(call, ""), text]))


@action("tell!")
async def tell(call: Call, *, who: str = "", text: str = "") -> None:
    await call.play(cast.tell, who, text)
