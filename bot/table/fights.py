"""The commands that every game's fights share. The game at the table supplies each rule."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, Group, slash
from bot.table.inputs.options import GM_GROUP, Several, who_field
from bot.ui.fields import text_field
from rules.campaign import fights
from rules.core.play.fighting import FightSide
from rules.core.words.text import number

COMBAT_GROUP = Group("combat", "Start, run and end a fight")


class Fights(Cog):
    group = COMBAT_GROUP

    @slash(
        surprised="Who is caught off guard in round 1, such as PCs or NPCs",
        distance="Delta: in metres, if not 5",
        who="Who fights, if not everyone. Name only NPCs, and the party fights them",
    )
    async def start(
        self, call: TableCall, surprised: Several | None = None, distance: int | None = None, who: Several | None = None
    ) -> None:
        """GM: start a fight, with everyone or with those you name"""
        await call.play(fights.start, who, surprised, distance)

    @slash(side="If not the usual one")
    async def add(self, call: TableCall, character: Several, side: FightSide | None = None) -> None:
        """GM: bring someone into the fight, or move them to another side"""
        await call.play(fights.add, character, side)

    @slash()
    async def remove(self, call: TableCall, character: Several) -> None:
        """GM: take someone out of the fight"""
        await call.play(fights.remove, character)

    @slash()
    async def end(self, call: TableCall) -> None:
        """GM: end the fight"""
        await call.play(fights.end)


@action("hp")
async def hp_form(call: TableCall) -> None:
    form = change_hp.form(
        "Hurt or heal",
        who=await who_field(call, ""),
        change=text_field("Change", "Such as -3 for damage, or 3 for healing", limit=5),
    )
    await call.ask(form)


@action("hp!")
async def change_hp(call: TableCall, *, who: str, change: str) -> None:
    await call.play(fights.hurt_or_heal, who, number(change, "The change"))


@action("rest")
async def rest_party(call: TableCall) -> None:
    await call.play(fights.rest)


class HealthCommands(Cog):
    group = GM_GROUP

    @slash(
        change="Negative for damage, positive for healing",
        wound="Delta: False for HP lost to something other than a wound",
    )
    async def hp(self, call: TableCall, character: Several, change: int, wound: bool = True) -> None:
        """Deal damage, or heal"""
        await call.play(fights.hurt_or_heal, character, change, wound)

    @slash(public=True, character="Who, if not every PC", hp="How many HP or harm boxes, if not all")
    async def rest(self, call: TableCall, character: Several = "everyone", hp: int | None = None) -> None:
        """Give rest, which heals. In Delta it frees Injury too"""
        call.guard_names(character)
        await call.play(fights.rest, character, hp)
