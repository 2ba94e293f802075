"""Letters, maps and the like: making them, reading them and handing them over."""

from typing import Annotated

import discord

from bot.games.posts import picture_of
from bot.games.views import TableViews
from bot.interactions.actions import Action, action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, Group, slash
from bot.interactions.suggestions import Typing, suggesting
from bot.table.inputs import pictures
from bot.table.inputs.options import PCs
from bot.ui import Menu, Message, Row, Step, escape
from bot.ui.fields import optional, text_field
from bot.ui.prose import prose
from rules.campaign.views import figures_view, gm_view, status_view
from rules.core.saved.pack import LABEL_LIMIT, PROSE_LIMIT
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.story import holdings
from rules.story.views import HandoutView, journal_view

JOURNAL: Action[TableCall, []] = Action("journal")
"""It lists the handouts, and each leads back to it."""
JOURNAL_STEP = Step("Journal", JOURNAL.route(), about="Handouts, clues and your own notes")


def _titles(views: TableViews, typing: Typing) -> list[str]:
    return views.get(holdings.handout_titles)


HandoutTitle = Annotated[str, suggesting("Which handout", _titles)]


async def _held(call: TableCall, title: str) -> HandoutView:
    """The handout in the caller's journal whose title has this tag."""
    for handout in (await call.view(journal_view)).handouts:
        if tag(handout.title) == title:
            return handout
    raise Refusal("You no longer have that handout.")


@action("read-handout")
async def read(call: TableCall, title: str) -> None:
    handout = await _held(call, title)
    views = await call.views()
    rows: list[Row] = [[JOURNAL_STEP]]
    if views.get(status_view).gm:
        pcs = [Step(who.name, give.route(title, who.id)) for who in views.get(figures_view) if not who.npc]
        rows.insert(0, Menu("Give it to…", [Step("Everyone", give.route(title)), *pcs]))
    lines = [prose(handout.text)] if handout.text else []
    await call.show(
        Message(
            f"📜 {escape(handout.title)}",
            lines,
            rows,
            again=read.route(title),
            picture=handout.picture,
            alt=picture_of(handout.title),
        )
    )


@action("give-handout")
async def give(call: TableCall, title: str, character: int | None = None) -> None:
    handout = await _held(call, title)
    await call.play(holdings.give_handout, handout.title, character or "everyone")


@action("handout")
async def handout_form(call: TableCall) -> None:
    await call.view(gm_view)
    form = add_handout.form(
        "A handout",
        title=text_field("Title", limit=LABEL_LIMIT),
        text=optional(text_field("What it says", limit=PROSE_LIMIT)),
        picture=pictures.field("A picture"),
        alt=pictures.alt_field(),
    )
    await call.ask(form)


@action("handout!")
async def add_handout(
    call: TableCall, *, title: str, text: str | None, picture: discord.Attachment | None, alt: str | None
) -> None:
    await call.view(gm_view)
    kept = await call.play(holdings.add_handout, title, text, await pictures.illustration(call, picture, alt))
    await read(call, tag(kept))


class Handouts(Cog):
    group = Group("handout", "Letters, maps and clues to hand to the players")

    @slash(
        title="What it is called",
        text="What it says. Leave both out for a form",
        picture=pictures.ABOUT,
        alt=pictures.ALT,
    )
    async def add(
        self,
        call: TableCall,
        title: str,
        text: str | None = None,
        picture: discord.Attachment | None = None,
        alt: str | None = None,
    ) -> None:
        """GM: make a handout, which is yours alone until you give it"""
        if not text and not picture:
            call.prefill(title=title)
            await handout_form(call)
            return
        await call.view(gm_view)
        call.offer_fix(handout_form.route(), title=title, text=text, alt=alt)
        await add_handout(call, title=title, text=text, picture=picture, alt=alt)

    @slash()
    async def give(self, call: TableCall, title: HandoutTitle, character: PCs) -> None:
        """GM: hand it to some players, or show it to everyone"""
        await call.play(holdings.give_handout, title, character)

    @slash()
    async def remove(self, call: TableCall, title: HandoutTitle) -> None:
        """GM: take a handout out of the game, and out of every journal"""
        await call.play(holdings.remove_handout, title)
