"""Going on with a character from an earlier adventure."""

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.table.characters import newcomers
from bot.table.characters.latecomers import welcome
from bot.ui import Step
from bot.ui.fields import text_field
from rules.campaign.files import character_files
from rules.campaign.views import own_view, status_view
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, fold


async def steps(call: TableCall, views: TableViews) -> list[Step]:
    """A button for each of the caller's characters who could go on in this game, if it is an adventure."""
    status = views.get(status_view)
    if status.gm_leads:
        return []
    here = {fold(who.name) for who in views.get(own_view)}
    return [
        Step(f"Go on as {each.who.name}", go_on_as.route(each.game, each.who.id), "success")
        for each in await call.account.career.veterans(status.system)
        if fold(each.who.name) not in here
    ]


@action("go-on-as")
async def go_on_as(call: TableCall, game: int, character: int) -> None:
    await _bring(call, game, character, name=None)


@action("go-on-renamed!")
async def go_on_renamed(call: TableCall, game: int, character: int, *, name: str) -> None:
    await _bring(call, game, character, name)


@action("go-on-renamed")
async def name_form(call: TableCall, game: int, character: int) -> None:
    name = text_field("Their name at this table", limit=NAME_LIMIT)
    await call.ask(go_on_renamed.form("Go on under another name", game, character, name=name))


async def _bring(call: TableCall, game: int, character: int, name: str | None) -> None:
    file = await call.account.career.file_of(game, character)
    if fold(file.name) in (fold(who.name) for who in await call.view(own_view)):
        raise Refusal(f"You already play {file.name}.")
    # Two people may each have gone on with the same ready-made.
    call.offer_fix(name_form.route(game, character), name=name or file.name)
    portrait = await newcomers.keep_portrait(call, file.text)
    await call.play(character_files.import_character, file.text, name, portrait)
    await welcome(call)
