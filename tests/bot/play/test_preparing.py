"""Prep with no file, and a character of one's own in an adventure, from Discord."""

import pytest

from rules.packs import library
from storage.charges import Allowance
from tests.bot.play.screens import download
from tests.bot.play.test_packs import stored
from tests.bot.table import labels_of
from tests.rules.packs.samples import read

GAMES = {
    "delta": ("Wren", {"skills": "Stealth", "difficulty": "Very easy"}, {"skills": "Biting 1"}),
    "escalation": ("Sable", {"skills": "dexterity", "position": "Daring"}, {"stats": "STR 1"}),
}


async def hall(gm, **fields):
    await gm.do("scene prepare", name="Hall")
    return await gm.fill(text="Dust.", **fields)


@pytest.mark.parametrize("system", GAMES)
async def test_a_gm_prepares_runs_and_saves_scenes_that_then_play_as_an_adventure(table, system):
    template, terms, sheet = GAMES[system]
    gm = table.gm
    await table.start(system, template)
    seen = table.ann.screen()
    assert "No sheet yet: Rat" in await hall(gm, notes="A trap.", cast="Rat x2")
    for control, fields in [
        ("NPC: Rat", {"hp": "1", **sheet}),
        ("+ Test", {"name": "Creep", "success": "{who} creeps by.", **terms}),
        ("Terms: Creep", {"who": "Everyone"}),
        ("+ Fight", {"name": "Rush", "foes": "Rat"}),
        ("+ Deed", {"name": "Listen", "outcome": "Squeaks."}),
        ("+ Way on", {"name": "Leave", "to": "Home"}),
    ]:
        await gm.press(control)
        await gm.fill(**fields)
    await gm.press("All scenes")
    assert "needs a scene that is an ending" in await gm.press("Save as a file")
    await gm.do("scene prepare", name="Home")
    await gm.press("🌕 A good ending")
    assert table.ann.screen() == seen
    assert "no pack" in await table.ann.do("pack show")
    assert "Only the GM" in await table.ann.do("scene prepare")

    await table.restart()
    await gm.do("scene start", name="Hall")
    await gm.press("Deed: Listen")
    assert "Squeaks." in table.ann.screen() and "A trap" not in table.ann.screen()
    assert "can also be played with no GM" in await gm.do("pack save")
    file = download(gm)
    [blob] = await stored(table)
    assert read(file[1].decode()).scene[0].test[0].who == "everyone" and b"Squeaks" in blob.data

    solo = table.bob.at(table.guild.create_text_channel("solo"))
    await solo.do("adventure start", file=file)
    for label in (f"Play {template}", "Begin", "Leave"):
        await solo.press(label)
    assert "The end." in solo.screen()


async def test_a_mistake_comes_back_with_fix_and_all_that_was_typed(table):
    await table.start("delta")
    await hall(table.gm)
    await table.gm.press("+ Test")
    assert "is not a difficulty" in await table.gm.fill(name="Climb", difficulty="hmm", success="Up you go.")
    await table.gm.press("Fix")
    assert "Climb" in await table.gm.fill(difficulty="8")
    [blob] = await stored(table)
    assert b"Up you go." in blob.data


async def test_a_form_that_has_gone_stale_asks_before_it_overwrites(table):
    await table.start("delta")
    await hall(table.gm)
    await table.gm.press("Edit…")
    stale = table.gm.last
    await table.gm.press("Edit…")
    await table.gm.fill(notes="Newer.")
    assert "changed while your form was open" in await table.gm.fill(stale, text="Mould.")


@pytest.mark.real_workers
async def test_undo_after_a_restart_restores_the_stored_pack_and_tells_no_player(table, monkeypatch):
    monkeypatch.setattr("rules.packs.preparing.proofing.QUICK_BYTES", 0)
    await table.start("delta", "Wren")
    await table.gm.do("pack load", name="Slow Proof")
    seen = table.ann.screen()
    await hall(table.gm)
    assert b'"Dust."' in (await stored(table))[0].data
    await table.restart()
    await table.gm.do("undo")
    [blob] = await stored(table)
    [original] = [pack for pack in library.built_in("delta") if pack.title == "Slow Proof"]
    assert (blob.name, blob.seat) == (library.name_of(original), 0)
    assert table.ann.screen() == seen


@pytest.mark.real_workers
async def test_a_worker_writes_prep_as_a_file(table):
    await table.start("delta")
    await hall(table.gm)
    await table.gm.do("pack save")
    assert read(download(table.gm)[1].decode()).scene[0].text == "Dust."


async def test_prep_is_exported_with_its_game(table):
    await table.start("escalation")
    await hall(table.gm)
    await table.gm.do("game export")
    there = table.gm.at(table.guild.create_text_channel("elsewhere"))
    await there.do("game import", file=download(table.gm))
    assert "Dust." in await there.do("scene prepare", name="Hall")


async def test_prep_counts_against_the_storage_allowance(table):
    await table.start("escalation")
    table.env.bot.store.charges.allowance = Allowance(person=0)
    assert "One person can store" in await hall(table.gm)
    assert await stored(table) == []


async def test_a_detective_is_shown_their_roles_and_finds_a_clue_in_slow_proof(table):
    vera = table.gm
    await vera.do("adventure start", name="Slow Proof")
    shown = await vera.do("character create", name="Vera", skills="Detective 2 > Observation 4, Darts 4")
    assert "**Noticing** ← Observation 4" in shown
    await vera.press("For Cooking")
    assert "**Cooking** ← Darts 4" in await vera.press("Darts 4")
    await vera.press("Sheet")
    assert "Roles" in labels_of(vera.last.response)
    await vera.press("Begin")
    await vera.do("attend", target="the body", ap=4)
    assert "Vera knelt by him." in await vera.press("Look round") + vera.screen()
    for label in ("Leave", "Hear them out", "Follow Bray", "Find Marit", "Search the car"):
        await vera.press(label)
    assert "Our ruling: alone" in await vera.press("Bid")
