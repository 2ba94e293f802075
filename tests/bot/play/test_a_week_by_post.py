"""A week by post, in each game.

Gwen is the GM. Ann, in Tokyo, goes to the quay with Cat, who falls silent. Bob goes alone to a private thread.
"""

from datetime import timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.bot.play.screens import DAY, HOUR, download, offers, says, thread_under
from tests.bot.table import labels_of, text_of

PARTIES = {"delta": ("Wren", "Maren", "Fen"), "escalation": ("Sable", "Brannoch", "Oriel")}
LEDGER = "The last page, in a careful hand:\n```\nLamp oil    40 s\nSilence    200 s   Mayor Orrin\n```"
CRYPT = ("crypt", "Sexton", "Orrin", "Silence", "candle")
"""Words that are used only in the private thread."""
WHISPERED = ("brother", "signet")


class Week:
    def __init__(self, table, system):
        self.table, self.system = table, system
        self.gm, self.ann, self.bob, self.cat = table.people[:4]
        self.scout, self.loner, self.sleeper = PARTIES[system]

    async def until(self, hour):
        """Wait until it is next this hour in Tokyo."""
        now = self.table.env.now().astimezone(ZoneInfo("Asia/Tokyo"))
        then = now.replace(hour=hour, minute=0, second=0, microsecond=0)
        if then <= now:
            then += timedelta(days=1)
        await self.table.wait((then - now).total_seconds())

    async def gather(self):
        gm = self.gm
        await gm.do("game start", system=self.system, title="The Drowned Bell")
        for player, name in zip((self.ann, self.bob, self.cat), PARTIES[self.system], strict=True):
            await player.do("character create", template=name)
        await gm.do("game settings", name="deadline", value="24h")
        await gm.do("game settings", name="foes", value="simple")
        await self.ann.do("notify", zone="Tokyo", quiet="10pm to 8am")
        await self.until(23)
        await gm.do("scene start", name="The Eel and Lantern")
        await gm.do("narrate", text="Rain on the shutters. Out in the bay, a bell that sank **ten years ago** rings.")

    async def take_turns(self):
        """The turn is given in Ann's night. She answers by direct message, and Bob with an ordinary message."""
        table, gm, ann, bob = self.table, self.gm, self.ann, self.bob
        await gm.do("gm turn", character="everyone")
        await self.cat.do("say", text="*does not look up from the fire* Bells don't ring themselves.")
        await bob.apply("Add to the story", await bob.member.send(table.channel, "Then someone is *paid* to ring it."))
        assert self.scout in table.awaited and self.loner not in table.awaited
        says(text_of(gm.dm.messages()[-1]), self.loner, "has posted", "paid")
        assert "Catch up" in labels_of(table.public()[-1])
        assert not ann.dm.messages()
        await self.until(9)
        says(ann.dm.screen(), "waiting for you")
        await ann.say("*darws her hood up*\nI'll take the quay. Who's coming?")
        assert not table.awaited
        await ann.apply("Edit post", table.find("darws"))
        await ann.fill(text="*draws her hood up*\nI'll take the quay. Who's coming?")
        says(text_of(table.find("her hood")), "draws", "edited")

    async def whisper(self):
        await self.ann.do("whisper", text="Was my brother aboard when the bell sank?")
        gm = self.gm.dm
        await gm.press("Reply to")
        await gm.fill(text="He was. You still have his *signet*.")
        says(text_of(self.ann.dm.messages()[-1]), "signet")

    async def split(self):
        table = self.table
        await self.until(20)
        self.quay = await thread_under(table)
        self.crypt = await thread_under(table, discord.ChannelType.private_thread)
        for outsider in (self.ann, self.cat, table.dev):
            table.env.backend.remove_thread_member(self.crypt.id, outsider.id)
        above, below = self.gm.at(self.quay), self.gm.at(self.crypt)
        await above.do("scene start", name="The quay", who=f"{self.scout} and {self.sleeper}")
        await below.do("scene start", name="The crypt", who=self.loner)
        await above.do("narrate", text="A wet rope runs from the last bollard into the sea. It is *moving*.")
        await below.do("narrate", text="One candle burns among the tombs, beside an open book.")
        await below.do("handout add", title="The account book", text=LEDGER)
        await below.do("handout give", title="The account book", character="everyone")
        await self.bob.at(self.crypt).do("say", text="*tears out the page* So it was ||Orrin|| all along.")

    async def haul(self):
        """Ann answers a test, and Cat misses her first deadline."""
        above, ann = self.gm.at(self.quay), self.ann
        if self.system == "delta":
            await above.do("check", character="everyone", task="Haul in the rope", difficulty="4")
            await ann.say("5 climbing")
        else:
            await above.do("gm ask", character="everyone", stat="DEX")
            await ann.at(self.quay).do("roll", stat="DEX", die="escalation", action="Haul in the rope")
        await self.table.wait(DAY + HOUR)
        await above.do("narrate", text="Up comes a clapper wrapped in sacking. Behind you, a boathook scrapes.")

    async def strike(self, player, thread, foe, words):
        await player.at(thread).do("say", text=words)
        if self.system == "delta":
            await player.at(thread).do("plan", target=foe)
        else:
            await player.at(thread).do("roll", stat="STR", target=foe, die="escalation")

    async def fight(self):
        """Both fights are on at once, and Cat misses her second deadline."""
        table = self.table
        above, below = self.gm.at(self.quay), self.gm.at(self.crypt)
        foe = {"template": "Thug"} if self.system == "delta" else {"hp": 12}
        await above.do("npc add", name="Wrecker", **foe)
        await below.do("npc add", name="Sexton", **foe)
        await below.do("say", character="Sexton", text="That page is **church property**.")
        for gm in (above, below):
            await gm.do("combat start")
        status = await self.gm.do("game status")
        says(status, "The quay", "Round 1", "Wrecker")
        says(status, "The crypt", "Round 1", "Sexton")
        says(table.tracker, "The quay", "Wrecker", "Out of sight", self.loner)
        await self.until(12)
        says(await self.ann.do("tables"), "The Drowned Bell", "waiting for you")
        await self.strike(self.ann, self.quay, "Wrecker", "*swings the clapper at his knees*")
        await self.strike(self.bob, self.crypt, "Sexton", "*kicks over the candle and charges*")
        await self.until(22)
        await self.strike(self.bob, self.crypt, "Sexton", "Who pays you? **Say it.**")
        says(self.cat.dm.screen(), "marked away")
        await self.until(12)
        says(await self.ann.at(self.quay).press("Catch up"), "Wrecker")
        await self.strike(self.ann, self.quay, "Wrecker", "*shoves him towards the edge* Can you swim?")
        for gm in (above, below):
            await gm.do("combat end")
            if offers(gm, "Confirm"):
                await gm.press("Confirm")
        await above.do("narrate", text="The boathook sinks in the harbour, and the quay is quiet.")
        await below.do("narrate", text='The Sexton sags. "Orrin pays me. I only keep the book."')

    async def meet(self):
        gm = self.gm
        await self.until(10)
        await self.until(10)
        await gm.do("scene start", name="The sea wall at dawn", who="everyone")
        await gm.do("narrate", text="The rain has stopped. For the first time in a week, so has the bell.")
        await self.bob.do("say", text="*keeps one hand in his pocket* Nothing down there but bones. You?")
        await self.ann.do("say", text="*drops the clapper at his feet* Liar.")
        await self.until(10)
        await self.cat.dm.press("I am back")
        says(await self.cat.press("Catch up"), "The sea wall", self.sleeper, "Liar")
        assert not [word for word in ("Out of sight", "The quay", "away") if word in self.table.tracker]
        await gm.do("session end")


async def recap_of(player):
    await player.press("Recap")
    return download(player)[1].decode()


@pytest.mark.parametrize("system", PARTIES)
async def test_a_party_splits_fights_twice_and_meets_again_and_each_recap_tells_what_its_reader_knows(table, system):
    week = Week(table, system)
    began = table.env.now()
    for step in (week.gather, week.take_turns, week.whisper, week.split, week.haul, week.fight, week.meet):
        await step()
    assert table.env.now() - began > timedelta(days=7)

    for player in table.people[:4]:
        story = await recap_of(player)
        says(story, "The Eel and Lantern", "paid", "draws her hood", "The quay", "Wrecker", "The sea wall", "Liar")
        assert "darws" not in story
        seen = story + await player.do("log") + player.screen() + player.at(week.quay).screen() + player.dm.screen()
        if player in (table.gm, table.bob):
            says(story, "The crypt", "One candle", "Lamp oil    40 s", "church property", "The sea wall")
        else:
            assert not [word for word in CRYPT if word in seen]
        if player not in (table.gm, table.ann):
            assert not [word for word in WHISPERED if word in seen]
