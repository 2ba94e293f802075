"""A game at random: who does what next, at a table with a GM or in an adventure."""

import re
from collections import Counter
from random import Random

import discord

from bot.moves.rows import records_of
from bot.table.cards.going_on import TIME_TO_TYPE
from rules.campaign.views import table_view
from tests.bot.monkey.errands import ERRANDS, GOALS, PARTY, in_an_adventure
from tests.bot.monkey.hands import Hands, controls_on
from tests.bot.monkey.inputs import Inputs
from tests.bot.play.screens import thread_under
from tests.bot.table import text_of

# Everything else weighs 1. What closes or empties a table is rare, so that play gets somewhere.
WEIGHTS = {
    **dict.fromkeys(["check", "contest", "bid", "luck", "combat start", "combat end", "plan", "roll", "undo"], 3),
    **dict.fromkeys(["gm roll", "gm ask", "gm resolve", "npc add", "game settings"], 3),
    **dict.fromkeys(["game end", "game delete", "game leave", "game gm transfer", "privacy erase"], 0.2),
}
FOR_A_GM = re.compile(r"^(gm|game gm|combat|undo) |\bGM[:,]")
"""In a command's name and description."""
FOES = {"escalation": {"name": "Brute"}, "delta": {"name": "Goblin", "hp": 2}}
HOUSE_RULES = {"deadline": "1h", "reveal": "outcome", "counter-attacks": "on", "dice": "1d6", "foes": "cunning"}
THREADS = [discord.ChannelType.public_thread, discord.ChannelType.private_thread]


class Monkey:
    """At a table with a GM."""

    adventure = False
    deeds = {"command": 40, "card": 30, "panel": 10, "old": 8, "direct": 6, "wait": 3, "restart": 2}
    deeds |= {"errand": 10, "explore": 6, "elsewhere": 2, "thread": 3, "split": 3, "post": 3, "alone": 2}

    def __init__(self, table, system, seed, experience):
        self.table, self.system, self.experience, self.random = table, system, experience, Random(seed)
        self.people = [*table.people[:4], table.manager()]
        self.inputs = Inputs(self.random, system, self.people)
        self.hands = Hands(table, self.inputs, experience)
        self._often = self.inputs.often
        self.goals = GOALS["adventure" if self.adventure else system]
        self.errands = in_an_adventure(system) if self.adventure else ERRANDS[system]
        self.events = Counter()
        """By kind."""
        self.game = None
        self.thread = None
        self._read = Counter()

    async def play(self, steps):
        """Every deed and every goal once, in any order among this many deeds at random."""
        await self.begin()
        for name, value in HOUSE_RULES.items():
            if self._often(0.4):
                await self.table.gm.do("game settings", name=name, value=value)
        plan = [*self.deeds, *self.goals, *self.random.choices(list(self.deeds), list(self.deeds.values()), k=steps)]
        self.random.shuffle(plan)
        for deed in plan:
            await self.step(deed)
        await self.finish()
        await self.reach_the_goals()

    async def reach_the_goals(self):
        """Whatever the state of the table kept out of reach is done in a new game, where nothing can."""
        for goal, errand in self.goals.items():
            if goal not in self.events:
                await self._start_afresh()
                await self._run(errand, self.table.ann, self.table.gm)
                await self.look()
                assert goal in self.events

    async def look(self):
        """The channel's game as anyone may see it, if there is one. Its new events are counted."""
        journal = self.table.env.bot.store.journal
        for saved in await journal.in_channel(self.table.channel.id):
            for line in await journal.since(saved.id, self._read[saved.id] + 1):
                self.events.update(record.kind for record in records_of(line))
            self._read[saved.id] = saved.seq
            return self.table.env.bot.catalogue.views(saved, None).get(table_view)
        return None

    async def begin(self):
        await self.table.start(self.system, *self.random.sample(PARTY[self.system], 2))
        await self.table.gm.do("npc add", **FOES[self.system], count=2)
        await self.table.gm.do("pack load", **self.inputs.pack())

    def _is_astray(self, game):
        """Whether the channel's game is not of the kind that this monkey came to play."""
        return game.system != self.system or game.gm_leads == self.adventure

    def _is_idle(self, game):
        return game.ended or game.story_over or not game.in_session or not self._in_charge(game)

    def _in_charge(self, game):
        return [each for each in self.people if each.member.name in [*game.gms, game.host]]

    async def step(self, deed):
        game = await self.look()
        if not game or ((self._is_astray(game) or self._is_idle(game)) and self._often(0.3)):
            await self.reopen()
            game = await self.look()
        self.game = game
        # With nobody here, an adventure waits for someone to join or come back.
        has_a_party = any(not who.npc and not who.away for who in game.figures)
        if has_a_party and not game.gm_leads and not self._is_idle(game):
            assert game.cards, "The adventure waits for nothing, and so cannot go on."
        gms = self._in_charge(game) or self.people
        player = self.random.choice(self.random.choices([gms, self.people[1:3], self.people], [3, 5, 1])[0])
        gm = self.random.choice(gms)
        if self.thread and self._often(0.3):
            self.hands.note("in a thread")
            player = player.at(self.thread)
            gm = gm.at(self.thread)
        if deed in self.goals:
            await self._run(self.goals[deed], player, gm)
        else:
            await getattr(self, f"_{deed}")(player, gm)

    # Deeds

    def _weight(self, name):
        other = "Delta" if self.system == "escalation" else "Escalation"
        description = self.hands.commands[name]["description"]
        if description.startswith(other) or (other == "Delta" and name.startswith("gear")):
            return 0.1
        return WEIGHTS.get(name, 1) * (1 + self.experience.appeal(f"/{name}"))

    async def _command(self, player, gm):
        names = [name for name, each in self.hands.commands.items() if player.channel or each["dm"]]
        name = self.random.choices(names, list(map(self._weight, names)))[0]
        await self._do(player, gm, name, extras=0.8 if name == "game settings" else 0.3)

    async def _do(self, player, gm, name, extras=0):
        """Use a command, with these odds of each option that it does not need, and follow its answer."""
        command = self.hands.commands[name]
        if player.channel and FOR_A_GM.search(f"{name} {command['description']}") and self._often(0.9):
            player = gm
        options = [key for key, option in command["options"].items() if option.get("required") or self._often(extras)]
        await self.hands.send(player, name, **dict.fromkeys(options))
        await self.hands.go_on(player)

    async def _card(self, player, gm):
        """One of the newest cards, most often by someone whom it names."""
        cards = [each for each in player.recent(30) if not each.ephemeral][-self.random.randint(1, 2) :]
        told = "".join(map(text_of, cards))
        players = {who.player for who in self.game.figures if who.name in told}
        named = [each for each in self.people if each.member.name in players]
        if player.channel and named and self._often(0.6):
            player = self.random.choice(named).at(player.channel)
        if await self.hands.press_any(player, cards):
            await self.hands.go_on(player)

    async def _panel(self, player, gm):
        """Most controls lie a few presses behind one of these."""
        person, name = self.random.choice([(gm, "gm panel"), (gm, "gm panel"), (player, "game status")])
        await self._do(person, person, name)

    async def _old(self, player, gm):
        """A form that was left open, or any message at all."""
        if self.hands.open_forms and self._often(0.3):
            player, form = self.hands.open_forms.pop(0)
            await self.hands.fill(player, form)
            await self.hands.go_on(player)
        elif (seen := player.recent()) and await self.hands.press_any(player, [self.random.choice(seen)]):
            await self.hands.go_on(player)

    async def _post(self, player, gm):
        """Write something, in character or as an ordinary message, and use a message's commands on it or another."""
        writer = self.random.choice([player, gm])
        text = self.inputs.text("text")[:2000]
        self.hands.note("post", writer.member.name, text)
        if self._often(0.5):
            await self.hands.send(writer, "narrate" if writer is gm else "say", text=text)
        else:
            await writer.member.send(writer.channel, text)
        for command in ("Add to the story", "Edit post"):
            person = writer if self._often(0.8) else gm
            if seen := [each for each in person.recent(3) if not each.ephemeral]:
                message = seen[-1] if self._often(0.8) else seen[0]
                await self.hands.apply(person, command, message)
                await self.hands.go_on(person)

    async def _explore(self, player, gm):
        """Whatever has been tried least, of all that is on some screens and has never worked."""
        found = [
            (person, control)
            for person in (player, player.dm, gm)
            for control in controls_on(person.recent(8))
            if control.action not in self.experience.worked
        ]
        if found:
            self.random.shuffle(found)
            person, control = min(found, key=lambda each: self.experience.tried[each[1].action])
            await self.hands.use(person, control)
            await self.hands.go_on(person)

    async def _errand(self, player, gm):
        (goal,) = self.random.choices(list(self.errands), [1 + self.experience.appeal(each) for each in self.errands])
        player = self.random.choice(self.people[1:3]).at(player.channel)
        await self._run(self.errands[goal], player, gm)
        if goal.startswith("/"):
            await self._do(player, gm, goal[1:])
            return
        for person in (gm, player, player.dm):
            if await self.hands.press_action(person, goal):
                await self.hands.go_on(person)

    async def _run(self, errand, player, gm):
        people = {"gm": gm, "player": player, "direct": player.dm}
        for step in errand:
            await step.take(self.hands, people)

    async def _alone(self, player, gm):
        """Play for a while where nobody else can see: a tutorial, or an adventure in a direct message."""
        player = player.dm
        if self._often(0.3):
            await self._do(player, gm, "tutorial")
        elif self._often(0.5):
            await self.hands.send(player, "adventure start", **self.inputs.pack())
        else:
            await self._do(player, gm, "adventure start")
        for _ in range(5):
            await self._card(player, gm)

    async def _elsewhere(self, player, gm):
        """A channel with no game offers ways to start one, and to import this one."""
        self.hands.note("elsewhere")
        channel = self.table.guild.create_text_channel("annex")
        visitor = player.at(channel)
        if self._often(0.5):
            await self._do(visitor, visitor, self.random.choice(["help", "game start"]))
        else:
            await self._import_the_game(visitor, gm)
        await self._card(visitor, visitor)

    async def _import_the_game(self, visitor, gm):
        await self._do(gm, gm, "game export")
        exported = self.inputs.files[-1]
        await self.hands.send(visitor, "game status")
        if self._often(0.5) and await self.hands.press_action(visitor, "game-file"):
            await self.hands.fill(visitor, visitor.last, file=[exported])
        else:
            await self.hands.send(visitor, "game import", file=exported)
        await self.hands.go_on(visitor)

    async def _thread(self, player, gm):
        """Open one under the table's channel, or now and then delete it with whatever waits there."""
        if self.thread is None:
            self.hands.note("thread")
            self.thread = await thread_under(self.table, self.random.choice(THREADS))
            self.table.env.backend.add_thread_member(self.thread.id, self.people[-1].id)
        elif await self.table.env.bot.store.journal.in_channel(self.thread.id):
            self.thread = None  # It has a game of its own now, and so is no longer this table.
        elif self._often(0.3):
            self.hands.note("thread deleted")
            self.table.env.backend.delete_channel(self.thread.id)
            self.hands.open_forms = [
                (person, form) for person, form in self.hands.open_forms if person.channel is not self.thread
            ]
            self.thread = None
            await self.table.wait(1)

    async def _split(self, player, gm):
        """Take one of the party to a scene in the thread."""
        if self.thread is None:
            await self._thread(player, gm)
        if pcs := [who.name for who in self.game.figures if not who.npc]:
            gm = gm.at(self.thread)
            await self.hands.send(gm, "scene start", name=self.inputs.text("name"), who=self.random.choice(pcs))
            await self.hands.go_on(gm)

    async def _direct(self, player, gm):
        if self._often(0.4):
            await self._command(player.dm, gm)
            return
        await self.hands.say(player, self.inputs.direct_message())
        if self._often(0.2):
            await self.hands.edit_direct_message(player, self.inputs.direct_message())
        await self._card(player.dm, gm)

    async def _wait(self, player, gm):
        seconds = self.random.choice([60, 2800, 3700, 3700, 8 * 86400])
        self.hands.note("wait", seconds)
        await self.table.wait(seconds)

    async def _restart(self, player, gm):
        self.hands.note("restart")
        await self.table.restart(self.random.choice([0, 4000]))

    # Coming back to a game in play

    async def _start_afresh(self):
        game = await self.look()
        if game and not game.ended:
            keeper = (self._in_charge(game) or self.people)[-1]
            await keeper.do("game end")
            await self.hands.confirm(keeper)
        await self.begin()

    async def reopen(self):
        """From wherever the table stands, the ordinary commands lead back to a game in play."""
        self.hands.note("reopen")
        game = await self.look()
        if not game or self._is_astray(game) or not game.gm_leads:
            await self._start_afresh()
        else:
            await self._give_gwen_a_session()

    async def _give_gwen_a_session(self):
        await self.people[-1].do("game gm transfer", user=self.table.gm.member)
        await self.table.gm.do("game resume")
        await self.table.gm.do("session start")
        game = await self.look()
        assert game.in_session and not game.ended and "Gwen" in game.gms

    async def finish(self):
        """The table is not stuck: every wait can be ended, and a newcomer can then make a test."""
        await self.reopen()
        await self._seat_a_newcomer()

    async def _seat_a_newcomer(self):
        gm, dev = self.table.gm, self.table.dev
        await self.table.wait(TIME_TO_TYPE + 1)  # Or the GM is asked whether they have seen the last answer.
        await gm.do("game invite", user=dev.member)
        await gm.do("scene start", who="everyone")
        await self.hands.confirm(gm)
        for _ in range(len((await self.look()).cards)):
            await gm.do("gm resolve")
        await gm.do("combat end")
        await self.hands.confirm(gm)
        assert not (await self.look()).cards
        before = self.events["checked"] + self.events["decided"] + self.events["rolled"]
        if self.system == "delta":
            await dev.do("character create", name="Newcomer", skills="Novice 1")
            await gm.do("check", character="Newcomer", task="the last test", difficulty="6")
            await dev.do("bid", ap=1, skill="Novice")
        else:
            stat = (await dev.suggestions("roll", "stat"))[0]
            await dev.do("character create", name="Newcomer", stats=f"{stat} 0")
            await dev.do("roll", stat=stat)
        await self.look()
        assert self.events["checked"] + self.events["decided"] + self.events["rolled"] > before


class Adventurer(Monkey):
    """With the bot as the GM. Whoever would be the GM is the host."""

    adventure = True
    deeds = Monkey.deeds | {"command": 20, "card": 60, "errand": 1, "split": 1}

    async def begin(self):
        host = self.table.gm
        await host.do("adventure start", **self.inputs.pack())
        for player in self.people[: self.random.randint(1, 2)]:
            assert await self.hands.press_action(player, "play-as")
        assert await self.hands.press_action(host, "story-begin")

    async def finish(self):
        """The host can take the GM's seat, and the table is then as sound as any other."""
        game = await self.look()
        if not game or self._is_astray(game) or self._is_idle(game):
            await self.reopen()
        (host,) = self._in_charge(await self.look())
        await host.do("game status")
        await host.press("Host")
        await host.press("Take the GM's seat")
        await self.hands.confirm(host)
        await self._give_gwen_a_session()
        await self._seat_a_newcomer()
