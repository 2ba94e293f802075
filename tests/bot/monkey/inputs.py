"""What a monkey types, picks and uploads: most often something plausible, and now and then something awkward."""

from io import BytesIO
from math import inf

import discord
from PIL import Image

from rules.packs.library import built_in
from tests.bot import tree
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
    "who": ["everyone", "everyone", "NPCs", "Goblin", "Brute", "Wren", "Sable"],
    "zone": ["Berlin", "UTC+2"],
    "quiet": ["22-8", "none"],
    "until": ["3 days", "Monday", "back"],
    **dict.fromkeys(["ap", "hp", "count", "levels", "cash", "amount", "distance", "extra"], ("1", "2", "3")),
}
DIRECT = ["3", "2 brawling", "locks 4", "bid 1 AP with fire", "hello", "1.5"]
PACKS = {"escalation": VAULT, "delta": BELFRY}
PROSE = {"text", "about", "success", "failure", "fact", "event"}
VEILED = "||veiled||"
"""A spoiler, which is live where an option or a field is prose."""


def _picture():
    data = BytesIO()
    Image.new("RGB", (40, 30), "teal").save(data, "PNG")
    return data.getvalue()


class Inputs:
    def __init__(self, random, system, people):
        self.random, self._system, self._people = random, system, people
        self.files = [("notes.txt", b"Sailor 2\n  Knots 3"), ("a.json", b"{}"), ("a.gz", b"\xff\x00")]
        """These, and whatever the bot has handed out."""
        self.files.append(("doubtful.txt", b"Sailor 2\n  Knots 3 or so\n  Ropes\nSTR (1)"))
        self._pack = "pack.toml", PACKS[system].encode()
        self._picture = "face.png", _picture()

    def often(self, odds):
        return self.random.random() < odds

    def pack(self):
        """The options of a command that takes one."""
        if self.often(0.5):
            return {"file": self._pack}
        return {"name": self.random.choice(built_in(self._system)).title}

    def direct_message(self):
        """It may be taken as a post or a whisper, which are prose."""
        text = self.random.choice(AWKWARD if self.often(0.3) else DIRECT)
        return text.replace("||x||", VEILED)[:2000]

    def text(self, name):
        text = self.random.choice(AWKWARD if self.often(0.15) else PLAUSIBLE.get(name, NAMES))
        return text.replace("||x||", VEILED) if name in PROSE else text

    def _file(self, name):
        if self.often(0.2):
            return self.random.choice([*self.files, self._pack, self._picture])
        if name != "file":
            return self._picture
        return self.random.choice([self._pack, self.random.choice(self.files)])

    async def option(self, player, command, option, filled):
        name, kind, random = option["name"], option["type"], self.random
        if option.get("choices"):
            return random.choice(option["choices"])["value"]
        if option.get("autocomplete") and self.often(0.9):
            typed = self.text(name)[:100] if self.often(0.1) else ""
            if offered := await player.suggestions(command, name, typed, **filled):
                return random.choice(offered)
        if kind == tree.INTEGER:
            number = random.choice(EXTREMES) if self.often(0.15) else random.randint(-9 * (name == "change") + 1, 3)
            return min(max(number, option.get("min_value", -inf)), option.get("max_value", inf))
        if kind == tree.ATTACHMENT:
            return self._file(name)
        others = {tree.BOOLEAN: [True, False], tree.USER: [each.member for each in self._people]}
        return random.choice(others[kind]) if kind in others else self.text(name)

    def answers(self, modal):
        """For some of a form's fields, and for every one that needs it."""
        values = {}
        for control in (label["component"] for label in modal["components"]):
            name = control["custom_id"]
            if control["type"] == discord.ComponentType.file_upload.value:
                if control["required"] or self.often(0.5):
                    values[name] = [self._file(name)]
            elif "options" in control:
                if control["required"] or self.often(0.5):
                    values[name] = self.random.choice(control["options"])["value"]
            elif self.often(0.3) or (control["required"] and not control.get("value")):
                values[name] = self.text(name)[: control["max_length"]]
        return values
