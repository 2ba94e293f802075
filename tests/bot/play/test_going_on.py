"""From one adventure to the next: the same character, and the endings found."""

import json
import tomllib
from unittest.mock import patch

import pytest

from rules.core.saved.pack import pack_from
from rules.packs.library import built_in
from tests.bot.play.reader import newest
from tests.bot.play.screens import says
from tests.bot.table import labels_of

PIT = """
title = "The Pit"
game = "delta"

[[pc]]
name = "Ada"
sheet = "Locks 2"
gear = ["Sword"]

[[pc]]
name = "Bo"
sheet = "Climbing 2"

[[scene]]
name = "The edge"

[[scene.deed]]
name = "Jump"
outcome = { hp = -4, remember = "The way down", go = "Bruised" }

[[scene.deed]]
name = "Turn back"
outcome = { go = "Home" }

[[scene]]
name = "Bruised"
ending = "good"
new_day = true

[[scene]]
name = "Home"
ending = "bad"
"""
LEAP = """
title = "The Leap"
game = "escalation"

[[pc]]
name = "Ada"
sheet = "DEX +3"

[[scene]]
name = "The edge"

[[scene.deed]]
name = "Jump"
outcome = { go = "Across" }

[[scene]]
name = "Across"
ending = "good"
"""


async def start(host, text=PIT):
    """Start a pack as if it were built in, since an upload takes a worker process."""
    pack = pack_from(tomllib.loads(text))
    with patch("bot.table.packs.adventures.built_in", return_value=[pack]):
        return await host.do("adventure start", name=pack.title)


async def finish(host, *others, text=PIT):
    await start(host, text)
    for player in (host, *others):
        await player.press("Play ", on=newest(player))
    if host.channel:
        await host.press("Begin")
    for player in (host, *others):
        await player.press("Jump")


async def exported(player):
    await player.do("character export")
    return player.table.contents(player.last.response.attachments[0])


async def test_an_ending_earns_an_advance_and_each_player_goes_on_rested_with_growth_and_gear(table):
    ann, bob = table.ann, table.bob
    await finish(ann, bob)
    says(table.newest, "each earn an advance")
    assert labels_of(newest(ann)) == ["Recap", "Undo", "Play another", "Grow", "For you"]
    await ann.do("character grow", skill="Locks")
    hurt = json.loads(await exported(ann))
    assert (hurt["sheet"]["hp"], hurt["memories"]) == (16, ["The way down"])

    await start(bob)
    for player, name in ((ann, "Ada"), (bob, "Bo")):
        await player.press("My own character" if player is ann else "Join")
        await player.press(f"Go on as {name}")
    ada = json.loads(await exported(ann))
    sheet = ada["sheet"]
    assert (sheet["hp"], sheet["wounds"], sheet["skills"][0]["level"], sheet["advances"]) == (20, 0, 3, 0)
    assert [item["name"]["text"] for item in sheet["items"]] == ["Sword"]
    assert ada["memories"] == []  # This adventure has yet to give it.
    assert json.loads(await exported(bob))["sheet"]["advances"] == 1


async def test_undoing_an_ending_takes_back_its_advance_and_the_offer_to_go_on(table):
    ann = table.ann
    await finish(ann)
    await ann.dm.do("adventure start")
    await ann.press("Undo")
    says(await ann.dm.press("As Ada"), "can no longer go on")
    await ann.press("Jump")
    assert json.loads(await exported(ann))["sheet"]["advances"] == 1


async def test_two_who_played_the_same_ready_made_can_both_bring_it(table):
    ann, bob = table.ann, table.bob
    for player in (ann, bob):
        await finish(player.dm)
    await start(ann)
    for player in (ann, bob):
        await player.press("My own character")
        await player.press("Go on as Ada")
    await bob.press("Fix")
    await bob.fill(name="Zelda")
    says(table.tracker, "Ada", "Zelda")


@pytest.mark.parametrize(
    ("admits", "refusal"),
    [("anyone", None), ("new", "admits only new characters"), ("ready-made", "only its ready-made")],
)
async def test_a_pack_says_whether_it_admits_an_exported_character(table, admits, refusal):
    ann = table.ann
    await finish(ann)
    file = await exported(ann)
    await start(ann, f'admits = "{admits}"\n{PIT}')
    answer = await ann.do("character import", file=("ada.json", file))
    if refusal:
        says(answer, refusal)
        assert "Nobody has a character" in table.tracker
    else:
        assert json.loads(await exported(ann))["sheet"]["hp"] == 20
    typed = await table.bob.do("character create", name="Newt", skills="Locks 2")
    assert ("only its ready-made" in typed) == (admits == "ready-made")


async def test_a_character_who_has_been_tested_chooses_their_roles_afresh(table):
    ann = table.ann
    await finish(ann)
    file = json.loads(await exported(ann))
    file["sheet"]["tested"] = True
    await ann.do("adventure start", name="Slow Proof")
    says(await ann.do("character import", file=("ada.json", json.dumps(file).encode())), "Ada's roles")
    assert any(label.startswith("For ") for label in labels_of(ann.last.response))


async def test_the_dead_do_not_go_on(table):
    ann = table.ann
    await finish(ann)
    file = json.loads(await exported(ann))
    file["sheet"] |= {"hp": 0, "dead": True}
    await start(ann)
    says(await ann.do("character import", file=("ada.json", json.dumps(file).encode())), "Ada is dead")


async def test_endings_found_are_named_and_the_rest_counted_until_their_finder_is_erased(table):
    ann, bob = table.ann, table.bob
    slow_proof = next(pack for pack in built_in("delta") if pack.title == "Slow Proof")
    found, *others = dict.fromkeys(scene.name for scene in slow_proof.scene if scene.ending)
    await finish(ann, bob, text=PIT.replace("The Pit", "Slow Proof").replace("Bruised", found))
    await ann.do("game delete")
    await ann.press("Confirm")
    for player in (ann, bob.dm):
        for command in ("adventure start", "privacy show"):
            answer = await player.do(command)
            says(answer, f"Endings found, 1 of {len(others) + 1}: {found}")
            assert not [name for name in others if name in answer]
    assert "Endings found" not in await table.cat.do("adventure start")
    await ann.do("privacy erase")
    await ann.press("Erase my data")
    says(await ann.do("privacy show"), "0 endings")
    says(await bob.do("privacy show"), "1 ending")


async def test_the_list_of_adventures_says_less_of_each_to_leave_a_phone_room_for_a_veterans_buttons(table):
    ann = table.ann.dm
    says(await ann.do("adventure start"), "A modern mystery", "until the ferry")
    await finish(ann)
    listed = await ann.do("adventure start")
    says(listed, "A green button", "A modern mystery")
    assert "until the ferry" not in listed


async def test_the_endings_of_any_adventure_are_shown_when_it_is_started_again(table):
    ann = table.ann.dm
    await finish(ann)
    await finish(ann)
    says(await start(ann), "Endings found, 1 of 2: Bruised")
    await ann.press("Play Bo")
    await ann.press("Turn back")
    says(await start(ann), "Endings found, 2 of 2: Bruised and Home")
    await ann.press("My own character")
    assert labels_of(ann.messages()[-1])[:2] == ["Go on as Bo", "Go on as Ada"]
