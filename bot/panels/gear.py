"""What a character carries, and the shop."""

from typing import Literal

from bot.actions import action
from bot.call import Call
from bot.panels.choosing import asked_whose
from bot.panels.sheet import carried, editable_sheet, item_facts
from bot.ui import Field, Form, Menu, Message, escape, step
from bot.wording.delta import cash
from rules.campaign.views import view
from rules.core.text import NAME_LIMIT, number, tag
from rules.core.viewer import Ref
from rules.delta import gear
from rules.delta.sheet import Item, Sheet
from rules.delta.shop import SHOP
from rules.delta.state import Delta


def _parting(sheet: Sheet, item: Item) -> str:
    back = gear.refund(sheet, item)
    return f"Return {gear.label(item)}, for {cash(back)}" if back else f"Drop {gear.label(item)}"


async def show_gear(call: Call, character: Ref | None) -> None:
    if await asked_whose(call, character, "gear"):
        return
    who, sheet = await editable_sheet(call, character)
    wares = [
        step(
            f"{item.name.text} · {cash(item.cost)}",
            "boost" if item.kind in ("cyber", "drug") else "buy",
            who.id,
            tag(item.name.text),
            about=item_facts(item),
        )
        for item in SHOP
        if item.cost <= sheet.cash
    ]
    usable = [item for item in sheet.items if item.slot or (item.kind == "drug" and not item.equipped)]
    uses = [
        step(
            f"{'Put away' if item.equipped else 'Use'} {gear.label(item)}",
            "handle",
            who.id,
            "equip",
            tag(gear.label(item)),
        )
        for item in usable
    ]
    drops = [step(_parting(sheet, item), "handle", who.id, "drop", tag(gear.label(item))) for item in sheet.items]
    buttons = [step("Give…", "give", who.id), step("Add a free item…", "pack", who.id), step("Back", "you")]
    await call.show(
        Message(
            f"Gear of {escape(who.name)}",
            [f"Cash: **{cash(sheet.cash)}**", "", *(carried(sheet) or ["Nothing is carried."])],
            [
                Menu("Buy…", wares),
                Menu("Use or put away…", uses),
                Menu("Drop…" if sheet.tested else "Return or drop…", drops),
                buttons,
            ],
            again=step("", "gear", who.id),
        )
    )


@action("gear", Delta)
async def panel(call: Call, character: int | None = None) -> None:
    await show_gear(call, character)


@action("buy", Delta)
async def buy(call: Call, character: int, item: str) -> None:
    await call.play(gear.buy, item, character=character)
    await show_gear(call, character)


@action("handle", Delta)
async def handle(call: Call, character: int, how: Literal["equip", "drop"], item: str) -> None:
    await call.play(gear.equip if how == "equip" else gear.drop, item, character)
    await show_gear(call, character)


@action("boost", Delta)
async def boost_form(call: Call, character: int, item: str) -> None:
    _, sheet = await editable_sheet(call, character)
    ware = gear.from_shop(item)
    fields = [
        Field("skill", "Skill to raise", choices=[skill.name for skill in sheet.skills]),
        Field("levels", "Levels", f"{cash(ware.cost)} each", "1", limit=1),
    ]
    await call.ask(Form(ware.name.text, step("", "boost", character, item), fields))


@action("boost!", Delta)
async def boost(call: Call, character: int, item: str, *, skill: str = "", levels: str = "") -> None:
    await call.play(gear.buy, item, skill, number(levels, "The levels"), character)
    await show_gear(call, character)


@action("give", Delta)
async def give_form(call: Call, character: int) -> None:
    _, sheet = await editable_sheet(call, character)
    others = [who.name for who in view(await call.look()).figures if who.id != character]
    fields = [
        Field("to", "To whom", choices=others),
        Field("item", "Item", required=False, choices=[gear.label(item) for item in sheet.items]),
        Field("amount", "Cash", f"You have {cash(sheet.cash)}", required=False, limit=15),
    ]
    await call.ask(Form("Give", step("", "give", character), fields))


@action("give!", Delta)
async def give(call: Call, character: int, *, to: str = "", item: str | None = None, amount: str | None = None) -> None:
    await call.play(gear.give, to, item, amount, character=character)
    await show_gear(call, character)


@action("pack", Delta)
async def pack_form(call: Call, character: int) -> None:
    item = Field("item", "Item", "The goods of your trade and history cost nothing", limit=NAME_LIMIT)
    await call.ask(Form("A free item", step("", "pack", character), [item]))


@action("pack!", Delta)
async def pack(call: Call, character: int, *, item: str = "") -> None:
    await call.play(gear.pack, item, character)
    await show_gear(call, character)
