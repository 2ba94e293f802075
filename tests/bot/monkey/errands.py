"""Ways to the controls that lie too far off for the monkey to come across, by the action or command at the end of each.

The table may be in any state, so a step may be refused, or find nothing to press and be skipped.
"""

from dataclasses import dataclass, field


@dataclass
class Step:
    who: str
    """The GM, a player, or that player in their direct messages: "gm", "player" or "direct"."""
    what: str
    """A command with its slash, the action of a control to press, "!" for the open form, or "says" for a message."""
    options: dict = field(default_factory=dict)
    """A command's that is None takes one of its suggestions. A `user` is named as `who` is."""

    async def take(self, hands, people):
        person, options = people[self.who], dict(self.options)
        if "user" in options:
            options["user"] = people[options["user"]].member
        if self.what.startswith("/"):
            for key in (key for key, value in self.options.items() if value is None):
                options[key] = await hands.suggested(person, self.what[1:], key)
            await hands.send(person, self.what[1:], **options)
        elif self.what == "says":
            await hands.say(person, **options)
            await hands.press_action(person.dm, "meant")
        elif self.what != "!":
            await hands.press_action(person, self.what)
        elif person.last and person.last.modal:
            fields = [label["component"]["custom_id"] for label in person.last.modal["components"]]
            if options.keys() <= set(fields):
                await hands.fill(person, person.last, **options)


def gm(what, /, **options):
    return Step("gm", what, options)


def player(what, /, **options):
    return Step("player", what, options)


def direct(what, /, **options):
    return Step("direct", what, options)


PARTY = {"escalation": ["Brannoch", "Sable"], "delta": ["Wren", "Maren", "Sergeant Ito", "Fen", "Brother Aldous"]}
DOUBTFUL = {"delta": {"skills": "Bite 2/4"}, "escalation": {"stats": "STR (1), CON 2"}}
FILES = {"delta": ("Quill.txt", b"Sailor 2/4"), "escalation": ("Quill.txt", b"STR (1), CON 2")}
SHEETS = {"delta": "Sailor 2", "escalation": "STR +1"}
TOO_GOOD = "Ahab.txt", b"Whaler 9"
PREP_CONTROLS = ["write", "test", "terms", "fight", "deed", "way", "npc", "ending", "first", "remove"]
HALL = """
title = "Hall"
game = "GAME"
npc = [{ name = "Rat" }]
scene = [{ name = "Hall" }, { name = "Yard", cast = "Rat", test = [{ name = "Lift", skills = "STR" }] }]
"""

STROLL = """
title = "Stroll"
game = "GAME"
pc = [{ name = "Ada", sheet = "SHEET" }]
scene = [{ name = "Lane", way = [{ name = "Go home", to = "Home" }] }, { name = "Home", ending = "good" }]
"""

GO_ON = [gm("/gm resolve"), gm("confirm")]
JOINING = [player("/game status"), player("another")]
UNDONE = [gm("/narrate", text="Thunder."), gm("/undo"), gm("confirm")]
CHECKED = [gm("/check", character="everyone", task="Climb", difficulty="14")]
FAILED = [gm("/game settings", name="dice", value="off"), *CHECKED, player("/bid", ap=1, skill=None), *GO_ON]
WRESTLERS = [gm("/npc add", name=name, skills="Wrestling 2") for name in ("Wrestler", "Challenger")]
BRAWL = [gm("/npc add", name="Straw man", hp=1), gm("/combat start", distance=0), gm("confirm")]
SKIRMISH = [gm("/npc add", name="Straw man", stats="STR -1"), gm("/combat start"), gm("confirm")]

GOALS = {
    "escalation": {
        "rolled": [player("/roll", stat=None)],
        "asked": [gm("/gm ask", character="everyone")],
        "die_set": [gm("/gm die", die="trouble", face=3)],
        "struck": [*SKIRMISH, player("/roll", stat=None, target="Straw man"), *GO_ON],
        "undone": UNDONE,
    },
    "delta": {
        "lucky": [*FAILED, player("/luck", ap=1), player("confirm")],
        "contested": [*WRESTLERS, gm("/contest", character="Wrestler", opponent="Challenger"), *GO_ON],
        "attacked": [*BRAWL, player("/plan", target="Straw man"), player("confirm"), *GO_ON],
        "fell": [*BRAWL, gm("/gm hp", character="Straw man", change=-1)],
        "undone": UNDONE,
    },
    "adventure": {"chose": [gm("story-choices"), gm("story-do"), gm("story-vote"), *GO_ON]},
}
"""Kinds of event that every run must have, each with an errand that cannot fail in a new game."""


def _of_both(system):
    doubted = [gm("/npc add", name="Bear", **DOUBTFUL[system])]
    uploaded = [player("/character import", file=FILES[system])]
    noted = [gm("/gm note", character="everyone", text=text) for text in ("Soaked", "Hungry")]
    story = [gm("/gm panel"), gm("story")]
    drawn = f'title = "Lots"\ngame = "{system}"\ndraw = [{{ name = "thief", values = ["Cook", "Vicar"] }}]'
    clock = [gm("/clock add", name="Tide", segments=4), *story]
    loaded = [gm("/pack load", file=("hall.toml", HALL.replace("GAME", system).encode())), gm("confirm")]
    scenes = [*loaded, gm("/scene prepare", name="Yard")]
    sheet = "Pip.txt", SHEETS[system].encode()
    return {
        **dict.fromkeys([f"prep-{form}" for form in PREP_CONTROLS], scenes),
        "prep-title": [gm("/pack show"), gm("prepare")],
        "as-read": doubted,
        "misread": doubted,
        "import-as-read": uploaded,
        "fix-upload": uploaded,
        "clear-note": [*noted, gm("/gm note", character="everyone")],
        "prep-rule": [gm("/gm panel"), gm("prep-scene"), gm("prep-notes"), gm("prep-beat")],
        "pack-draw": [gm("/pack load", file=("lots.toml", drawn.encode())), gm("confirm")],
        "clock": story,
        "tick": clock,
        "put-away": clock,
        "show-clock": [gm("/clock add", name="Doom", segments=4, hidden=True), *story],
        "/scene play": [*loaded, gm("/scene start", name="Yard"), gm("confirm")],
        "character-file!": [*JOINING, player("character-file"), player("!", file=[sheet])],
        "take-on": [gm("/npc add", name="Squire"), gm("/character give", character="Squire", user="player")],
        "say-in": [gm("/gm turn", character="everyone"), direct("says", text="\u200b"), direct("fix")],
    }


def _of_escalation():
    asked = [player("/roll", stat=None), player("/character edit", stats="WIS 2, CON -1"), player("propose")]
    house_rule = [gm("/game settings", name="hero-points", value="4"), gm("/pack show")]
    return {
        "allow": asked,
        "decline-edit": asked,
        "fix": [player("/character edit", stats="DEX 99")],
        "pack-adopt": house_rule,
        "play-npcs": [*SKIRMISH, gm("/gm panel")],
        "join-skirmish": [*SKIRMISH, gm("/npc add", name="Latecomer"), gm("/gm panel")],
        "leave-skirmish": [*SKIRMISH, gm("/gm panel"), gm("npcs")],
        "flee": [*SKIRMISH, player("/roll")],
    }


def _of_delta():
    offered = [player("/character import", file=TOO_GOOD), player("offer")]
    reskilled = [player("/character edit", combat_skill=None)]
    guided = [*JOINING, player("guide")]
    armed = [gm("/gear give", to=name, item="Sword") for name in PARTY["delta"]]
    check_form = [gm("/gm panel"), gm("check")]
    crowded = [gm("/npc add", name=name, count=12) for name in ("Monk", "Nun")]
    champion = gm("/npc add", name="Champion", skills="Athlete 2 > Wrestling 4 > Holds 6")
    challenged = [champion, player("/contest", character=None, opponent="Champion")]
    outmatched = [*challenged, player("/bid", ap=1, skill=None), gm("/bid", ap=6, skill="Holds")]
    removed = [*challenged, gm("/game remove", user="player"), gm("confirm")]
    researched = [gm("/research", character="everyone", topic="Runes", rung="14"), player("/bid", ap=1, skill=None)]
    return {
        "accept": offered,
        "decline-offer": offered,
        "refuse-skill": [*reskilled, gm("/gm panel")],
        "/combat refuse": [*reskilled, *(gm("/combat refuse", character=name) for name in PARTY["delta"])],
        "fits": [*CHECKED, gm("/gm panel")],
        "/gm extend": [gm("/game settings", name="deadline", value="1h"), *CHECKED],
        "disallow": [*CHECKED, player("/bid", ap=1, skill=None), gm("/gm resolve"), gm("confirm"), gm("skills-used")],
        "/gear equip": armed,
        "/gear drop": armed,
        "create-again": [player("/character create", name="Ahab", skills="Whaler 2 > Boats 4 > Harpoon 6 > Aim 7")],
        "check-secret": [*check_form, gm("!", task="Listen", pace="secret")],
        "check-finish": [*crowded, *check_form, gm("!", task="Listen", pace="free-meanwhile")],
        "source": [*researched, *GO_ON, player("let-stand")],
        "another-number": [*FAILED, player("let-stand"), *GO_ON, gm("/undo"), gm("confirm")],
        "resolve-which": [*CHECKED, gm("/gm turn", character="everyone"), gm("/gm panel")],
        "LuckCommands": [*outmatched, player("/luck", ap=1), gm("says", text="2")],
        "unseat": [*removed, gm("/game remove", user="player", readmit=True), player("/game join")],
        "fight-on": [*BRAWL, gm("/gm hp", character="NPCs", change=-50), *GO_ON],
        "guide-write": guided,
        "guide-finish": [*guided, player("guide-add"), player("guide-step"), player("guide-step")],
    }


def in_an_adventure(system):
    """A player finishes one alone, and brings their character to another, where that name is taken."""
    stroll = "stroll.toml", STROLL.replace("GAME", system).replace("SHEET", SHEETS[system]).encode()
    finished = [direct("/game end"), direct("confirm"), direct("/adventure start", file=stroll)]
    finished += [direct("play-as"), direct("story-begin"), direct("story-vote")]
    begun = [gm("/game end"), gm("confirm"), gm("/adventure start", file=stroll), gm("play-as")]
    return {
        "adventure-as": [*finished, direct("/adventure start")],
        "go-on-renamed": [*finished, *begun, player("/game join"), player("go-on-as"), player("fix"), player("!")],
    }


ERRANDS = {
    "escalation": _of_both("escalation") | _of_escalation(),
    "delta": _of_both("delta") | _of_delta(),
}
