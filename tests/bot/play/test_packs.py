"""A GM's prep, from Discord."""

import json
from types import SimpleNamespace

import pytest

from bot.games import packs
from rules.packs import library
from rules.packs.reading import checking
from tests.bot.play.screens import download, offered, taps
from tests.bot.table import labels_of, text_of
from tests.rules.packs.samples import BELFRY, VAULT, read

CHANDLER = """
title = "The Chandler"
game = "delta"
shop = [{ name = "Cutlass", kind = "weapon", cost = 2.5, power = 4, range = 1 }, { name = "Hook", sold = false }]
"""


def toml(text):
    return "prep.toml", text.encode()


async def belfry(table):
    await table.start("delta")
    await table.gm.do("pack load", file=toml(BELFRY))
    await table.ann.do("character create", template="Ada")


async def stored(table):
    store = table.env.bot.store
    [game] = await store.journal.in_channel(table.channel.id)
    return [blob async for blob in store.blobs.of(game.id)]


async def test_a_prepared_scene_and_its_test_are_each_one_pick_from_the_panel_even_after_a_restart(table, monkeypatch):
    await belfry(table)
    monkeypatch.setattr(checking, "faults", lambda pack, system: pytest.fail("A stored pack was checked again"))
    await table.restart()
    assert await table.gm.suggestions("scene start", "name") == ["The nave", "Caught", "Too late"]
    assert await table.ann.suggestions("scene start", "name") == []
    await table.gm.do("gm panel")
    assert "The ringer did it." in await table.gm.press("Scene: The nave")
    await table.gm.press("Test: Search the pews")
    await table.ann.do("bid", ap=6, skill="Searching")
    assert "Ada finds it." in table.ann.screen()
    assert "Meet me at nine." in table.ann.screen()
    await table.gm.press("Go: Go home")
    assert "Too late" in table.tracker
    seen = await table.ann.do("pack show") + table.ann.screen()
    assert "The Belfry" in seen and "Ringer" not in seen and "ringer did it" not in seen and "Caught" not in seen


async def test_a_prepared_fight_is_one_pick_from_the_panel_and_its_outcome_follows_when_it_is_ended(table):
    await belfry(table)
    await table.gm.do("scene start", name="The nave")
    await table.gm.do("gm panel")
    await table.gm.press("Fight: Rush the stair")
    assert "Ada" in table.awaited and "Ringer" in table.tracker
    await table.gm.do("gm hp", character="Ringer", change=-2)
    assert "Caught" in await table.gm.press("End the fight")
    await table.gm.press("Go: Sing")
    assert "Caught" in table.tracker


async def test_the_gm_can_read_ahead_rule_an_outcome_and_depart_from_the_pack(table):
    await belfry(table)
    await table.gm.do("scene start", name="the nave")
    await table.gm.press("Notes and outcomes")
    assert "Only dust." in await table.gm.press("Test: Search the pews")
    await table.gm.press("Rule: Success")
    assert "The rope was cut." in table.ann.screen()
    await table.gm.do("scene start", name="The pub", targets="the barman")
    assert "the barman" in table.tracker
    assert "No prepared scene" in await table.gm.do("scene play", name="Wait")
    await table.gm.do("gm panel")
    assert "Test: Search the pews" not in labels_of(table.gm.messages()[-1])


async def test_an_outcome_that_the_gm_reads_ahead_lists_only_what_it_does(table):
    await belfry(table)
    await table.gm.do("scene start", name="The nave")
    await table.gm.press("Notes and outcomes")
    read = await table.gm.press("Fight: Rush the stair")
    assert [line for line in read.splitlines() if line.startswith("-#")] == ["-# go: Caught", "-# go: Too late"]


@pytest.mark.parametrize(
    ("picks", "way"),
    [
        (["Notes and outcomes", "Fight: Rush the stair", "Rule: Success"], "Go: Sing"),
        (["Notes and outcomes", "Fight: Rush the stair", "Rule: Failure"], "Go: Go home"),
        (["Deed: Wait", "Deed: Wait"], "Go: Go home"),
    ],
)
async def test_the_way_by_which_the_pack_goes_on_comes_first_in_the_gms_menu(table, picks, way):
    def first_in_the_menu():
        return next(each for each in offered(table.gm) if each.startswith(("Go: ", "Notes and outcomes")))

    await belfry(table)
    await table.gm.do("scene start", name="The nave")
    await table.gm.do("gm panel")
    assert first_in_the_menu() == "Notes and outcomes…"
    await taps(table.gm, *picks)
    assert first_in_the_menu() == way


async def test_a_saved_pack_has_no_empty_tables_for_draws_that_it_lacks(table):
    await belfry(table)
    await table.gm.do("pack save")
    saved = download(table.gm)[1].decode()
    assert "[[scene.test]]" in saved
    assert "if_drawn" not in saved


async def test_a_ready_made_character_with_no_description_is_listed_by_name_alone(table):
    await belfry(table)
    assert "**Bo**" in (await table.bob.press("Join")).splitlines()


async def test_a_failure_that_waits_on_luck_leaves_the_gm_a_working_panel(table):
    await belfry(table)
    await table.gm.do("scene start", name="The nave")
    await table.gm.do("scene play", name="Search", character="Ada")
    await table.ann.do("bid", ap=3, skill="Searching")
    assert "Only dust." not in table.ann.screen()
    await table.gm.do("gm panel")
    await table.gm.press("Go on without them")
    assert "Only dust." in table.ann.screen()


async def test_escalation_has_scenes_and_adopts_house_rules_in_a_move_that_can_be_undone(table):
    await table.start("escalation", "Sable")
    await table.gm.do("gm panel")
    await table.gm.press("Pack…")
    await table.gm.press("Load a file…")
    assert "does not have" not in await table.gm.fill(file=[toml(VAULT)])
    await table.gm.do("undo")
    assert "hero-points 2" in await table.gm.do("pack show")
    await table.gm.press("Scene: The door")
    assert "The door" in table.tracker
    await table.gm.press("Test: Pick the lock")
    assert "Sable" in table.newest and "DEX" in table.newest
    await table.gm.do("gm resolve")
    assert "no attention" in await table.gm.do("scene start", name="The roof", targets="a skylight")
    await table.gm.do("scene end")
    assert "No scene is being played" in await table.gm.do("scene end")


async def test_a_file_as_notepad_saves_it_is_stored_as_the_same_pack(table):
    await table.start("delta")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        await table.gm.do("pack load", file=("prep.txt", BELFRY.replace("\n", "\r\n").encode(encoding)))
        assert [blob.name for blob in await stored(table)] == [library.name_of(read(BELFRY))]


async def test_mistakes_come_back_together_and_nothing_is_stored(table):
    await table.start("delta")
    answer = await table.gm.do("pack load", file=toml(BELFRY.replace('to = "Caught"', 'to = "Cauhgt"')))
    assert "scene 1" in answer and "Did you mean “Caught”?" in answer
    ways = "".join(f'[[scene.way]]\nname = "{number}"\nto = "Nowhere"\n' for number in range(8))
    await table.gm.do("pack load", file=toml(BELFRY + ways))
    assert download(table.gm)[1].decode().count("Nowhere") == 8
    assert "this table plays" in await table.gm.do("pack load", file=toml(VAULT))
    assert "Only the GM" in await table.ann.do("pack load", file=toml(BELFRY))
    assert await stored(table) == []


async def test_a_game_keeps_only_its_present_pack(table):
    await belfry(table)
    [built_in, *_] = library.built_in("delta")
    assert "takes the place" in await table.gm.do("pack load", name=built_in.title)
    await table.gm.press("Confirm")
    assert [blob.name for blob in await stored(table)] == [library.name_of(built_in)]
    await table.gm.do("pack remove")
    await table.gm.press("Confirm")
    assert await stored(table) == []


async def test_a_packs_shop_takes_the_place_of_the_books(table):
    await table.start("delta")
    await table.gm.do("pack load", file=toml(CHANDLER))
    await table.ann.do("character create", name="Ada", skills="Sailor 2")
    assert "It sells: Cutlass." in await table.ann.do("gear buy", item="Cyber part")
    assert "It sells: Cutlass." in await table.ann.do("gear buy", item="Hook")
    assert "7.5 C" in await table.ann.do("gear buy", item="cutlass")
    await table.gm.do("npc add", name="Police officer")
    assert "Hand gun" in await table.gm.do("npc show", character="Police officer")


async def test_a_packs_text_never_pings(table):
    shout = f"@everyone <@{table.ann.id}>"
    await table.start("delta", "Wren")
    earlier = len(table.public())
    await table.gm.do("pack load", file=toml(BELFRY.replace("The Belfry", shout).replace("Cold stone.", shout)))
    await table.gm.do("scene start", name="The nave")
    told = [message for message in table.public()[earlier:] if "everyone" in text_of(message)]
    assert len(told) == 2
    assert not any(table.pinged(message) or message.mention_everyone for message in told)
    assert not any(f"<@{table.ann.id}>" in text_of(message).replace("\\<", "") for message in told)


@pytest.mark.real_workers
async def test_a_pack_travels_in_an_export_and_goes_with_its_authors_erasure(table):
    await belfry(table)
    await table.gm.do("game export")
    exported = download(table.gm)[1]
    assert len(json.loads(exported)["blobs"]) == 1
    await table.gm.do("privacy erase")
    await table.gm.press("Erase")
    assert await stored(table) == []
    assert "no pack" in await table.ann.do("pack show")
    await table.restart()
    bob = table.bob.at(table.guild.create_text_channel("annex"))
    await bob.do("game import", file=("game.json", exported))
    assert "The nave" in await bob.do("pack show")


async def test_an_imported_game_whose_pack_has_mistakes_is_refused(table, monkeypatch):
    await table.start("delta")
    with monkeypatch.context() as patch:
        patch.setattr(checking, "faults", lambda pack, system: [])
        await table.gm.do("pack load", file=toml(BELFRY.replace('clues = "rope"', 'clues = "string"')))
    await table.gm.do("game export")
    bob = table.bob.at(table.guild.create_text_channel("annex"))
    assert "do not agree" in await bob.do("game import", file=("game.json", download(table.gm)[1]))


async def test_a_move_parses_no_pack_that_it_does_not_need(table, monkeypatch):
    await table.start("escalation", "Sable")
    await table.gm.do("pack load", file=toml(VAULT))
    await table.restart()
    with monkeypatch.context() as patch:
        patch.delattr(packs._Cached, "pack")
        await table.ann.do("roll", stat="DEX")
    assert "The door" in await table.gm.do("pack show")


def test_the_cache_of_packs_is_bounded_and_keeps_the_last_used(monkeypatch):
    data = packs.blob_of(read(VAULT), 1).data
    monkeypatch.setattr(packs, "CACHE_BYTES", 2 * len(data))
    opened = packs.PackCache().packs_of(SimpleNamespace(pack=data))
    first, second = opened("first"), opened("second")
    assert opened("first") is first
    opened("third")
    assert opened("first") is first
    assert opened("second") is not second


async def test_a_roll_closes_with_the_dice_as_its_outcome_left_them(table):
    await table.start("escalation", "Sable")
    await table.gm.do("pack load", name="Putting It Back")
    await table.gm.do("scene start", name="The ballroom")
    await table.gm.do("scene play", name="Lift the key from Voss")
    await table.ann.do("roll", stat="DEX")
    assert "Trouble die goes from ⚀ 1 to **⚁ 2**" in table.newest
    assert table.newest.endswith("Now: Escalation ⚁ 2 · Trouble ⚁ 2")
