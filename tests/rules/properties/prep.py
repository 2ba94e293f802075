"""A pack for random games. All of its names and text carry the mark of whoever loads it."""

from functools import cache

from tests.rules.packs.samples import read

SHARED = """
title = "Prep MARK"
game = "GAME"
draw = [{ name = "Thief MARK", values = ["Cook MARK", "Vicar MARK"] }]
npc = [{ name = "Porter MARK", sheet = "SHEET" }]
handout = [{ title = "Letter MARK", text = "Come MARK" }]
clue = [{ name = "glove MARK", text = "A glove MARK" }]
clock = [{ name = "Tide MARK", segments = 2, hidden = true, full = { text = "Flood MARK", go = "Yard MARK" } }]

[[scene]]
name = "Yard MARK"
way = [{ name = "In MARK", to = "Hall MARK" }]
deed = [{ name = "Wait MARK", outcome = { tick = { "Tide MARK" = 1 }, handouts = "Letter MARK" } }]

[[scene]]
name = "Hall MARK"
text = "Dust MARK"
notes = "NOTES MARK"
if_drawn."Vicar MARK".notes = "NOTES, in church MARK"
cast = [{ npc = "Porter MARK", hidden = true }]
clocks = "Tide MARK"
way = [
    { name = "Back MARK", to = "Yard MARK" },
    { name = "Out MARK", to = "Home MARK", when = { clues = "glove MARK" } },
]

[[scene.test]]
name = "Search MARK"
skills = "SKILL"
success = { text = "{who} MARK", clues = "glove MARK", gain = "Key MARK" }
failure = { text = "Noise MARK", reveal = "Porter MARK" }
"""

DELTA = """
[[scene.test]]
name = "Bluff MARK"
kind = "contest"
opponent = "Porter MARK"
success = { text = "Psst MARK", remember = "Password MARK", dismiss = "Porter MARK" }
failure = { startle = "Bell MARK", hp = -2 }

[[scene.fight]]
name = "Rush MARK"
foes = "Porter MARK"
success = { gear = "Knife" }
"""

ESCALATION = """
[[scene.test]]
name = "Chase MARK"
kind = "threat"
opponent = "Porter MARK"
skills = "SKILL"
failure = { dice = { trouble = 1 }, hero_points = -1 }

[[scene.fight]]
name = "Rush MARK"
foes = "Porter MARK"
success = { hero_points = 1 }
"""

ENDING = """
[[scene]]
name = "Home MARK"
ending = "good"
"""

GAMES = {"delta": (DELTA, "Lying MARK 2", "Sword"), "escalation": (ESCALATION, "STR +1", "STR")}


@cache
def prep_for(system, mark, notes="Secret"):
    more, sheet, skill = GAMES[system]
    text = SHARED + more + ENDING
    for blank, filling in {"GAME": system, "SHEET": sheet, "SKILL": skill, "NOTES": notes, "MARK": mark}.items():
        text = text.replace(blank, filling)
    return read(text)
