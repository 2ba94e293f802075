"""A pack's fight in Escalation, with a GM and in an adventure."""

import pytest

from rules.packs.reading.loading import BadPack
from tests.bot.play.screens import download, line, offered, says, taps
from tests.bot.play.test_escalation_fights import take_a_turn
from tests.rules.packs.samples import read

BRIDGE = """
title = "The Bridge"
game = "escalation"

[[pc]]
name = "Gruff"
sheet = "STR +3"

[[npc]]
name = "Troll"
sheet = "STR +1"
hp = 3

[[scene]]
name = "The near bank"

[[scene.fight]]
name = "Butt the troll"
foes = "Troll"
surprised = "foes"
success = { text = "Splash.", go = "The meadow" }
failure = { text = "Back you go." }
fled = { text = "You trot clear." }

[[scene.way]]
name = "Go round"
to = "The meadow"

[[scene]]
name = "The meadow"
text = "Grass at last."
ending = "good"
"""
FILE = ("bridge.toml", BRIDGE.encode())


async def begin(table, pack):
    await table.ann.do("adventure start", file=("bridge.toml", pack.encode()))
    await taps(table.ann, "Play Gruff", "Begin", "Butt the troll")


@pytest.fixture
async def adventure(table):
    await begin(table, BRIDGE)


@pytest.fixture
async def prepared(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("pack load", file=FILE)
    await table.gm.do("scene start", name="The near bank")
    await table.gm.do("scene play", name="Butt the troll")


async def test_the_bot_fights_an_adventures_foes_and_plays_the_outcome(table, adventure):
    says(table.newest, "Round 1", "Troll", "3/3", "Desperate")
    await table.ann.press("Roll")
    assert not [label for label in offered(table.ann) if "keep" in label or "No target" in label]
    await table.ann.press("Deal 1")
    says(table.newest, "Troll takes 1", "Troll", "Desperate", "Gruff takes 1", "Round 2")
    await take_a_turn(table.ann)
    says(table.newest, "The heroes win", "Splash", "Grass at last")


async def test_fleeing_an_adventures_fight_has_its_own_outcome_and_the_story_goes_on(table, adventure):
    await taps(table.ann, "Roll", "Flee", "Confirm")
    says(table.newest, "fled", "give ground", "You trot clear", "What now")


async def test_a_fight_with_nowhere_to_run_does_not_offer_to_flee(table):
    await begin(table, BRIDGE.replace('fled = { text = "You trot clear." }', ""))
    await table.ann.press("Roll")
    assert "Hold back" in offered(table.ann)
    assert "Flee" not in offered(table.ann)


async def test_an_outcome_harms_but_never_takes_the_last_box_and_heals(table):
    deeds = """
[[scene.deed]]
name = "Eat the nettles"
outcome = { hp = -9 }

[[scene.deed]]
name = "Eat the clover"
repeat = true
outcome = { hp = 3 }

[[scene.fight]]"""
    await table.ann.do("adventure start", file=("bridge.toml", BRIDGE.replace("\n[[scene.fight]]", deeds).encode()))
    await taps(table.ann, "Play Gruff", "Begin", "Eat the nettles")
    says(table.newest, "Gruff takes 5", "1/6")
    await taps(table.ann, "Eat the clover", "Eat the clover")
    says(table.newest, "Gruff heals 2", "6/6")
    assert "Eat the clover" not in offered(table.ann)


async def test_the_fallen_are_not_healed_at_an_ending(table):
    strong = BRIDGE.replace("STR +1", "STR +3")
    await begin(table, strong.replace('you go." }', 'you go.", go = "The meadow" }'))
    for _ in range(20):
        if "Grass at last" in table.newest:
            break
        await table.ann.press("Hold back")
    says(table.newest, "Back you go", "Grass at last")
    assert "heals" not in table.newest


async def test_a_gms_prepared_fight_plays_its_outcome_when_it_is_won(table, prepared):
    await table.ann.do("roll", stat="STR", target="Troll", points=4)
    says(table.ann.screen(), "The heroes win", "Splash")


async def test_a_prepared_fight_that_is_called_off_has_no_outcome(table, prepared):
    await table.gm.do("combat end")
    assert "Splash" not in table.ann.screen()
    assert "Back you go" not in table.ann.screen()
    assert not table.awaited


async def test_a_saved_pack_keeps_the_fight_and_each_foes_track(table, prepared):
    await table.gm.do("npc add", name="Goat", hp=9)
    says(line(table.tracker, "Troll"), "3/3")
    await table.gm.do("pack save")
    saved = read(download(table.gm)[1].decode())
    assert {each.name: each.hp for each in saved.npc} == {"Troll": 3, "Goat": 9}
    assert [each.name for each in saved.scene[0].fight] == ["Butt the troll"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("hp = 3", "hp = 61", "up to 60"),
        ('sheet = "STR +3"', "hp = 9", "Only an NPC"),
        ('surprised = "foes"', "distance = 5", "distance"),
    ],
)
def test_what_escalation_cannot_play_is_a_fault(old, new, why):
    with pytest.raises(BadPack) as bad:
        read(BRIDGE.replace(old, new))
    assert why in " ".join(bad.value.mistakes)
