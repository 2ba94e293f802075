"""/pack: bringing a GM's prep into a game, and writing a game out as prep for another."""

from typing import Annotated

import discord

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK_TO_GM, PREPARE_STEP
from bot.interactions.slash import Cog, Group, slash
from bot.interactions.suggestions import Typing, suggesting
from bot.table.inputs import attachments
from bot.table.packs.scenes import scene_steps
from bot.table.packs.uploads import advise, uploaded
from bot.ui import File, Menu, Message, Row, Step, escape, joined
from bot.ui.fields import file_field
from bot.ui.prose import quoted
from rules.campaign.views import gm_view, status_view
from rules.core.saved.pack import Pack
from rules.core.words.matching import pick
from rules.core.words.refusals import Refusal, first_few
from rules.core.words.text import tag
from rules.packs import library
from rules.packs.playing import draws, prep
from rules.packs.playing.prep_views import PackView, pack_view
from rules.packs.saving.writing import start_writing

MOST_NAMED = 12
MOST_LEFT_OUT = 15
"""In the answer itself. A longer list comes as a file."""
TOO_MUCH_TO_SAVE = "This game takes too much time or memory to write as a pack. /game export saves all of it."
SAVED = [
    "This game as a pack, with the GM's secrets. Edit it as you like, and give it to /pack load.",
    "A pack is prep, and not play: it starts afresh, without wounds, cash, points, checks or what was said.",
    "Nothing from a private thread is in it.",
]
NO_PACK = "This game has no pack. A pack is a GM's prep: characters, a shop, handouts and scenes."


def _built_in(views: TableViews) -> list[Pack]:
    return library.built_in(views.presenter.system.key)


def _titles(views: TableViews, typing: Typing) -> list[str]:
    return [pack.title for pack in _built_in(views)]


def _lines(pack: PackView) -> list[str]:
    lines = [quoted(pack.about)] if pack.about else []
    for kind, names in pack.contents.items():
        if names:
            lines.append(f"**{kind}:** {joined([escape(name) for name in names], most=MOST_NAMED)}")
    if pack.house_rules:
        rules = [escape(f"{name} {value}") for name, value in pack.house_rules.items()]
        lines.append(f"**House rules that the table does not have:** {joined(rules, most=MOST_NAMED)}")
    return lines


def _draw_lines(drawn: list[draws.DrawView]) -> list[str]:
    return [f"**Drawn for {escape(each.name)}:** {escape(each.value)}" for each in drawn]


def _draw_menu(drawn: list[draws.DrawView]) -> Menu:
    steps = [
        Step(f"{each.name}: {other}", change_draw.route(tag(other)), about="What has been played stays as it was")
        for each in drawn
        for other in each.others
    ]
    return Menu("Change a draw…", steps)


def _controls(views: TableViews, pack: PackView | None) -> list[Row]:
    buttons = [Step("Load a file…", upload_form.route()), Step("Save this game as a pack", save_pack.route())]
    if pack and pack.house_rules:
        buttons.append(Step("Adopt its house rules", adopt.route()))
    if pack:
        buttons.append(Step("Remove", remove_pack.route(), "danger"))
    ready = [Step(each.title, load_built_in.route(tag(each.title)), about=each.about) for each in _built_in(views)]
    return [
        Menu("Start a scene…", scene_steps(views)),
        _draw_menu(views.get(draws.draws_view)),
        Menu("Load a built-in pack…", ready),
        buttons,
        [PREPARE_STEP, BACK_TO_GM],
    ]


@action("pack-panel")
async def pack_panel(call: TableCall) -> None:
    views = await call.views()
    pack = views.get(pack_view)
    message = Message("📦 Packs", [NO_PACK], again=pack_panel.route())
    if pack:
        message.title = f"📦 {escape(pack.title)}"
        message.lines = _lines(pack)
    if views.get(status_view).gm:
        message.lines += _draw_lines(views.get(draws.draws_view))
        message.rows = _controls(views, pack)
    await call.show(message)


PACK = Step("Pack…", pack_panel.route(), about="Load your prep, or save this game as a pack")


@action("pack-adopt")
async def adopt(call: TableCall) -> None:
    await call.view(gm_view)
    if await call.view(prep.house_rules_to_adopt):
        await call.play(prep.adopt_house_rules)
    await pack_panel(call)


@action("pack-draw")
async def change_draw(call: TableCall, value: str) -> None:
    await call.play(draws.change, value)
    await pack_panel(call)


async def _load(call: TableCall, pack: Pack) -> None:
    await call.play(prep.load, library.name_of(pack), pack)
    call.restate_as(adopt.route())
    await adopt(call)


@action("pack-load")
async def load_built_in(call: TableCall, name: str) -> None:
    offered = _built_in(await call.views())
    await _load(call, pick(name, ((pack.title, pack) for pack in offered), "built-in pack"))


@action("pack-file")
async def upload_form(call: TableCall) -> None:
    await call.view(gm_view)
    file = file_field("The pack", "A TOML file, such as /pack save writes")
    await call.ask(load_file.form("Load a pack", file=file))


@action("pack-file!")
async def load_file(call: TableCall, *, file: discord.Attachment) -> None:
    await call.view(gm_view)
    if found := await uploaded(call, file, with_a_gm=True):
        await _load(call, found.pack)
        await advise(call, found, with_a_gm=True)


@action("pack-remove")
async def remove_pack(call: TableCall) -> None:
    await call.play(prep.remove)
    await pack_panel(call)


@action("pack-save")
async def save_pack(call: TableCall) -> None:
    writing = await call.view(start_writing)
    async for entry in call.history.log():
        writing.add(entry)
    written = await call.in_worker(writing.written, TOO_MUCH_TO_SAVE)
    left_out = [str(each) for each in written.left_out]
    lines = list(SAVED)
    if len(left_out) > MOST_LEFT_OUT:
        report = Message(lines=[f"The pack cannot hold {len(left_out):,} things. This file lists them."])
        await call.show(report, File("left-out.txt", "\n".join(left_out).encode()))
    elif left_out:
        lines += ["It cannot hold these, and leaves them out:", *(f"• {escape(each)}" for each in left_out)]
    if written.lacks:
        lacks = first_few(written.lacks, MOST_NAMED)
        lines += ["To be played as an adventure, with no GM:", *(f"• {escape(each)}" for each in lacks)]
    else:
        lines.append("It can also be played with no GM: give it to /adventure start.")
    await call.show(Message(lines=lines), File(attachments.file_name(written.title, "toml"), written.text.encode()))


class PackCommands(Cog):
    group = Group("pack", "A GM's prep: characters, a shop, handouts and scenes")

    @slash(file="A pack of your own, as a TOML file")
    async def load(
        self,
        call: TableCall,
        name: Annotated[str, suggesting("A built-in pack", _titles)] | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        """GM: bring a pack into this game, and adopt its house rules"""
        if name and file:
            raise Refusal("Give a built-in pack's name or a file, and not both.")
        if file:
            await load_file(call, file=file)
        elif name:
            await load_built_in(call, name)
        else:
            await call.view(gm_view)
            await pack_panel(call)

    @slash()
    async def show(self, call: TableCall) -> None:
        """See this game's pack. Only the GM sees what is in it"""
        await pack_panel(call)

    @slash()
    async def remove(self, call: TableCall) -> None:
        """GM: put the pack away. Whatever is already in play stays"""
        await remove_pack(call)

    @slash()
    async def save(self, call: TableCall) -> None:
        """GM: write this game's cast, shop, handouts and scenes as a pack"""
        await save_pack(call)
