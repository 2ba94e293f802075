"""Going on without those who have not answered."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.runtime.clock import now
from bot.table.cards.story import look_of
from bot.table.inputs.options import GM_GROUP, SkillName
from bot.ui import Step
from rules.campaign import sessions
from rules.campaign.views import CardView, TableView, host_view
from rules.core.saved.events import events_of
from rules.core.saved.table_events import Began
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed

TIME_TO_TYPE = 20
"""Seconds in which someone who is typing a command may miss a new message."""


async def _just_begun(call: TableCall, cards: list[CardView]) -> bool:
    """Whether someone else's answer led on to one of these waits, so lately that the caller may not have seen it."""
    waiting = {card.id for card in cards}
    async for entry in call.history.log(since_own_move=True):
        # What came before the game began here was imported, with another clock's times.
        if entry.at < now() - TIME_TO_TYPE or events_of(entry.events, Began):
            break
        revealed = any(record.type.lifts_screens for record in entry.events)
        if revealed and any(record.card in waiting for record in entry.events):
            return True
    return False


async def _waits_meant(call: TableCall) -> dict[int, str]:
    """The waits that a command means, with their progress. It asks if the last answer came in while it was typed."""
    views = await call.views()
    cards = views.get(host_view).cards
    if await _just_begun(call, cards):
        titles = " and ".join(look_of(views, card).title for card in cards)
        question = f"The last answer came in a moment ago, and has been played. Go on with {titles} too?"
        ask("just-begun", question, [Meaning("yes", "Go on", True)], about=[(card.id, card.progress) for card in cards])
    return {card.id: card.progress for card in cards}


@action("resolve")
async def go_on(call: TableCall, card: int, progress: str) -> None:
    await call.play(sessions.resolve, card, progress)


@action("resolve-which")
async def choose_wait(call: TableCall) -> None:
    """Ask which of several waits is to go on, and go on with it. This serves a control that names no card."""
    views = await call.views()
    waits = []
    for card in views.get(host_view).cards:
        if card.stage == "open":
            names = listed((each.name for each in card.awaited), most=3)
            label = f"{look_of(views, card).title}: {names}"
            waits.append(Meaning(f"{card.id}:{card.progress}", label, card))
    if not waits:
        raise Refusal("The table is not waiting for anything.")
    meant = ask("which-wait", "Which of these goes on without those who have not answered?", waits)
    await go_on(call, meant.id, meant.progress)


def going_on_steps(table: TableView) -> list[Step]:
    """A panel's "Go on without them" button, if the table waits for anyone."""
    waiting = [card for card in table.cards if card.stage == "open"]
    if not waiting:
        return []
    route = go_on.route(waiting[0].id, waiting[0].progress) if len(waiting) == 1 else choose_wait.route()
    return [Step("Go on without them", route)]


class GoingOn(Cog):
    group = GM_GROUP

    @slash(skill="Delta: the skill for those who have not bid")
    async def resolve(self, call: TableCall, skill: SkillName | None = None) -> None:
        """Go on without those who have not answered"""
        await call.play(sessions.resolve, skill=skill, seen=await _waits_meant(call))
