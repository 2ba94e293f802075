"""Opening a test by button: a challenge, and a new source for research."""

from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.interactions.places import BACK
from bot.table.characters.choosing import asked_whose
from bot.ui import Menu, Message, Step, bold
from rules.campaign.views import editable_view, figures_view
from rules.delta.checks import starting
from rules.delta.system import DELTA


@action("contest", DELTA)
async def contest(call: DeltaCall, character: int | None = None, opponent: int | None = None) -> None:
    """Open a contest, first asking for whichever of its two sides is missing."""
    if await asked_whose(call, character, contest.route):
        return
    who = await call.view(editable_view, character)
    if opponent:
        await call.play(starting.contest, who.id, opponent)
        return
    others = [each for each in await call.view(figures_view) if each.id != who.id]
    menu = Menu("Choose an opponent", [Step(each.name, contest.route(who.id, each.id)) for each in others])
    line = f"{bold(who.name)} against whom?" if others else "There is nobody else in the game yet."
    await call.show(Message(lines=[line], rows=[menu, [BACK]], again=contest.route(who.id)))


@action("source", DELTA)
async def new_source(call: DeltaCall, card: int) -> None:
    await call.play(starting.new_source, card)
