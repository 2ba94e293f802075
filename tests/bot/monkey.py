"""People who use whatever Discord offers them, at random. The table checks every interaction as it is made."""

import logging
import re
from collections import Counter, defaultdict
from io import BytesIO
from math import inf
from random import Random
from typing import NamedTuple

import discord
from PIL import Image

from bot.games.tutorials import OLD_STORY
from bot.moves.rows import records_of
from bot.ui import Colour
from bot.ui.controls import parse
from rules.campaign.views import settings_view, table_view
from rules.packs.library import built_in
from tests.bot import tree
from tests.bot.errands import ERRANDS, PARTY
from tests.bot.play.screens import thread_under
from tests.bot.table import controls_of, labels_of, text_of
from tests.rules.packs.samples import BELFRY, VAULT

AWKWARD = [
    "```py",
    "@everyone",
    "||x|| <@&1>",
    "[a](https://a.example) [b](c)",
    "**_~\\",
    "# {0} %s {who}",
    "d1:0:you~",
    "*" * 40,
    "𝔸🐉" * 20,
    "_" * 200,
    "|" * 1000,
    "x " * 2999 + "x",
    "\u200b",
    "\u202eeveryone",
    "everyone",
    ",",
    "0",
    "-1",
    "²",
    "٣",
    "1e9",
    "NaN",
    "9" * 30,
]
EXTREMES = [0, -1, 15, 16, 50, 100, 10**6, 2**53 - 1, 1 - 2**53]
NAMES = ["Dan", "Daniel", "Guard", "Goblin", "door", "north", "the old lock"]
PLAUSIBLE = {
    "stats": ["STR +2, DEX 1, CHA -1", "WIS 3", "STR (1), CON 2"],
    "skills": [
        "Sailor 2 > Brawling 4, Knots 3",
        "Magic 2 > Fire 4; Thug 2",
        "[a](b) 2 > ||x|| 3, @everyone 1",
        "Locks, Sword",
    ],
    "change": ["-2", "1"],
    "difficulty": ["4", "10", "14", "difficult"],
    "value": ["1", "5", "12"],
    "segments": ["2", "4"],
    "time": ["10m", "2 days"],
    "until": ["3 days", "Monday", "back"],
    **dict.fromkeys(["ap", "hp", "count", "levels", "cash", "amount", "distance", "extra"], ("1", "2", "3")),
}
DIRECT = ["3", "2 brawling", "locks 4", "bid 1 AP with fire", "hello", "1.5"]

# Everything else weighs 1. What closes or empties a table is rare, so that play gets somewhere.
WEIGHTS = {
    **dict.fromkeys(["check", "contest", "bid", "luck", "combat start", "combat end", "plan", "roll", "undo"], 3),
    **dict.fromkeys(["gm roll", "gm ask", "gm resolve", "npc add", "game settings"], 3),
    **dict.fromkeys(["game end", "game delete", "game leave", "game gm transfer", "privacy erase", "tutorial"], 0.2),
}
CURIOSITY = 20
"""How much likelier a command or an action is until it has worked. Each refusal takes some of that away."""
# Kinds of event that a game must reach, and commands that tend to lead there.
GOALS = {
    "escalation": {
        "rolled": ["roll"],
        "asked": ["gm ask"],
        "die_set": ["gm deescalate"],
        "struck": ["combat start", "roll"],
        "undone": ["undo"],
    },
    "delta": {
        "lucky": ["combat end", "check", "bid", "luck"],
        "contested": ["combat end", "gm resolve", "contest", "gm resolve"],
        "attacked": ["combat start", "plan", "gm resolve"],
        "fell": ["combat start", "plan", "gm resolve"],
        "undone": ["undo"],
    },
}
SECRET_OPTIONS = {"ap", "skill", "skills", "stats", "difficulty", "rung", "memory", "target", "text", "luck", "hidden"}
SPOKEN = {"say", "narrate", "roll", "gm roll"}
"""Their text, or their target, is for the whole table."""
FOES = {"escalation": {"name": "Brute"}, "delta": {"name": "Goblin", "hp": 2}}
HOUSE_RULES = {"deadline": "1h", "reveal": "outcome", "counter-attacks": "on", "dice": "1d6", "foes": "cunning"}
PACKS = {"escalation": VAULT, "delta": BELFRY}
ANSWERS = {"confirm", "meant", "there", "as-read", "import-as-read", "propose", "offer"}
"""A message with one of these has a refusal's colour, but only asks something."""
THREADS = [discord.ChannelType.public_thread, discord.ChannelType.private_thread]
PROSE = {"text", "about", "success", "failure", "fact", "event"}
VEILED = "||veiled||"
"""A spoiler, which is live where an option or a field is prose."""
LIVE_MARKUP = re.compile(r"```py|\|\||(?<!\\)(?:\]\(|@everyone|<@&)|\bNone\b")


def _picture():
    data = BytesIO()
    Image.new("RGB", (40, 30), "teal").save(data, "PNG")
    return data.getvalue()


def _answers(player):
    return [each for each in [player.last.response, *player.last.followups] if each]


def _action_of(identifier):
    _game, route = parse(identifier)
    return route.unpaged()[0].and_scene()[0].action


def _was_refused(player):
    answers = [each for each in _answers(player) if each.ephemeral]
    if any(control.action in ANSWERS for control in _controls_on(answers)):
        return False
    return any(embed.colour.value in (Colour.MIXED, Colour.BAD) for each in answers for embed in each.embeds)


def _controls_on(messages):
    return [Control(message, *control) for message in messages for control in controls_of(message)]


class Control(NamedTuple):
    message: object
    label: str
    identifier: str
    value: str | None

    @property
    def action(self):
        return _action_of(self.value or self.identifier)


class Experience:
    """Commands, each with its slash, and actions. One monkey hands it on to the next, who then tries other things."""

    def __init__(self):
        self.tried = Counter()
        self.worked = set()
        self.leads_to = defaultdict(set)
        """The actions that each has been seen to offer."""

    def note(self, name, player):
        self.tried[name] += 1
        self.leads_to[name].update(control.action for control in _controls_on(_answers(player)))
        if not _was_refused(player):
            self.worked.add(name)

    def _novelty(self, name):
        return 0 if name in self.worked else CURIOSITY / (1 + self.tried[name])

    def appeal(self, name):
        """A way to something new is half as good as the thing."""
        beyond = max(map(self._novelty, self.leads_to[name]), default=0)
        return 1 + max(self._novelty(name), beyond / 2)


class Monkey:
    """At a table with a GM."""

    adventure = False
    deeds = {"command": 40, "card": 30, "panel": 10, "old": 8, "direct": 6, "wait": 3, "restart": 2}
    deeds |= {"errand": 10, "explore": 6, "elsewhere": 2, "thread": 3, "split": 3, "post": 3}

    def __init__(self, table, system, seed, experience):
        self.table, self.system, self.random = table, system, Random(seed)
        self.people = [*table.people[:4], table.manager()]
        self.commands = tree.commands(table.env.bot)
        self.files = [("notes.txt", b"Sailor 2\n  Knots 3"), ("a.json", b"{}"), ("a.gz", b"\xff\x00")]
        self.files.append(("doubtful.txt", b"Sailor 2\n  Knots 3 or so\n  Ropes\nSTR (1)"))
        self.pack = "pack.toml", PACKS[system].encode()
        self.picture = "face.png", _picture()
        self.forms, self.game, self.settings = [], None, {}
        self.reached = Counter()
        """Kinds of event, and the things that the monkey did."""
        self.experience = experience
        self.thread = None
        self.trail = []
        self._read = Counter()
        # A control that is not understood is only a warning, and so is an answer that Discord turns down.
        table.errors.setLevel(logging.WARNING)

    def _often(self, odds):
        return self.random.random() < odds

    def _note(self, what, *details):
        self.reached[what] += 1
        self.trail.append(f"{what} {' '.join(map(str, details))}"[:300])

    async def look(self):
        """The channel's game as anyone may see it, if there is one. Its new events are counted."""
        journal = self.table.env.bot.store.journal
        for saved in await journal.in_channel(self.table.channel.id):
            for line in await journal.since(saved.id, self._read[saved.id] + 1):
                self.reached.update(record.kind for record in records_of(line))
            self._read[saved.id] = saved.seq
            views = self.table.env.bot.catalogue.views(saved, None)
            self.settings = {setting.name: setting.value for setting in views.get(settings_view)}
            return views.get(table_view)
        return None

    async def begin(self):
        await self.table.start(self.system, *self.random.sample(PARTY[self.system], 2))
        await self.table.gm.do("npc add", **FOES[self.system], count=2)
        await self.table.gm.do("pack load", **self._a_pack())
        for name, value in HOUSE_RULES.items():
            if self._often(0.4):
                await self.table.gm.do("game settings", name=name, value=value)

    def _a_pack(self):
        """The options of a command that takes one."""
        if self._often(0.5):
            return {"file": self.pack}
        return {"name": self.random.choice(built_in(self.system)).title}

    def _is_astray(self, game):
        """Whether the channel's game is not of the kind that this monkey came to play."""
        return game.system != self.system or game.gm_leads == self.adventure

    def _is_idle(self, game):
        return game.ended or game.story_over or not game.in_session or not self._in_charge(game)

    def _in_charge(self, game):
        return [each for each in self.people if each.member.name in [*game.gms, game.host]]

    async def step(self):
        game = self.game = await self.look()
        if not game or ((self._is_astray(game) or self._is_idle(game)) and self._often(0.3)):
            await self.reopen()
            return
        # With nobody here, an adventure waits for someone to join or come back.
        has_a_party = any(not who.npc and not who.away for who in game.figures)
        if has_a_party and not game.gm_leads and not self._is_idle(game):
            assert game.cards, "The adventure waits for nothing, and so cannot go on."
        gms = self._in_charge(game) or self.people
        player = self.random.choice(self.random.choices([gms, self.people[1:3], self.people], [3, 5, 1])[0])
        gm = self.random.choice(gms)
        if self.thread and self._often(0.3):
            self._note("in a thread")
            player = player.at(self.thread)
            gm = gm.at(self.thread)
        deeds = {getattr(self, f"_{name}"): weight for name, weight in self.deeds.items()}
        if self.goals():
            deeds[self._pursue] = 15
        await self.random.choices(list(deeds), list(deeds.values()))[0](player, gm)

    def goals(self):
        return [goal for goal in GOALS[self.system] if goal not in self.reached]

    async def _pursue(self, player, gm):
        if "lucky" in self.goals() and self.settings.get("dice") == "2d6":
            await gm.do("game settings", name="dice", value="off")  # With 2d6 there is no luck.
        if self.goals()[0] == "contested":
            await self._stage_a_contest(gm)
        if self.goals()[0] == "fell":
            await self._fell_someone(gm)
        for name in GOALS[self.system][self.goals()[0]]:
            await self._do(gm if name in ("contest", "undo") else player, gm, name, extras=0)

    async def _stage_a_contest(self, gm):
        """A quiet player sits a contest out, so the GM sees to it that one is played."""
        first, second = (f"{name} {len(self.trail)}" for name in ("Wrestler", "Challenger"))
        for name in (first, second):
            await gm.do("npc add", name=name, skills="Wrestling 2")
        await gm.do("contest", character=first, opponent=second)
        await gm.do("gm resolve")
        await self._confirm(gm)

    async def _fell_someone(self, gm):
        """Random plans can trade blows for a very long time, so the GM sees to it that a fighter falls."""
        name = f"Straw man {len(self.trail)}"
        await gm.do("npc add", name=name, hp=1)
        await gm.do("combat add", character=name)
        await gm.do("gm hp", character=name, change=-1)

    def _text(self, name):
        text = self.random.choice(AWKWARD if self._often(0.15) else PLAUSIBLE.get(name, NAMES))
        return text.replace("||x||", VEILED) if name in PROSE else text

    def _file(self, name):
        if self._often(0.2):
            return self.random.choice([*self.files, self.pack, self.picture])
        if name != "file":
            return self.picture
        return self.random.choice([self.pack, self.random.choice(self.files)])

    async def _value(self, player, command, option, filled):
        name, kind, random = option["name"], option["type"], self.random
        if option.get("choices"):
            return random.choice(option["choices"])["value"]
        if option.get("autocomplete") and self._often(0.9):
            typed = self._text(name)[:100] if self._often(0.1) else ""
            if offered := await player.suggestions(command, name, typed, **filled):
                return random.choice(offered)
        if kind == tree.INTEGER:
            number = random.choice(EXTREMES) if self._often(0.15) else random.randint(-9 * (name == "change") + 1, 3)
            return min(max(number, option.get("min_value", -inf)), option.get("max_value", inf))
        if kind == tree.ATTACHMENT:
            return self._file(name)
        others = {tree.BOOLEAN: [True, False], tree.USER: [each.member for each in self.people]}
        return random.choice(others[kind]) if kind in others else self._text(name)

    def _weight(self, name):
        other = "Delta" if self.system == "escalation" else "Escalation"
        foreign = self.commands[name]["description"].startswith(other) or (other == "Delta" and name.startswith("gear"))
        return 0.1 if foreign else WEIGHTS.get(name, 1) * self.experience.appeal(f"/{name}")

    async def _command(self, player, gm):
        names = [name for name, each in self.commands.items() if player.channel or each["dm"]]
        name = self.random.choices(names, list(map(self._weight, names)))[0]
        await self._do(player, gm, name, extras=0.8 if name == "game settings" else 0.3)

    async def _do(self, player, gm, name, extras):
        command, options = self.commands[name], {}
        if player.channel and (name.startswith(("gm", "undo")) or "GM" in command["description"]) and self._often(0.9):
            player = gm
        for key, option in command["options"].items():
            if option.get("required") or self._often(extras):
                options[key] = await self._value(player, name, option, options)
        await self._send(player, name, options)
        await self._go_on(player)

    async def _send(self, player, name, options):
        self._note("command", player.member.name, name, options)
        await player.do(name, **options)
        self.experience.note(f"/{name}", player)
        secret = SECRET_OPTIONS & options.keys() and name not in SPOKEN
        if secret or "(hidden" in str(options):
            assert player.last.modal or player.last.response.ephemeral

    async def _press(self, player, messages):
        """Whether there was anything to press. Coloured buttons lead onward, and are likelier."""
        controls = _controls_on(messages)
        if not controls:
            return False
        rows = [row["components"] for message in messages for row in message.components]
        odds = {
            each["custom_id"]: 2 / len(each["options"]) if "options" in each else 1 if each["style"] == 2 else 5
            for row in rows
            for each in row
        }
        weights = [odds[each.identifier] * self.experience.appeal(each.action) for each in controls]
        await self._use(player, self.random.choices(controls, weights)[0])
        return True

    async def _use(self, player, control):
        message, label, identifier, value = control
        self._note("option" if value else "button", player.member.name, label, value or identifier)
        assert OLD_STORY not in await player.use(message, identifier, value)
        self.experience.note(control.action, player)
        if control.action in ("fix", "misread") and player.last.modal:
            # These run the action that opens the form, which may be on no control of its own.
            self.experience.note(_action_of(player.last.modal["custom_id"]).removesuffix("!"), player)

    async def _fill(self, player, form, **given):
        values = {}
        for control in (label["component"] for label in form.modal["components"]):
            name = control["custom_id"]
            if control["type"] == discord.ComponentType.file_upload.value:
                if control["required"] or self._often(0.5):
                    values[name] = [self._file(name)]
            elif "options" in control:
                if control["required"] or self._often(0.5):
                    values[name] = self.random.choice(control["options"])["value"]
            elif self._often(0.3) or (control["required"] and not control.get("value")):
                values[name] = self._text(name)[: control["max_length"]]
        values |= given
        self._note("form", player.member.name, form.modal["custom_id"], values)
        await player.fill(form, **values)
        self.experience.note(_action_of(form.modal["custom_id"]), player)

    async def _go_on(self, player):
        """Follow an answer for a while, as someone who is trying to get something done."""
        while True:
            answers = _answers(player)
            self.files += [(file.filename, self.table.contents(file)) for each in answers for file in each.attachments]
            self._check_text(player)
            if player.last.modal and self._often(0.15):
                return self.forms.append((player, player.last))
            if player.last.modal:
                await self._fill(player, player.last)
            elif not self._often(0.75) or not await self._press(player, [each for each in answers if each.ephemeral]):
                return None

    def _check_text(self, player):
        for embed in (embed for message in player.recent(4) for embed in message.embeds):
            described = (embed.description or "").replace(VEILED, "")
            assert not LIVE_MARKUP.search(f"{embed.title or ''}\n{described}"), embed.to_dict()

    async def _card(self, player, gm):
        """One of the newest cards, most often by someone whom it names."""
        cards = [each for each in player.recent(30) if not each.ephemeral][-self.random.randint(1, 2) :]
        told = "".join(map(text_of, cards))
        players = {who.player for who in self.game.figures if who.name in told}
        named = [each for each in self.people if each.member.name in players]
        if player.channel and named and self._often(0.6):
            player = self.random.choice(named).at(player.channel)
        if await self._press(player, cards):
            await self._go_on(player)

    async def _panel(self, player, gm):
        """Most controls lie a few presses behind one of these."""
        person, name = self.random.choice([(gm, "gm panel"), (gm, "gm panel"), (player, "game status")])
        await self._do(person, person, name, extras=0)

    async def _old(self, player, gm):
        """A form that was left open, or any message at all."""
        if self.forms and self._often(0.3):
            player, form = self.forms.pop(0)
            await self._fill(player, form)
            await self._go_on(player)
        elif (seen := player.recent()) and await self._press(player, [self.random.choice(seen)]):
            await self._go_on(player)

    async def _post(self, player, gm):
        """Write something, in character or as an ordinary message, and use a message's commands on it or another."""
        writer = self.random.choice([player, gm])
        text = self._text("text")[:2000]
        self._note("post", writer.member.name, text)
        if self._often(0.5):
            await self._send(writer, "narrate" if writer is gm else "say", {"text": text})
        else:
            await writer.member.send(writer.channel, text)
        for command in ("Add to the story", "Edit post"):
            person = writer if self._often(0.8) else gm
            if seen := [each for each in person.recent(3) if not each.ephemeral]:
                message = seen[-1] if self._often(0.8) else seen[0]
                await person.apply(command, message)
                await self._go_on(person)

    async def _explore(self, player, gm):
        """Whatever has been tried least, of all that is on some screens and has never worked."""
        found = [
            (person, control)
            for person in (player, player.dm, gm)
            for control in _controls_on(person.recent(8))
            if control.action not in self.experience.worked
        ]
        if found:
            self.random.shuffle(found)
            person, control = min(found, key=lambda each: self.experience.tried[each[1].action])
            await self._use(person, control)
            await self._go_on(person)

    async def _errand(self, player, gm):
        errands = ERRANDS[self.system]
        (goal,) = self.random.choices(list(errands), list(map(self.experience.appeal, errands)))
        player = self.random.choice(self.people[1:3]).at(player.channel)
        people = {"gm": gm, "player": player}
        for step in errands[goal]:
            person = people[step.who]
            if step.what.startswith("/"):
                name = step.what[1:]
                await self._send(person, name, await self._filled_in(person, name, step.options))
            else:
                await self._press_action(person, step.what)
        if goal.startswith("/"):
            await self._do(gm, gm, goal[1:], extras=0)
            return
        for person in (gm, player):
            if await self._press_action(person, goal):
                await self._go_on(person)
                return

    async def _filled_in(self, player, name, options):
        filled = dict(options)
        for key, value in options.items():
            if value is None:
                filled[key] = await self._value(player, name, self.commands[name]["options"][key], {})
        return filled

    async def _press_action(self, player, action):
        """Whether the newest messages offered it."""
        controls = [each for each in _controls_on(player.recent(3)) if each.action == action]
        if controls:
            await self._use(player, self.random.choice(controls))
        return bool(controls)

    async def _elsewhere(self, player, gm):
        """A channel with no game offers ways to start one, and to import this one."""
        self._note("elsewhere")
        channel = self.table.guild.create_text_channel("annex")
        if self._often(0.5):
            await self._do(player.at(channel), gm, "help", extras=0)
            return
        await self._do(gm, gm, "game export", extras=0)
        exported = self.files[-1]
        visitor = player.at(channel)
        await self._send(visitor, "game status", {})
        if await self._press_action(visitor, "game-file"):
            await self._fill(visitor, visitor.last, file=[exported])
            await self._go_on(visitor)

    async def _thread(self, player, gm):
        """Open one under the table's channel, or now and then delete it with whatever waits there."""
        if self.thread is None:
            self._note("thread")
            self.thread = await thread_under(self.table, self.random.choice(THREADS))
            self.table.env.backend.add_thread_member(self.thread.id, self.people[-1].id)
        elif await self.table.env.bot.store.journal.in_channel(self.thread.id):
            self.thread = None  # It has a game of its own now, and so is no longer this table.
        elif self._often(0.3):
            self._note("thread deleted")
            self.table.env.backend.delete_channel(self.thread.id)
            self.forms = [(person, form) for person, form in self.forms if person.channel is not self.thread]
            self.thread = None
            await self.table.wait(1)

    async def _split(self, player, gm):
        """Take one of the party to a scene in the thread."""
        if self.thread is None:
            await self._thread(player, gm)
        if pcs := [who.name for who in self.game.figures if not who.npc]:
            gm = gm.at(self.thread)
            await self._send(gm, "scene start", {"name": self._text("name"), "who": self.random.choice(pcs)})
            await self._go_on(gm)

    async def _direct(self, player, gm):
        if self._often(0.5):
            return await self._command(player.dm, gm)
        text = self.random.choice(AWKWARD if self._often(0.3) else DIRECT)[:2000]
        self._note("direct", player.member.name, text)
        await player.say(text)
        return await self._card(player.dm, gm)

    async def _wait(self, player, gm):
        seconds = self.random.choice([60, 2800, 3700, 3700, 8 * 86400])
        self._note("wait", seconds)
        await self.table.wait(seconds)

    async def _restart(self, player, gm):
        self._note("restart")
        await self.table.restart(self.random.choice([0, 4000]))

    async def _confirm(self, player):
        for answer in _answers(player):
            if "Confirm" in labels_of(answer):
                await player.press("Confirm", answer)

    async def _start_afresh(self, game):
        if game and not game.ended:
            keeper = (self._in_charge(game) or self.people)[-1]
            await keeper.do("game end")
            await self._confirm(keeper)
        await self.begin()

    async def reopen(self):
        """From wherever the table stands, the ordinary commands lead back to a game in play."""
        self._note("reopen")
        game = await self.look()
        if not game or self._is_astray(game) or not game.gm_leads:
            await self._start_afresh(game)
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
        await gm.do("scene start", who="everyone")
        await self._confirm(gm)
        for _ in range(len((await self.look()).cards)):
            await gm.do("gm resolve")
        await gm.do("combat end")
        await self._confirm(gm)
        assert not (await self.look()).cards
        before = self.reached["checked"] + self.reached["decided"] + self.reached["rolled"]
        if self.system == "delta":
            await dev.do("character create", name="Newcomer", skills="Novice 1")
            await gm.do("check", character="Newcomer", task="the last test", difficulty="6")
            await dev.do("bid", ap=1, skill="Novice")
        else:
            stat = (await dev.suggestions("roll", "stat"))[0]
            await dev.do("character create", name="Newcomer", stats=f"{stat} +1")
            await dev.do("roll", stat=stat)
        await self.look()
        assert self.reached["checked"] + self.reached["decided"] + self.reached["rolled"] > before


class Adventurer(Monkey):
    """With the bot as the GM. Whoever would be the GM is the host."""

    adventure = True
    deeds = Monkey.deeds | {"command": 20, "card": 60, "errand": 0, "split": 0}

    async def begin(self):
        host = self.table.gm
        await host.do("adventure start", **self._a_pack())
        for player in self.people[: self.random.randint(1, 2)]:
            assert await self._press_action(player, "play-as")
        assert await self._press_action(host, "story-begin")

    def goals(self):
        return [goal for goal in ["chose"] if goal not in self.reached]

    async def _pursue(self, player, gm):
        await self._card(player, gm)

    async def finish(self):
        """The host can take the GM's seat, and the table is then as sound as any other."""
        game = await self.look()
        if not game or self._is_astray(game) or self._is_idle(game):
            await self.reopen()
        (host,) = self._in_charge(await self.look())
        await host.do("game status")
        await host.press("Host")
        await host.press("Take the GM's seat")
        await self._confirm(host)
        await self._give_gwen_a_session()
        await self._seat_a_newcomer()
