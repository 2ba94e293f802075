"""Playing a pack with no GM."""

import pytest

from rules import SYSTEMS
from rules.packs.library import built_in
from tests.bot.play.reader import Reader, is_over, newest
from tests.bot.play.screens import says
from tests.bot.table import labels_of, text_of
from tests.rules.packs.samples import BELFRY, VAULT

BUILT_IN = [pack for game in SYSTEMS.by_key for pack in built_in(game)]
HEIST = VAULT.replace(
    "[[npc]]", '[[pc]]\nname = "Ada"\nsheet = "DEX +2"\n[[pc]]\nname = "Bo"\nsheet = "STR +2"\n[[npc]]'
)
AMBUSH = """
title = "The Ambush"
game = "delta"
pc = [{ name = "Marl", sheet = "Militia 2 > Brawling 4" }]
npc = [{ name = "Gleaner", sheet = "Brawling 2" }]

[[scene]]
name = "The wood"
deed = [
  { name = "Memorise the stile", outcome = { remember = "The red mitten" } },
  { name = "Walk on", outcome = { startle = "The bang", then = "Ambushed" } },
]
fight = [{ name = "Ambushed", opens = "then", foes = "Gleaner", success = { go = "Home" }, failure = { go = "Home" } }]

[[scene]]
name = "Home"
ending = "good"
"""
DAY = 86400
MOST_STEPS = 150


async def begin(table, text, *others):
    await table.gm.do("adventure start", file=("pack.toml", text.encode()))
    for player in (table.gm, *others):
        await player.press("Play ")
    await table.gm.press("Begin")


def live(table):
    return [each for each in table.public() if labels_of(each) and "📌" not in text_of(each)]


@pytest.mark.parametrize("pack", BUILT_IN, ids=lambda pack: pack.title)
async def test_one_player_goes_from_an_empty_channel_to_an_ending_by_buttons_across_a_restart(table, pack):
    ann = table.ann
    await ann.do("adventure start")
    await ann.press(pack.title)
    await ann.press("Play " + pack.pc[0].name)
    await ann.press("Begin")
    assert pack.scene[0].name in text_of(newest(ann))
    reader = Reader(ann)
    await reader.step()
    await table.restart()
    for _ in range(MOST_STEPS):
        if is_over(ann):
            break
        await reader.step()
    [ending] = live(table)
    assert "The end." in text_of(ending)
    assert labels_of(ending)[:3] == ["Recap", "Undo", "Play another"]


async def test_two_play_by_post_to_an_ending_though_one_falls_silent(table):
    ann, bob = table.ann, table.bob
    await ann.do("adventure start", name="Putting It Back")
    await ann.press("Play ")
    await bob.press("Play ")
    await ann.press("Host")
    await ann.press("1 day")
    await ann.press("Begin")
    await Reader(bob).step()
    reader = Reader(ann)
    for _ in range(MOST_STEPS):
        if is_over(ann):
            break
        if not await reader.is_awaited():
            await table.wait(DAY + 1)
        else:
            await reader.step()
    assert "The end." in text_of(newest(ann))
    assert "still waiting for you" in bob.dm.screen()
    assert "narrate" not in ann.screen()


async def test_a_move_reads_in_the_order_in_which_it_happened_with_the_choice_last(table):
    await begin(table, BELFRY)
    assert "Search the pews** · Searching" in text_of(newest(table.gm))
    await table.gm.press("Search the pews")
    await table.gm.do("bid", ap=4, skill="Searching")
    [card] = live(table)
    text = text_of(card)
    places = [text.index(each) for each in ("Searching 4", "Ada finds it.", "The rope was cut.", "What now?")]
    assert places == sorted(places)
    assert "Attention" in labels_of(card)
    assert "ringer" not in table.gm.screen().lower()


async def test_long_narration_takes_several_messages_and_loses_nothing(table):
    long = "Word after word, " * 110
    text = BELFRY.replace('name = "Wait"', f'name = "Wait"\ntext = "{long}One."')
    text = text.replace('then = "A creak" }', f'text = "{long}Two.", go = "Caught" }}')
    await begin(table, text.replace('ending = "good"', f'ending = "good"\ntext = "{long}Three."'))
    await table.gm.press("Wait")
    screen = table.gm.screen()
    assert screen.index("One.") < screen.index("Two.") < screen.index("Three.") < screen.index("The end.")
    assert len(live(table)) == 1


async def test_a_failure_offers_luck_or_stands(table):
    await begin(table, BELFRY)
    await table.gm.press("Search the pews")
    await table.gm.do("bid", ap=2, skill="Searching")
    assert labels_of(newest(table.gm))[:2] == ["Call on luck", "Let it stand"]
    await table.gm.press("Let it stand")
    assert "Only dust." in text_of(newest(table.gm))


async def test_the_log_tells_the_story_without_its_prompts(table):
    await begin(table, BELFRY)
    await table.gm.press("Search the pews")
    await table.gm.do("bid", ap=2, skill="Searching")
    await table.gm.press("Let it stand")
    log = await table.gm.do("log")
    assert "Only dust." in log
    assert "What now?" not in log
    assert "Luck could" not in log


async def test_the_host_undoes_an_ending_and_a_bid_and_the_bot_carries_on(table):
    gwen, ann = table.gm, table.ann
    await begin(table, BELFRY, ann)
    await gwen.press("Go home")
    assert "🗳️ 1 of 2: Gwen" in text_of(newest(gwen))
    await ann.press("Go home")
    assert "Only the host, Gwen" in await ann.press("Undo")
    await gwen.press("Undo")
    await gwen.press("Search the pews")
    await gwen.do("bid", ap=4, skill="Searching")
    await gwen.do("undo")
    await gwen.do("bid", ap=4, skill="Searching")
    assert "Ada finds it." in text_of(newest(gwen))
    assert "ringer" not in (gwen.screen() + await gwen.do("log")).lower()


async def test_the_host_goes_on_without_the_silent_and_the_table_is_told(table):
    await begin(table, BELFRY, table.ann)
    await table.ann.press("Search the pews")
    await table.gm.press("Host")
    await table.gm.press("Go on without them")
    assert "Gwen, the host, goes on" in text_of(newest(table.ann))


@pytest.mark.parametrize(("answer", "said"), [("It fits", "Ada finds it."), ("It does not", "turned down Brawling")])
async def test_a_skill_that_the_pack_does_not_name_needs_another_players_word(table, answer, said):
    gwen = table.gm
    await begin(table, BELFRY, table.ann)
    await gwen.press("Search the pews")
    await gwen.do("bid", ap=4, skill="Brawling", reason="I kick them over")
    assert "for another player" in await gwen.press(answer)
    await table.ann.press(answer)
    await gwen.do("bid", ap=4, skill="Brawling", reason="I kick them over")
    assert said in gwen.screen()


async def test_a_reason_that_nobody_answers_is_accepted(table):
    gwen = table.gm
    await begin(table, HEIST, table.ann)
    await gwen.do("game settings", name="deadline", value="1d")
    await gwen.press("Pick the lock")
    await gwen.do("roll", stat="STR", points=0, action="I lean on it")
    await table.wait(DAY + 1)
    assert "is accepted" in text_of(newest(gwen))
    assert "Roll" in labels_of(newest(gwen))


async def test_roll_on_the_storys_call_for_someone_else_says_whose_it_is(table):
    await begin(table, HEIST, table.ann)
    await table.gm.press("Pick the lock")
    assert "That roll is for Ada" in await table.ann.press("Roll")


async def test_no_roll_is_free_and_the_story_sets_the_position(table):
    gwen = table.gm
    await begin(table, HEIST)
    assert "Roll" not in labels_of(newest(gwen)) + labels_of(table.find("📌"))
    assert "when the story calls on you" in await gwen.do("roll", stat="DEX")
    await gwen.press("Pick the lock")
    assert "sets your position" in await gwen.do("roll", stat="DEX", position="dominant")
    assert "The story calls on **Ada** to roll **DEX**.\n*Pick the lock*" in text_of(newest(gwen))
    await gwen.press("For you")
    assert "Take back my roll" not in labels_of(gwen.recent(1)[-1])


async def test_a_memory_is_told_and_a_startle_that_costs_nothing_needs_no_private_word(table):
    gwen = table.gm
    await begin(table, AMBUSH)
    await gwen.press("Memorise the stile")
    assert "**Marl** has a memory to hold" in text_of(newest(gwen))
    await gwen.press("Walk on")
    ambush = newest(gwen)
    assert "startles everyone" in text_of(ambush)
    assert "free AP" not in gwen.screen()
    assert not ambush.embeds[0].title
    assert "Sealed" not in text_of(ambush)


async def test_a_latecomer_joins_and_becomes_host_when_the_host_leaves(table):
    await begin(table, BELFRY)
    await table.ann.press("Join")
    await table.ann.press("Bo")
    await table.gm.do("game leave")
    assert "Ann is now the host" in text_of(newest(table.ann))
    assert "You are the host and play **Bo**" in await table.ann.do("help")


async def test_the_host_takes_the_gms_seat_and_only_then_sees_the_secrets(table):
    gwen = table.gm
    await begin(table, BELFRY)
    assert "I am the GM" in await gwen.do("gm panel")
    await gwen.press("Host")
    await gwen.press("Take the GM's seat")
    await gwen.press("Confirm")
    assert "Gwen takes the GM's seat" in text_of(newest(gwen))
    assert "Ringer" in await gwen.do("gm panel")


async def test_another_adventure_takes_the_place_of_a_finished_one(table):
    gwen = table.gm
    await begin(table, BELFRY)
    assert "being played here" in await table.ann.do("adventure start", name="Putting It Back")
    await gwen.press("Go home")
    await gwen.press("Play another")
    await gwen.press("Putting It Back")
    assert "Begin" in labels_of(newest(gwen))


async def test_when_the_host_is_erased_in_a_test_another_player_hosts_and_the_story_goes_on(table):
    ann, bob = table.ann, table.bob
    await ann.do("adventure start", name="Putting It Back")
    await ann.press("Play ")
    await bob.press("Play ")
    await ann.press("Begin")
    await ann.press(labels_of(newest(ann))[0])  # Whichever errand was drawn.
    await ann.do("privacy erase")
    await ann.press("Erase my data")
    assert "Bob is now the host" in bob.screen()
    assert "What now?" in text_of(newest(bob))


async def test_the_host_ends_resumes_and_deletes_from_their_panel(table):
    gwen = table.gm
    await begin(table, BELFRY, table.ann)
    assert "Only the host" in await table.ann.press("Host")
    await gwen.press("Host")
    await gwen.press("End the game")
    await gwen.press("Resume")
    assert "What now?" in text_of(newest(gwen))
    await gwen.press("Host")
    await gwen.press("Delete the game")
    assert "erased" in await gwen.press("Confirm")


async def test_a_choice_can_be_made_from_a_direct_message(table):
    await begin(table, BELFRY, table.ann)
    await table.gm.do("game settings", name="deadline", value="1d")
    await table.gm.press("Learn the hymn")
    await table.ann.dm.press("Choose")
    assert "🗳️ 1 of 2: Ann" in await table.ann.dm.press("Sing")
    assert "🗳️ 1 of 2: Ann" in text_of(newest(table.gm))


async def test_when_everyone_rolls_each_is_offered_their_own_best_stat_of_those_that_fit(table):
    ann, bob = table.ann, table.bob
    await ann.do("adventure start", name="Putting It Back")
    await ann.press("Play Finch")
    await bob.press("Play Big Tomas")
    await ann.press("Begin")
    await ann.press("Go in with the caterers")
    await bob.press("Go in with the caterers")
    assert "Stats that fit: STR, CON and DEX." in text_of(newest(ann))
    assert "Finch rolls DEX" in await ann.press("Roll")
    assert "Big Tomas rolls STR" in await bob.press("Roll")
    await bob.do("roll", stat="CON", points=0)
    assert "CON 2" in text_of(newest(ann))
    assert "though" not in text_of(newest(ann))


async def test_the_last_three_rounds_of_a_long_fight_say_when_it_will_be_lost(table):
    await begin(table, AMBUSH.replace('"Brawling 2"', '"Brawling 1", hp = 99, gear = ["Chain mail"]'))
    await table.gm.press("Walk on")
    warned = []
    for number in range(1, 13):
        says(table.newest, f"Round {number}")
        if "Win by the end of round 12" in table.newest:
            warned.append(number)
        await table.gm.do("plan", target="Gleaner")
    assert warned == [10, 11, 12]
    says(table.newest, "The end")
