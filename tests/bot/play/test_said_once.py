"""Each thing is said once, and only someone who may not be looking is pinged."""

import pytest

from tests.bot.play.screens import close_dms, pings, says, step_away, thread_under
from tests.bot.table import text_of
from tests.bot.test_delivery import hold_up


@pytest.fixture
async def by_post(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("game settings", name="deadline", value="24h")


@pytest.mark.parametrize(
    ("command", "options", "news"),
    [
        ("scene start", {"name": "The quay"}, "The quay"),
        ("clock add", {"name": "Alarm", "segments": 4}, "Alarm"),
        ("npc add", {"name": "Ogre"}, "Ogre"),
        ("gm note", {"character": "Wren", "text": "Limping"}, "Limping"),
        ("check", {"character": "Wren", "task": "Climb", "difficulty": "6"}, "Climb"),
        ("handout give", {"title": "Letter", "character": "everyone"}, "Letter"),
    ],
)
async def test_a_private_command_leaves_nothing_above_its_card(table, command, options, news):
    await table.start("delta", "Wren")
    await table.gm.do("handout add", title="Letter", text="Come at dusk")
    assert await table.gm.do(command, **options) == ""
    assert news in table.newest


async def test_a_private_command_says_that_it_is_done_while_its_card_cannot_be_posted(table):
    await table.start("delta", "Wren")
    hold_up(table, table.channel)
    assert await table.gm.do("npc add", name="Ogre") == "Done."


async def test_a_rounds_card_does_not_sum_up_the_results_above_it(table):
    await table.start("delta", "Maren")
    await table.gm.do("npc add", name="Ogre")
    await table.gm.do("combat start")
    await table.ann.do("cast", spell="Fire", effect="harm", target="Ogre", hp=3)
    await table.gm.do("plan", action="hold")
    results, card = table.public()[-1].embeds
    says(results.description, "Ogre", "3 damage", "3 HP paid")
    says(card.description, "Maren", "17/20")
    assert "Ogre" not in card.description


@pytest.mark.parametrize(("system", "pc"), [("delta", "Wren"), ("escalation", "Sable")])
async def test_a_fight_that_is_called_off_is_not_headed_by_a_round_that_nobody_played(table, system, pc):
    await table.start(system, pc)
    await table.gm.do("npc add", name="Ogre")
    await table.gm.do("combat start")
    assert "Round 1" in table.newest
    await table.gm.do("combat end")
    assert "fight" in table.newest
    assert "Round 1" not in table.newest
    assert not table.awaited


@pytest.mark.parametrize("scene_is_over", [True, False])
async def test_a_scene_ends_once_whether_or_not_the_session_ends_it(table, scene_is_over):
    await table.start("delta", "Wren")
    await table.gm.do("scene start", name="The quay")
    if scene_is_over:
        await table.gm.do("scene end")
    await table.gm.do("session end")
    assert table.ann.screen().count("🎬 The scene") == 1


async def test_a_command_whose_result_is_posted_elsewhere_says_what_came_of_it(table):
    await table.start("delta", "Wren")
    thread = await thread_under(table)
    await table.gm.at(thread).do("check", character="Wren", task="Climb", difficulty="6")
    says(await table.ann.do("bid", ap=3, skill="Climbing"), "Wren", "Success")


@pytest.mark.parametrize("reveal", ["full", "outcome"])
async def test_a_direct_message_gives_a_result_once(table, by_post, reveal):
    await table.gm.do("game settings", name="reveal", value=reveal)
    await table.gm.do("contest", character="Wren", opponent="Fen")
    await table.ann.do("bid", ap=3, skill="Stealth")
    await table.bob.do("bid", ap=2, skill="Listening")
    told = text_of(table.gm.dm.messages()[-1])
    says(told, "narrate", "ties with", "Stealth 4", "Listening 5")
    assert told.count("ties with") == table.newest.count("ties with") == 1
    assert "ties with" not in await table.gm.do("gm panel")


async def test_a_private_word_comes_by_direct_message_or_else_with_the_next_press(table, by_post):
    close_dms(table, table.bob)
    await table.gm.do("gm tell", character="everyone", text="The floor is hollow.\n\nTread softly.")
    assert "hollow" in table.ann.dm.screen()
    assert "hollow" not in await table.ann.do("character show")
    assert "hollow" in await table.bob.do("character show")
    assert "hollow" in await table.ann.do("game status")


async def test_the_same_word_again_is_shown_if_its_direct_message_did_not_come(table, by_post):
    await table.gm.do("gm tell", character="Wren", text="Knock")
    close_dms(table, table.ann)
    await table.gm.do("gm tell", character="Wren", text="Knock")
    assert (await table.ann.do("character show")).count("Knock") == 1


async def test_at_a_live_table_only_someone_who_has_gone_quiet_is_pinged_and_only_once(table):
    ann, bob = table.ann, table.bob
    await table.start("delta", "Wren", "Fen")

    async def ask_and_go_on():
        await table.gm.do("check", character="everyone", task="Climb", difficulty="6")
        await table.gm.do("gm resolve")
        return [pings(table, each) for each in (ann, bob)]

    assert await ask_and_go_on() == [0, 0]
    await step_away(table)
    await ann.do("character show")
    assert await ask_and_go_on() == [0, 1]
    assert await ask_and_go_on() == [0, 1]


async def test_a_reminder_pings_even_someone_who_has_just_been_there(table):
    await table.start("delta", "Wren")
    await table.gm.do("game settings", name="deadline", value="2m")
    await table.gm.do("check", character="Wren", task="Climb", difficulty="6")
    assert pings(table, table.ann) == 0
    await table.wait(100)
    assert pings(table, table.ann) == 1


async def test_help_says_how_many_waiting_cards_it_leaves_out(table):
    await table.start("delta", "Wren")
    await table.gm.do("npc add", name="Scout", count=7, skills="Climbing 2")
    for number in range(1, 8):
        await table.gm.do("check", character=f"Scout {number}", task=f"Wall {number}", difficulty="6")
    said = await table.gm.do("help")
    assert said.count("⏳") == 5
    says(said, "and 2 more")
