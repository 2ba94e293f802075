"""Quicker than paper: each everyday job, and the most interactions that it may take.

A command, a button, a pick from a menu, a form and a direct message each count as one. Nobody scrolls back: a job
starts on the newest card or the pinned tracker, and goes on from each answer.
"""

import json

import pytest

from rules import SYSTEMS
from rules.packs.library import built_in
from tests.bot.play.reader import newest, offering
from tests.bot.play.screens import DAY, line, says, second_table, within
from tests.bot.play.test_escalation_pack_fights import BRIDGE
from tests.bot.play.test_going_on import LEAP, PIT, exported, finish
from tests.bot.table import labels_of, text_of
from tests.rules.packs.samples import BELFRY

ADVENTURES = [pack for game in SYSTEMS.by_key for pack in built_in(game)]
each_game = pytest.mark.parametrize(("game", "hero"), [("escalation", "Sable"), ("delta", "Wren")])


async def follow(player, first, *others, on=None):
    """Press a control on the newest card, or `on` another message, and each of the others on the answer before it."""
    answer = await player.press(first, on=on or newest(player))
    for label in others:
        answer = await player.press(label, on=player.last.response)
    return answer


def is_at_a_choice(player):
    return bool(offering(newest(player), "story-do", "story-vote"))


# A player's jobs


@each_game
async def test_joining_with_a_ready_made_character_takes_two(table, game, hero):
    await table.start(game)
    with within(2, table.ann):
        await follow(table.ann, "Join", hero)
    says(table.tracker, hero, "Ann")


async def test_a_previewed_roll_takes_three(table):
    await table.start("escalation", "Sable")
    with within(3, table.ann):
        await follow(table.ann, "Roll", "DEX", "2 points: Succeed")
    says(table.newest, "Sable", "Succeed", 6)


async def test_a_roll_in_a_fight_with_its_target_stat_points_and_ands_takes_four(table):
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("npc add", name="Minion", count=2)
    await table.gm.do("npc add", name="Monster")
    await table.gm.do("gm die", die="escalation", face=5)
    await table.gm.do("combat start")
    with within(4, table.ann):
        await follow(table.ann, "Roll", "Monster · CON", "2 points", "Deal 2, opening, throw")
    says(table.newest, "CON 2", "2 Hero Points", "Monster takes 2", "opening", "thrown", "Sable", "Dominant")


async def test_a_full_bid_takes_two_any_other_three_and_a_typed_one_one(table):
    gm, ann, bob, cat, dev = table.people
    await table.start("delta", "Wren", "Fen", "Maren", "Dame Isolde")
    await gm.do("check", character="everyone", task="Ford the river", difficulty="6")
    with within(2, ann):
        await follow(ann, "Bid", "Climbing")
    with within(3, bob):
        await follow(bob, "Bid", "2 AP on Ford", "Boats")
    with within(1, cat):
        await cat.do("bid", ap=3, skill="Legends")
    with within(1, dev):
        await dev.say("4 riding")
    says(text_of(table.find("Ford")), "Climbing", 10, "Boats", 5, "Legends", 7, "Riding", 8)


async def test_spreading_attention_unevenly_over_four_targets_and_going_on_takes_six(table):
    ann = table.ann
    await ann.do("adventure start", name="Slow Proof")
    await follow(ann, "Play Sister Roke")
    await follow(ann, "Begin")
    with within(6, ann):
        amounts = ["4 AP on the racks", "5 AP on the body", "1 AP on the bins", "2 AP on the yard"]
        board = await follow(ann, "Attention", *amounts)
        await ann.press("Look round", on=ann.last.response)
    says(board, 4, "the racks", 5, "the body", 1, "the bins", 2, "the yard")
    says(ann.screen(), "laid a hand on one", "knelt by him")
    assert "looked behind them" not in ann.screen()
    assert "Leave, with your usual loaf" in labels_of(newest(ann))


async def test_planning_an_attack_takes_three_and_repeating_it_one(table):
    ann = table.ann
    await table.start("delta", "Dame Isolde")
    await table.gm.do("npc add", name="Ogre", count=2)
    await table.gm.do("combat start")
    with within(3, ann):
        says(await follow(ann, "Plan", "Ogre 2", "Seal"), "Round 1", "Attack", "Ogre 2", "Sealed")
    await table.gm.do("plan", action="hold")
    with within(1, ann):
        says(await follow(ann, "Same again"), "Round 2", "Attack", "Ogre 2", "Sealed")


@each_game
async def test_catching_up_after_days_away_takes_one(table, game, hero):
    await table.start(game, hero)
    await table.gm.do("game settings", name="deadline", value="3d")
    for text in ("The bell rings", "The gate falls"):
        await table.gm.do("narrate", text=text)
        await table.wait(DAY)
    with within(1, table.ann):
        says(await follow(table.ann, "Catch up"), "The bell rings", "The gate falls")


async def test_finding_which_game_wants_me_takes_one(table):
    await table.start("escalation", "Sable")
    gm, ann, *_ = await second_table(table, "delta", "The Heist")
    await ann.do("character create", template="Wren")
    await gm.do("check", character="Wren", task="climb", difficulty="6")
    with within(1, table.ann):
        says(await table.ann.do("tables"), "The Heist", "waiting for you", "Nothing is waiting")


# Starting an adventure


@pytest.mark.parametrize("pack", ADVENTURES, ids=lambda pack: pack.title)
async def test_from_an_empty_channel_to_an_adventures_first_choice_takes_four(table, pack):
    ann = table.ann
    with within(4, ann):
        await ann.do("adventure start")
        await ann.press(pack.title, on=ann.last.response)
        await follow(ann, f"Play {pack.pc[0].name}")
        await follow(ann, "Begin")
    assert is_at_a_choice(ann)


async def test_from_an_empty_direct_message_to_an_adventures_first_choice_takes_four(table):
    ann = table.ann.dm
    with within(4, ann):
        await ann.say("hello")
        await follow(ann, "Play an adventure", "Slow Proof", on=ann.messages()[-1])
        await follow(ann, "Play ")
    assert is_at_a_choice(ann)


@pytest.mark.parametrize("direct", [False, True], ids=["channel", "direct"])
@pytest.mark.parametrize("text", [PIT, LEAP], ids=["delta", "escalation"])
async def test_from_an_ending_to_the_next_first_choice_with_the_same_character_takes_four(table, direct, text):
    ann = table.ann.dm if direct else table.ann
    await finish(ann, text=text)
    before = json.loads(await exported(ann))
    with within(4, ann):
        await follow(ann, "Play another", "As Ada")
        await follow(ann, "Begin")
    assert is_at_a_choice(ann)
    after = json.loads(await exported(ann))
    assert (after["name"], after["stats"]) == ("Ada", before["stats"])


# The GM's jobs


@each_game
async def test_narrating_from_the_tracker_takes_two(table, game, hero):
    await table.start(game, hero)
    with within(2, table.gm):
        await follow(table.gm, "GM: narrate", on=table.find("📌"))
        await table.gm.fill(text="Thunder")
    says(table.newest, "Thunder")


async def test_narrating_by_post_from_the_news_or_a_prompt_takes_two(table):
    gm = table.gm
    await table.start("escalation", "Sable")
    await gm.do("game settings", name="deadline", value="1d")
    await table.ann.do("roll", stat="DEX")
    for narrator, text in [(gm.dm, "Thunder"), (gm, "Lightning")]:
        with within(2, narrator):
            await follow(narrator, "GM: narrate", on=narrator.messages()[-1])
            await narrator.fill(text=text)
        says(table.newest, text)


@pytest.mark.parametrize(("game", "options"), [("escalation", {"template": "Minion"}), ("delta", {})])
async def test_adding_five_guards_takes_one(table, game, options):
    await table.start(game)
    with within(1, table.gm):
        await table.gm.do("npc add", name="Guard", count=5, **options)
    says(table.tracker, "Guard 1, 2, 3, 4, 5")


async def test_startling_everyone_takes_one(table):
    await table.start("delta", "Wren", "Fen")
    with within(1, table.gm):
        await table.gm.do("gm startle", event="a horn")
    for player in (table.ann, table.bob):
        says(await player.do("attention"), 2, "a horn")


async def test_de_escalating_takes_one(table):
    await table.start("escalation", "Sable")
    await table.gm.do("gm die", die="escalation", face=4)
    with within(1, table.gm):
        await follow(table.gm, "GM: Escalation", on=table.find("📌"))
    says(line(table.tracker, "Escalation **"), 3, "Trouble", 1)


async def ten_foes(table, game, foes):
    """Start a fight between four PCs and ten NPCs of two kinds."""
    if game == "delta":
        await table.start(game, "Wren", "Fen", "Maren", "Dame Isolde")
        kinds = ["Goblin", "Informant"]
    else:
        await table.start(game, "Brannoch", "Sable", "Oriel", "Tamsin")
        kinds = ["Minion", "Brute"]
    await table.gm.do("game settings", name="foes", value=foes)
    for kind in kinds:
        await table.gm.do("npc add", name=kind, count=5)
    await table.gm.do("combat start")


async def the_party_holds(table, game):
    for player in table.people[1:]:
        if game == "delta":
            await player.do("plan", action="hold")
        else:
            await follow(player, "Hold back")


async def test_a_delta_round_for_ten_npcs_takes_four_and_repeating_it_one(table):
    gm = table.gm
    await ten_foes(table, "delta", "manual")
    with within(4, gm):
        says(await follow(gm, "Plan", "Spread", "Seal"), "Goblin 5", "Informant 5", "Sealed")
    await the_party_holds(table, "delta")
    with within(1, gm):
        says(await follow(gm, "Same again"), "Round 2", "Attack", "Sealed")
    says(table.awaited, "Wren")
    assert "GM" not in table.awaited


async def test_each_escalation_round_for_ten_npcs_takes_one(table):
    await ten_foes(table, "escalation", "manual")
    for following in ("Round 2", "Round 3"):
        assert "GM: let the bot roll" not in labels_of(newest(table.gm))
        await the_party_holds(table, "escalation")
        with within(1, table.gm):
            await follow(table.gm, "GM: let the bot roll")
        says(table.newest, "Minion 5", "Brute 5", following)


@pytest.mark.parametrize("game", ["escalation", "delta"])
async def test_with_foes_set_a_round_for_ten_npcs_takes_none(table, game):
    await ten_foes(table, game, "simple")
    with within(0, table.gm):
        await the_party_holds(table, game)
    says(table.newest, "Round 2", "Waiting for")


async def prepare(table, game, pack, hero):
    await table.start(game)
    await table.gm.do("pack load", file=("prep.toml", pack.encode()))
    await table.ann.do("character create", template=hero)


async def test_opening_a_prepared_delta_scene_test_or_fight_takes_two(table):
    gm = table.gm
    await prepare(table, "delta", BELFRY, "Ada")
    with within(2, gm):
        await follow(gm, "GM", "Scene: The nave")
    says(table.tracker, "The nave")
    with within(2, gm):
        await follow(gm, "GM", "Test: Search the pews")
    says(text_of(newest(gm)), "Search the pews", "Waiting for Ada")
    await table.ann.do("bid", ap=6, skill="Searching")
    with within(2, gm):
        await follow(gm, "GM", "Fight: Rush the stair")
    says(text_of(newest(gm)), "Round 1", "Waiting for Ada")


async def test_opening_a_prepared_escalation_scene_test_or_fight_takes_two(table):
    gm = table.gm
    test = '[[scene.test]]\nname = "Test the planks"\nskills = "STR"\n'
    await prepare(table, "escalation", BRIDGE.replace("[[scene.fight]]", f"{test}[[scene.fight]]"), "Gruff")
    with within(2, gm):
        await follow(gm, "GM", "Scene: The near bank")
    says(table.tracker, "The near bank")
    with within(2, gm):
        await follow(gm, "GM", "Test: Test the planks")
    says(text_of(newest(gm)), "Test the planks", "Waiting for Gruff")
    await table.ann.do("roll", stat="STR")
    with within(2, gm):
        await follow(gm, "GM", "Fight: Butt the troll")
    says(text_of(newest(gm)), "Round 1", "Waiting for Gruff")
