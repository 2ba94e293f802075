"""The GM's say on skills: naming those that fit an open test, and disallowing one in a result."""

from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.ui import Menu, Message, Step
from bot.ui.fields import text_field
from rules.campaign.views import gm_view
from rules.delta.checks import consent
from rules.delta.system import DELTA
from rules.delta.views.tests import used_skills_view


@action("fits", DELTA)
async def fits_form(call: DeltaCall, card: int) -> None:
    await call.view(gm_view)
    skills = text_field("Skills that fit", "With commas between. Any other will need a reason")
    await call.ask(name_fitting.form("The skills that fit", card, skills=skills))


@action("fits!", DELTA)
async def name_fitting(call: DeltaCall, card: int, *, skills: str) -> None:
    await call.play(consent.name_fitting, card, skills)


@action("skills-used", DELTA)
async def disallow_panel(call: DeltaCall, card: int) -> None:
    used = await call.view(used_skills_view, card)
    steps = [Step(f"{each.name}: {each.skill}", disallow.route(card, each.character)) for each in used]
    line = "Which skill did not fit? Its bidder alone picks another, for the same AP."
    await call.show(Message(lines=[line], rows=[Menu("Disallow…", steps)], again=disallow_panel.route(card)))


@action("disallow", DELTA)
async def disallow(call: DeltaCall, card: int, character: int) -> None:
    await call.play(consent.disallow, card, character)
