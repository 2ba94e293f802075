"""/say and /narrate."""

import discord

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.characters.choosing import asked_whose
from bot.table.inputs import pictures
from bot.table.inputs.options import Mine
from bot.ui import Step
from bot.ui.fields import optional, text_field
from rules.campaign.views import editable_view, gm_view
from rules.core.play.viewer import Ref
from rules.core.saved.story_events import POST_LIMIT
from rules.story import telling
from rules.story.views import speaker_view


async def _ask_for_a_post(call: TableCall, character: Ref | None) -> None:
    if await asked_whose(call, character, say_form.route):
        return
    who = await call.view(editable_view, character)
    await call.ask(post.form(who.name, who.id, text=text_field("What they say and do", limit=POST_LIMIT)))


@action("say")
async def say_form(call: TableCall, character: int | None = None) -> None:
    await _ask_for_a_post(call, character)


SAY_STEP = Step("Speak in character…", say_form.route())


@action("say!")
async def post(call: TableCall, character: int, *, text: str) -> None:
    await call.play(telling.say, text, character)


@action("narrate")
async def narrate_form(call: TableCall) -> None:
    await call.view(gm_view)
    form = narrate.form(
        "Narrate",
        text=optional(text_field("What happens", limit=POST_LIMIT)),
        picture=pictures.field("A picture"),
        alt=pictures.alt_field(),
    )
    await call.ask(form)


@action("narrate!")
async def narrate(call: TableCall, *, text: str | None, picture: discord.Attachment | None, alt: str | None) -> None:
    await call.view(gm_view)
    await call.play(telling.narrate, text, await pictures.illustration(call, picture, alt))


class TellingCommands(Cog):
    @slash(public=True, solo=True, text="What they say and do. Leave it out for a form, which keeps line breaks")
    async def say(self, call: TableCall, text: str | None = None, character: Mine | None = None) -> None:
        """Speak in character, under their name and portrait"""
        if not text:
            await _ask_for_a_post(call, character)
            return
        who = await call.view(speaker_view, character)
        call.offer_fix(say_form.route(who), text=text)
        await call.play(telling.say, text, who)

    @slash(
        public=True,
        text="What happens. Leave both out for a form, which keeps line breaks",
        picture=pictures.ABOUT,
        alt=pictures.ALT,
    )
    async def narrate(
        self,
        call: TableCall,
        text: str | None = None,
        picture: discord.Attachment | None = None,
        alt: str | None = None,
    ) -> None:
        """GM: tell the table what happens"""
        if not text and not picture:
            await narrate_form(call)
            return
        await call.view(gm_view)
        call.offer_fix(narrate_form.route(), text=text, alt=alt)
        await narrate(call, text=text, picture=picture, alt=alt)
