"""The private panel of what a character carries, with the shop."""

from typing import Literal

from bot.delta.gear.wording import item_facts, item_line
from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.interactions.places import BACK
from bot.table.characters.choosing import asked_whose
from bot.ui import Menu, Message, Row, Step, escape
from bot.ui.fields import optional, text_field
from rules.campaign.views import figures_view
from rules.core.play.viewer import Ref
from rules.core.words.text import NAME_LIMIT, number, tag
from rules.delta.gear import carrying
from rules.delta.gear.carrying import write_cash
from rules.delta.system import DELTA
from rules.delta.views.sheets import ItemView, own_sheet_view, shop_view, ware_view


async def show_gear(call: DeltaCall, character: Ref | None) -> None:
    if await asked_whose(call, character, gear_panel.route):
        return
    sheet = await call.view(own_sheet_view, character)
    who = sheet.character
    affordable = [ware for ware in await call.view(shop_view) if ware.cost <= sheet.cash]
    carried = [item_line(item) for item in sheet.items] or ["Nothing is carried."]
    rows: list[Row] = [
        Menu("Buy…", [_buying(who, ware) for ware in affordable]),
        Menu("Use or put away…", [_using(who, item) for item in sheet.items if item.usable]),
        Menu("Drop…" if sheet.tested else "Return or drop…", [_parting(who, item) for item in sheet.items]),
        [Step("Give…", give_form.route(who)), Step("Add a free item…", pack_form.route(who)), BACK],
    ]
    lines = [f"Cash: **{write_cash(sheet.cash)}**", "", *carried]
    await call.show(Message(f"Gear of {escape(sheet.name)}", lines, rows, again=gear_panel.route(who)))


def _buying(who: int, ware: ItemView) -> Step:
    """The option that buys a ware. For a cyber part or a drug, it first asks which skill that is for."""
    purchase = boost_form if ware.boosts else buy
    return Step(f"{ware.label} · {write_cash(ware.cost)}", purchase.route(who, tag(ware.label)), about=item_facts(ware))


def _using(who: int, item: ItemView) -> Step:
    label = f"Put away {item.label}" if item.equipped else f"Use {item.label}"
    return Step(label, handle.route(who, "equip", tag(item.label), not item.equipped))


def _parting(who: int, item: ItemView) -> Step:
    label = f"Return {item.label}, for {write_cash(item.refund)}" if item.refund else f"Drop {item.label}"
    return Step(label, handle.route(who, "drop", tag(item.label)))


# What the controls do


@action("gear", DELTA)
async def gear_panel(call: DeltaCall, character: int | None = None) -> None:
    await show_gear(call, character)


@action("buy", DELTA)
async def buy(call: DeltaCall, character: int, item: str) -> None:
    await call.play(carrying.buy, item, character=character)
    await show_gear(call, character)


@action("handle", DELTA)
async def handle(
    call: DeltaCall, character: int, how: Literal["equip", "drop"], item: str, take_up: bool | None = None
) -> None:
    if how == "equip":
        await call.play(carrying.equip, item, character, take_up)
    else:
        await call.play(carrying.drop, item, character)
    await show_gear(call, character)


@action("boost", DELTA)
async def boost_form(call: DeltaCall, character: int, item: str) -> None:
    sheet = await call.view(own_sheet_view, character)
    ware = await call.view(ware_view, item)
    form = boost.form(
        ware.label,
        character,
        item,
        skill=text_field("Skill to raise", names=[skill.name for skill in sheet.skills]),
        levels=text_field("Levels", f"{write_cash(ware.cost)} each", value="1", limit=1),
    )
    await call.ask(form)


@action("boost!", DELTA)
async def boost(call: DeltaCall, character: int, item: str, *, skill: str, levels: str) -> None:
    await call.play(carrying.buy, item, skill, number(levels, "The levels"), character)
    await show_gear(call, character)


@action("give", DELTA)
async def give_form(call: DeltaCall, character: int) -> None:
    sheet = await call.view(own_sheet_view, character)
    others = [who.name for who in await call.view(figures_view) if who.id != character]
    form = give.form(
        "Give",
        character,
        to=text_field("To whom", names=others),
        item=optional(text_field("Item", names=[item.label for item in sheet.items])),
        amount=optional(text_field("Cash", f"You have {write_cash(sheet.cash)}", limit=15)),
    )
    await call.ask(form)


@action("give!", DELTA)
async def give(call: DeltaCall, character: int, *, to: str, item: str | None, amount: str | None) -> None:
    await call.play(carrying.give, to, item, amount, character=character)
    await show_gear(call, character)


@action("pack", DELTA)
async def pack_form(call: DeltaCall, character: int) -> None:
    item = text_field("Item", "The goods of your trade and history cost nothing", limit=NAME_LIMIT)
    await call.ask(pack.form("A free item", character, item=item))


@action("pack!", DELTA)
async def pack(call: DeltaCall, character: int, *, item: str) -> None:
    await call.play(carrying.pack, item, character)
    await show_gear(call, character)
