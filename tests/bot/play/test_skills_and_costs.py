import pytest

from tests.bot.play.screens import line, offered, says, taps


@pytest.fixture
async def table(table):
    await table.start("delta", "Wren", "Maren")
    return table


async def test_the_gm_disallows_a_skill_and_its_bidder_picks_another(table):
    await table.gm.do("check", character="Wren", task="Search the belfry", difficulty="9")
    await table.ann.do("bid", ap=4, skill="Locks", reason="Every belfry has a locked chest")
    says(table.newest, "Locks", 10, "locked chest")
    says(await table.bob.press("GM: Disallow"), "Only the GM")
    await taps(table.gm, "GM: Disallow", "Wren: Locks")
    says(table.ann.screen(), "disallows", "Wren", "picks another skill")
    says(await table.ann.press("Bid"), "disallowed", "Locks")
    assert not any(label.startswith("Locks") for label in offered(table.ann))
    await table.ann.press("Stealth")
    says(table.newest, "Failure", "Stealth", 4, 4, 8)


async def test_a_skill_that_the_gm_did_not_name_asks_for_its_reason(table):
    await table.gm.do("check", character="Wren", task="Search the belfry", difficulty="6", fits="Climbing")
    says(table.newest, "Skills that fit", "Climbing")
    assert (await table.ann.suggestions("bid", "skill"))[0] == "Climbing"
    await taps(table.gm, "GM", "Name the skills")
    await table.gm.fill(skills="Alarms")
    says(await table.ann.say("2 climbing"), "Nothing is sealed", "Climbing", "say why")
    direct = table.ann.dm
    await direct.press("Open the form")
    await direct.fill(reason="It is up a rope")
    says(table.newest, "Climbing", "up a rope")


async def test_a_direct_message_carries_a_reason_and_never_drops_it_in_silence(table):
    await table.gm.do("research", character="Wren", topic="The bell", rung="10", fits="Alarms")
    says(table.newest, "Skills that fit", "Alarms")
    says(await table.ann.say("2 clim because it hangs high"), "sealed nothing", "without your reason")
    await table.ann.say("2 climbing, because it hangs 30.5 m up")
    says(table.newest, "Climbing", "2 AP", "it hangs 30.5 m up")


async def test_only_the_gm_names_the_skills_that_fit_a_contest(table):
    says(await table.ann.do("contest", character="Wren", opponent="Maren", fits="Locks"), "Only the GM")
    await table.gm.do("contest", character="Wren", opponent="Maren", fits="Stealth, Legends")
    says(table.newest, "Skills that fit", "Stealth", "Legends")


async def test_a_skill_that_needs_a_reason_and_has_a_cost_says_both(table):
    await table.ann.do("attend", target="door", ap=15)
    await table.gm.do("check", character="Wren", task="Search the belfry", difficulty="6", fits="Climbing")
    await table.ann.press("Bid")
    assert "Needs a reason · ⚠️ It takes" in str(table.ann.last.response.components)


async def test_a_bids_panel_puts_no_ap_on_the_task_while_no_skill_is_likely(table):
    await table.gm.do("check", character="Wren", task="Whistle", difficulty="6")
    unguessed = line(await table.ann.press("Bid"), "Whistle")
    await table.gm.do("check", character="Maren", task="Whistle", difficulty="6", skill="Fire")
    guessed = line(await table.bob.press("Bid"), "Whistle")
    assert ("●" in unguessed, "●" in guessed) == (False, True)


async def test_a_bid_says_what_it_draws_on_by_panel_and_by_direct_message(table):
    ann = table.ann
    await ann.do("attend", target="door", ap=15)
    await table.gm.do("check", character="Wren", task="Climb", difficulty="6")
    says(await ann.say("5 climbing"), "takes 5 AP from door")
    await ann.dm.press("Confirm")
    says(table.newest, "Climbing", 10)

    await table.gm.do("check", character="Wren", task="Pick the lock", difficulty="18")
    says(await ann.press("Bid"), "Too few AP")
    assert "takes 1 AP from door" in str(ann.last.response.components)
    await ann.press("Locks")
    says(table.newest, "Locks", 12)


async def test_open_luck_asks_before_it_erases_a_memory_and_says_that_each_call_is_paid_afresh(table):
    ann = table.ann
    await table.gm.do("game settings", name="luck", value="open")
    await ann.do("remember", memory="the code", ap=2)
    await table.gm.do("check", character="Wren", task="Pick the lock", difficulty="30")
    await ann.do("bid", ap=6, skill="Locks")
    await ann.do("luck", ap=1)
    says(await ann.press("Call on luck"), "paid afresh", "From 8 AP", "the code")
    says(await ann.press("8 AP"), "erases the memory", "the code")
    await ann.press("Confirm")
    says(table.newest, 8, "of 9 moved")
