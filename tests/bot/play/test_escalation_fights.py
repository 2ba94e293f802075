"""Escalation's fight, as a table plays it."""

import discord
import pytest

from tests.bot.play.screens import DAY, download, line, offered, says, taps, thread_under
from tests.bot.table import labels_of, text_of

HEROES = ("Brannoch", "Sable", "Oriel", "Tamsin")


@pytest.fixture
async def fight(table):
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("npc add", name="Monster")
    await table.gm.do("combat start")


async def take_a_turn(player):
    """Press Roll, and then the panel's first button."""
    await player.press("Roll")
    return await player.press(offered(player)[0])


async def test_describing_a_turn_keeps_the_points_that_were_chosen(table, fight):
    await table.ann.do("roll", points=2)
    await table.ann.press("Describe the action")
    says(await table.ann.fill(text="A mighty swing"), "A mighty swing", "2 points")


async def test_a_group_that_starts_no_fight_sees_none_of_it(table):
    await table.start("escalation", "Brannoch")
    await table.ann.do("roll", stat="STR")
    await table.ann.do("character show")
    await table.gm.do("gm panel")
    seen = " ".join([table.ann.screen(), table.gm.screen(), *offered(table.gm)]).lower()
    assert not [word for word in ("fight", "harm", "❤️", "heal", "hold back") if word in seen]


@pytest.mark.parametrize("foes", ["manual", "cunning"])
async def test_four_heroes_fight_a_great_monster_by_buttons_alone(table, foes):
    gm = table.gm
    await table.start("escalation", *HEROES)
    await gm.do("game settings", name="foes", value=foes)
    await taps(gm, "GM", "NPCs", "Add: Great monster")
    await gm.fill()
    await gm.do("gm panel")
    await gm.press("Start a fight")
    players = {**dict(zip(HEROES, table.people[1:], strict=True)), "Great monster": gm}
    for _ in range(30):
        if not table.awaited:
            break
        await take_a_turn(next(player for name, player in players.items() if name in table.awaited))
    says(table.newest, "The heroes win")
    says(line(table.tracker, "Great monster"), "out")
    assert (gm.interactions > 10) == (foes == "manual")


async def test_the_card_says_who_would_get_what_and_keeps_a_foes_stats_secret(table, fight):
    says(table.newest, "Round 1", "Monster", "12/12", "Brannoch", "STR", "4", "Sable", "DEX", "4", "Waiting for")
    await table.ann.do("roll", stat="STR", target="monster")
    says(table.newest, "Monster takes 1", "Brannoch takes 1", "Sable", "DEX", "5")
    await table.bob.press("Hold back")
    assert "STR" not in table.newest
    says(table.awaited, "Monster")
    await table.gm.do("gm roll", stat="STR", target="Sable", points=3)
    says(table.newest, "Sable takes 2", "Round 2")


async def test_a_fight_leaves_its_rolls_in_the_channel_and_no_stub_of_a_rounds_card(table, fight):
    for player in (table.ann, table.bob, table.gm, table.ann):
        await take_a_turn(player)
    *earlier, newest = [text_of(each) for each in table.public()]
    says(newest, "Round 2", "Waiting for Sable")
    says("\n".join(earlier), "A fight", "Brannoch takes 1", "Sable takes 1")
    assert not [text for text in earlier if "see below" in text]


async def test_a_roll_with_no_target_opens_the_panel_and_keeps_what_was_typed(table, fight):
    says(await table.ann.do("roll", stat="CON", points=3, action="Shield bash"), "attacks Monster with CON", "bash")
    await table.ann.press("Deal 1")
    says(table.newest, "Shield bash", "3 Hero Points", "Monster takes 1")


async def test_kept_ands_are_spent_on_the_card(table, fight):
    await table.gm.do("gm die", die="escalation", face=6)
    await taps(table.ann, "Roll", "Deal 2, keep 2 Ands")
    assert "Spend 2 Ands" in labels_of(table.public()[-1])


async def test_a_panel_whose_target_has_fallen_turns_to_the_next(table, fight):
    await table.gm.do("npc add", name="Minion")
    await table.gm.do("combat add", character="Minion")
    await table.bob.press("Roll")
    await take_a_turn(table.ann)
    says(await table.bob.press("Take them out"), "attacks Monster", "Nothing was rolled")


@pytest.mark.parametrize(("use", "reason"), [("opening", "would win the fight"), ("throw", "would take Monster out")])
async def test_a_roll_that_has_become_a_last_blow_says_why_its_and_has_no_use(table, use, reason):
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("npc add", name="Monster", hp=2)
    await table.gm.do("combat start")
    await table.gm.do("gm die", die="escalation", face=4)
    await table.bob.press("Roll")
    await table.gm.do("gm die", die="escalation", face=5)
    says(await table.bob.press(f"Deal 1, {use}"), "Nothing was rolled", reason)


async def test_a_target_outside_a_fight_is_refused(table):
    await table.start("escalation", "Brannoch", "Sable")
    says(await table.ann.do("roll", stat="STR", target="Sable"), "no fight on")
    says(await table.gm.do("combat start"), "needs a foe")


async def test_a_fight_by_post_prompts_each_side_in_turn_and_outlasts_a_restart(table):
    gm = table.gm
    await table.start("escalation", "Brannoch", "Sable")
    await gm.do("game settings", name="deadline", value="24h")
    await gm.do("npc add", name="Monster")
    await gm.do("combat start")
    says(text_of(table.ann.dm.messages()[-1]), "Round 1 is waiting for you")
    await take_a_turn(table.ann.dm)
    await table.restart()
    await table.wait(DAY + 1)
    says(table.newest, "Sable", "fights back")
    says(text_of(gm.dm.messages()[-1]), "Round 1 is waiting for you", "Monster")
    await take_a_turn(gm.dm)
    says(text_of(table.bob.dm.messages()[-1]), "Round 2 is waiting for you")


async def test_an_undo_shows_the_round_again_without_retelling_it(table, fight):
    await take_a_turn(table.ann)
    await take_a_turn(table.bob)
    await table.bob.do("undo")
    says(table.newest, "takes back", "Sable", "Monster", "11/12", "Waiting for Sable")
    assert "STR" not in table.newest


async def test_a_fight_goes_on_after_an_erasure_and_from_a_file(table, fight):
    await take_a_turn(table.ann)
    await table.ann.do("privacy erase")
    await table.ann.press("Erase my data")
    await table.gm.do("game export")
    file = download(table.gm)
    channel = table.guild.create_text_channel("annex")
    await table.gm.at(channel).do("game import", file=file)
    says(table.gm.at(channel).screen(), "Monster", "11/12")


async def test_a_turn_in_a_private_thread_asks_before_it_tells_the_table(table, fight):
    ann = table.ann.at(await thread_under(table, discord.ChannelType.private_thread))
    says(await ann.do("roll", stat="STR", target="Monster"), "private thread")
    await ann.press("Tell the whole table")
    says(table.newest, "Monster takes 1")


async def test_the_gm_is_offered_no_roll_for_a_foe_who_is_out(table, fight):
    await table.gm.do("npc add", name="Minion")
    await table.gm.do("combat add", character="Minion")
    await table.gm.do("gm hp", character="Minion", change=-1)
    await taps(table.gm, "GM", "NPCs")
    assert [label for label in offered(table.gm) if label.startswith("Roll for")] == ["Roll for Monster"]


async def test_a_recap_tells_a_fight_in_a_line_and_only_the_rolls_that_were_described(table, fight):
    await table.gm.do("gm hp", character="Sable", change=-5)
    await table.bob.do("roll", stat="DEX", target="Monster")
    await table.ann.do("roll", stat="STR", target="Monster", action="Shield bash")
    await table.gm.do("gm roll", stat="STR", target="Brannoch")
    await table.gm.do("gm hp", character="Monster", change=-12)
    await table.gm.do("session recap")
    card = text_of(table.public()[-1])
    says(line(card, "The heroes win"), "after 2 rounds against Monster", "Sable fell")
    story = download(table.gm)[1].decode()
    told = [each for each in story.splitlines() if each.startswith("- ") and "joins the story" not in each]
    assert len(told) == 3
    says("\n".join(told), "A fight breaks out", "Shield bash", "The heroes win")


async def test_a_side_that_is_surprised_as_a_whole_is_not_named_twice(table):
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("npc add", name="Minion", count=2)
    await table.gm.do("combat start", surprised="Minion 1, Minion 2")
    says(table.newest, "Minion 1 and Minion 2", "The foes are surprised")
