"""Joining a game: with a ready-made character, with one's own, or by coming back."""

from dataclasses import dataclass

from bot.interactions.actions import Action, action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK, JOINING
from bot.table.characters import newcomers, veterans
from bot.table.characters.latecomers import welcome
from bot.ui import Menu, Message, Row, Step, bold
from bot.ui.fields import text_field
from rules.campaign.approvals import Newcomer
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.campaign.seats.invitations import welcome_view
from rules.campaign.views import figures_view, own_view, status_view, templates_view
from rules.core.play.sheets import NeedsGM
from rules.core.play.templates import Template, find_template
from rules.core.words.text import NAME_LIMIT, fold, tag

FROM_A_FILE: Action[TableCall, []] = Action("character-file")
"""Its form can lead to the one for a new character."""


@dataclass(frozen=True)
class TypedNewcomer(Newcomer):
    """A character who needs the GM, with what was typed, in case their player would rather fix it."""

    stats: str | None = None
    skills: str | None = None
    template: str | None = None


@JOINING.handles
async def join(call: TableCall) -> None:
    views = await call.views()
    own = views.get(own_view)
    if own and views.get(status_view).has_left:
        await call.play(seating.come_back)
    elif own:
        name = bold(own[0].name)
        lines = [
            f"You already play {name}. Do you want another character?",
            f"You would play the new one, and could switch back to {name} in **For you**.",
        ]
        await call.show(Message(lines=lines, rows=[[ANOTHER, BACK]]))
    else:
        await choose_character(call)


@action("another")
async def choose_character(call: TableCall) -> None:
    views = await call.views()
    views.get(welcome_view)
    taken = {fold(who.name) for who in views.get(figures_view)}
    ready = [each for each in views.get(templates_view) if not each.npc and fold(each.name) not in taken]
    picks = [Step(each.name, ready_made.route(tag(each.name)), about=each.about) for each in ready]
    lines = [f"{bold(each.name)}: {each.about}" if each.about else bold(each.name) for each in ready]
    if not lines:
        lines = ["The ready-made characters are all in play."]
    own = [
        Step("Make my own", create_form.route(), "primary"),
        *views.presenter.ways_to_join(),
        Step("From a file", FROM_A_FILE.route()),
    ]
    going_on = await veterans.steps(call, views)
    rows: list[Row] = [going_on, Menu("Pick a ready-made character", picks), own]
    await call.show(Message("Join the game", lines, rows, again=choose_character.route()))


ANOTHER = Step("Add another character", choose_character.route())


@action("ready-made")
async def ready_made(call: TableCall, template: str) -> None:
    await call.play(cast.create, template=template)
    await welcome(call)


@action("create")
async def create_form(call: TableCall, template: str | None = None) -> None:
    """Open the form for a new character. With a template, which has a name and a sheet, any field may be empty."""
    views = await call.views()
    sheet = views.presenter.sheet_fields(views, npc=False)
    form = create.form("A new character", template, name=text_field("Name", limit=NAME_LIMIT), **sheet)
    if template is not None:
        ready = await _template(call, template)
        form.title = f"A new character, from {ready.name}"
        for field in form.fields.values():
            field.required = False
    await call.ask(form)


@action("create!")
async def create(
    call: TableCall, template: str | None = None, *, name: str, stats: str | None, skills: str | None
) -> None:
    await save_new(call, name, stats, skills, template)


async def save_new(
    call: TableCall, name: str | None, stats: str | None, skills: str | None, template: str | None
) -> None:
    """Make a character. If only the GM may let it in, offer to ask them."""
    try:
        await call.play(cast.create, name, stats, skills, template)
    except NeedsGM as breaches:
        player = (call.person.id, call.person.name)
        typed = TypedNewcomer(breaches.file, name, player, str(breaches), stats=stats, skills=skills, template=template)
        draft = await call.keep(typed)
        await newcomers.offer_to_ask(call, breaches, draft, Step("Fix", retype.route(draft)))
    else:
        await welcome(call)


@action("create-again")
async def retype(call: TableCall, draft: int) -> None:
    typed = await call.kept(draft, TypedNewcomer)
    call.prefill(name=typed.name, stats=typed.stats, skills=typed.skills)
    await create_form(call, typed.template)


async def _template(call: TableCall, name: str) -> Template:
    return find_template(await call.view(templates_view), name, npc=True)


async def template_tag(call: TableCall, typed: str | None) -> str | None:
    """The tag of a typed template's name, which a form's identifier carries so that Fix keeps the template."""
    if not typed:
        return None
    return tag((await _template(call, typed)).name)
