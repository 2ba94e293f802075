"""Opening a test by button: the GM's form for a check, a challenge, and a new source for research."""

from bot.delta.signatures import CHECK, DeltaCall
from bot.interactions.actions import action
from bot.interactions.places import BACK
from bot.table.characters.choosing import asked_whose
from bot.table.inputs.options import who_field
from bot.ui import Form, Menu, Message, Step, bold
from bot.ui.fields import choice_field, optional, text_field
from rules.campaign.views import CardView, editable_view, figures_view, waiting_view
from rules.core.saved.events import events_of
from rules.core.words.text import NAME_LIMIT
from rules.delta.checks import starting
from rules.delta.events.fights import RulingNeeded
from rules.delta.model.terms import Pace
from rules.delta.system import DELTA

_PACES: dict[Pace, str] = {
    "free": "Free: any AP move",
    "hurried": "Hurried: a few AP move",
    "sudden": "Sudden: no AP move",
}

_DIFFICULTY = text_field(
    "Difficulty, secret until the reveal",
    "2 very easy, 4 easy, 6 usual, 8 a bit difficult, 10 difficult, 14, 18. Or: voice at 12 m",
    value="6",
    limit=NAME_LIMIT,
)


def _focus(hint: str) -> str | None:
    return optional(text_field("Target whose AP count", hint, limit=NAME_LIMIT))


def _being_ruled_on(cards: list[CardView]) -> RulingNeeded | None:
    told = [record for card in cards if card.stage == "paused" for record in card.told]
    rulings = events_of(told, RulingNeeded)
    return rulings[-1] if rulings else None


async def _check_form(call: DeltaCall) -> Form:
    """The GM's form for a check. In a paused round it is filled in with the action being ruled on, and has no pace."""
    if ruling := _being_ruled_on(await call.view(waiting_view)):
        return check.form(
            "A check",
            who=await who_field(call, ruling.who.text),
            task=text_field("Task", value=ruling.text.text),
            difficulty=_DIFFICULTY,
            pace=None,
            focus=_focus("If it is not what their plan attended to"),
        )
    return check.form(
        "A check",
        who=await who_field(call),
        task=text_field("Task"),
        difficulty=_DIFFICULTY,
        pace=choice_field("Pace", _PACES, value="free"),
        focus=_focus("If it is not the task itself"),
    )


@CHECK.handles
async def check_form(call: DeltaCall) -> None:
    await call.ask(await _check_form(call))


@action("check!", DELTA)
async def check(call: DeltaCall, *, who: str, task: str, difficulty: str, pace: Pace | None, focus: str | None) -> None:
    if await call.reopened(await _check_form(call)):
        return
    await call.play(starting.check, who, task, difficulty, focus, pace or "free")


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
