"""Ways to the controls that lie too far off for the monkey to come across, by the action or command at the end of each.

The table may be in any state, so a step may be refused, or find nothing to press and be skipped.
"""

from dataclasses import dataclass, field


@dataclass
class Step:
    who: str
    """The GM or a player, as "gm" or "player"."""
    what: str
    """A command with its slash, or the action of a control to press."""
    options: dict = field(default_factory=dict)
    """The monkey chooses the value of any that is None."""


def gm(what, **options):
    return Step("gm", what, options)


def player(what, **options):
    return Step("player", what, options)


PARTY = {"escalation": ["Brannoch", "Sable"], "delta": ["Wren", "Maren", "Sergeant Ito", "Fen", "Brother Aldous"]}
DOUBTFUL = {"delta": {"skills": "Bite 2/4"}, "escalation": {"stats": "STR (1), CON 2"}}
FILES = {"delta": ("Quill.txt", b"Sailor 2/4"), "escalation": ("Quill.txt", b"STR (1), CON 2")}
TOO_GOOD = "Ahab.txt", b"Whaler 9"
PREP_CONTROLS = ["write", "test", "terms", "fight", "deed", "way", "npc", "ending", "first", "remove"]
HALL = """
title = "Hall"
game = "GAME"
npc = [{ name = "Rat" }]
scene = [{ name = "Hall" }, { name = "Yard", cast = "Rat", test = [{ name = "Lift", skills = "STR" }] }]
"""


def _of_both(system):
    doubted = [gm("/npc add", name="Bear", **DOUBTFUL[system])]
    uploaded = [player("/character import", file=FILES[system])]
    noted = [gm("/gm note", character="everyone", text=text) for text in ("Soaked", "Hungry")]
    story = [gm("/gm panel"), gm("story")]
    drawn = f'title = "Lots"\ngame = "{system}"\ndraw = [{{ name = "thief", values = ["Cook", "Vicar"] }}]'
    clock = [gm("/clock add", name="Tide", segments=4), *story]
    loaded = [gm("/pack load", file=("hall.toml", HALL.replace("GAME", system).encode())), gm("confirm")]
    scenes = [*loaded, gm("/scene prepare", name="Yard")]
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
    }


def _of_escalation():
    asked = [player("/roll", stat=None), player("/character edit", stats="WIS 2, CON -1"), player("propose")]
    house_rule = [gm("/game settings", name="hero-points", value="4"), gm("/pack show")]
    return {
        "allow": asked,
        "decline-edit": asked,
        "fix": [player("/character edit", stats="DEX 99")],
        "pack-adopt": house_rule,
    }


def _of_delta():
    offered = [player("/character import", file=TOO_GOOD, name=None), player("offer")]
    reskilled = [player("/character edit", combat_skill=None)]
    checked = [gm("/check", character="everyone", task="Climb", difficulty="9")]
    guided = [player("/game status"), player("another"), player("guide")]
    return {
        "accept": offered,
        "decline-offer": offered,
        "refuse-skill": [*reskilled, gm("/gm panel")],
        "/combat refuse": [*reskilled, *(gm("/combat refuse", character=name) for name in PARTY["delta"])],
        "fits": [*checked, gm("/gm panel")],
        "/gm extend": [gm("/game settings", name="deadline", value="1h"), *checked],
        "disallow": [*checked, player("/bid", ap=1, skill=None), gm("/gm resolve"), gm("confirm"), gm("skills-used")],
        "guide-write": guided,
        "guide-finish": [*guided, player("guide-add"), player("guide-step"), player("guide-step")],
    }


ERRANDS = {"escalation": _of_both("escalation") | _of_escalation(), "delta": _of_both("delta") | _of_delta()}
