"""The GM's form for another number, after an undo has left a test's known."""

from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.ui import Step
from bot.ui.fields import text_field
from rules.campaign.views import gm_view
from rules.delta.checks import another_number
from rules.delta.system import DELTA


@action("another-number", DELTA)
async def number_form(call: DeltaCall, card: int) -> None:
    await call.view(gm_view)
    difficulty = text_field("Difficulty", "A number, a name such as Difficult, or for research a rung")
    await call.ask(seal_number.form("Seal another number", card, difficulty=difficulty))


@action("another-number!", DELTA)
async def seal_number(call: DeltaCall, card: int, *, difficulty: str) -> None:
    await call.play(another_number.seal_another, card, difficulty)


def another_number_step(card: int) -> Step:
    return Step("GM: Another number", number_form.route(card))
