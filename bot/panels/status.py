"""For you: the table, a person's own part in it, and everything that they can do from there."""

from bot.actions import action
from bot.call import Call
from bot.cards import steps, tracker, waiting
from bot.road import waits_of
from bot.ui import Menu, Message, Step, escape, step
from rules import Refusal
from rules.campaign import seating
from rules.campaign.views import FigureView, TableView, notices_view, view
from rules.core.move import AnyViewer
from rules.delta import skills
from rules.delta.views.sheets import SheetView
from rules.delta.views.tests import luck_view


def _lucky(viewer: AnyViewer) -> bool:
    try:
        return bool(luck_view(viewer).options)
    except Refusal:
        return False


def _more(table: TableView, own: list[FigureView], lucky: bool) -> list[Step]:
    """Only what can be done now."""
    if table.ended or not own:
        return []
    detail, more = own[0].detail, []
    if isinstance(detail, SheetView) and detail.sheet:
        more += [steps.GROW] * bool(detail.sheet.advances)
        if table.in_session and detail.sheet.awake and not detail.team:
            more += [step("Cast a spell", "cast")] * bool(skills.spells(detail.sheet.skills))
            more += [step("Run, jump or throw", "feat"), step("Challenge someone", "contest")]
            more += [step("Call on luck", "luck")] * lucky
    else:
        more.append(step("Take back my roll", "undo"))
    more += [step(f"Switch to {who.name}", "switch", who.id) for who in own[1:]]
    return [*more, step("Add another character", "join"), step("Leave the table", "leave")]


@action("you")
async def status(call: Call) -> None:
    viewer = await call.look()
    assert call.saved
    call.notices = notices_view(viewer) or call.notices
    table = view(viewer)
    own = [who for mine in viewer.own() for who in table.figures if who.id == mine.id] if table.seated else []
    yours = [card for card in table.cards if card.id in table.yours]
    onward = steps.onward(table.system, table.in_session, table.ended, yours[:1] or table.cards, table.attention)
    if not table.gm:
        rulings = [each for card in table.cards if card.stage != "open" for each in steps.answers(card)]
        onward = [each for each in onward if each not in (steps.START_SESSION, steps.RESUME, *rulings)]
    if not any(isinstance(who.detail, SheetView) and who.detail.sheet and who.detail.sheet.advances for who in own):
        onward = [each for each in onward if each != steps.GROW]
    part = [
        tracker.role(table, own[0].name if own else None),
        *(f"❗ {waiting.title(card)} is waiting for **you**." for card in yours),
    ]
    mine = [step("Sheet", "sheet"), *([step("Gear", "gear")] * (table.system == "delta"))] if own else []
    if own and table.attention and steps.ATTENTION not in onward:
        mine.insert(0, steps.ATTENTION)
    seat = [steps.GM] if table.gm else [] if own or table.ended else [steps.JOIN]
    await call.show(
        Message(
            escape(table.title),
            [*part, "", *tracker.lines(table, waits_of(call.saved))],
            [
                [*onward, *seat],
                [*mine, steps.LOG, steps.HELP],
                Menu("More…", _more(table, own, table.attention and _lucky(viewer))),
            ],
            footer=tracker.footer(table),
            again=steps.FOR_YOU,
        )
    )


@action("switch")
async def switch(call: Call, character: int) -> None:
    await call.play(seating.switch, character)
    await status(call)


@action("leave")
async def leave(call: Call) -> None:
    await call.play(seating.leave)
