"""The bot's defaults and hints, which a newcomer relies on."""

import re

import pytest

from tests.bot import tree
from tests.bot.play.screens import line, offered, offers, says, taps
from tests.bot.table import text_of


async def fight(table, guards=2):
    await table.start("delta", "Dame Isolde")
    await table.gm.do("npc add", name="Guard", count=guards)
    await table.gm.do("combat start")


async def test_the_check_of_something_else_counts_the_ap_that_its_plan_placed(table):
    await fight(table)
    await taps(table.ann, "Plan", "Something else")
    await table.ann.fill(text="kick the altar over")
    await table.ann.press("Seal")
    await taps(table.gm, "Plan", "Hold", "Seal", "Check")
    await table.gm.fill()
    await taps(table.ann, "Bid", "Sword 6")
    says(text_of(table.find("Check")), "kick the altar over", "Good success", "Sword", 6, "6 AP", 12)


async def test_watching_the_rest_gives_a_defence_and_the_next_card_says_who_was_hurt(table):
    await fight(table)
    says(await taps(table.ann, "Plan", "Guard 1", "Ignore the rest"), "Unwatched", "Guard 2")
    assert "Unwatched" not in await table.ann.press("Watch the rest")
    assert not offers(table.ann, "Watch the rest")
    await table.ann.press("Seal")
    await taps(table.gm, "Plan", "Spread", "Seal")
    says(table.newest, "Guard 1", "7 damage", "Round 2", "Dame Isolde", "20/20", 1, "badly hurt", 1, "unhurt")


async def test_a_proposed_shift_takes_free_ap_before_those_on_a_standing_foe(table):
    await fight(table)
    await table.ann.do("attend", target="Guard 1", ap=6)
    await taps(table.ann, "Back to the plan", "Ignore the rest", "Seal")
    await table.gm.do("plan", action="hold")
    await table.gm.do("gm set", character="Dame Isolde", what="ap", value="11")
    plan = await taps(table.ann, "Plan", "Guard 2")
    says(plan, 6, "Guard 1", 2, "Guard 2", 3, "free")


async def test_a_wound_says_what_slipped_and_the_notice_is_not_repeated(table):
    await table.start("delta", "Wren")
    await table.ann.do("attend", target="the door", ap=15)
    await taps(table.gm, "GM", "Hurt or heal")
    await table.gm.fill(who="Wren", change="-4")
    says(await table.ann.do("attention"), 2, "Injury", "AP slipped", "the door")
    assert "AP slipped" not in await table.ann.do("character show")
    assert "AP slipped" in await table.ann.do("game status")
    await taps(table.gm, "GM", "Rest the party")
    says(line(table.tracker, "Wren"), "20/20")


async def test_the_shop_takes_back_only_what_was_paid_for_and_only_before_the_first_test(table):
    await table.start("delta", "Wren")
    await table.gm.do("gear give", to="Wren", item="Plate mail")
    for item in ("Plate mail", "Knife"):
        await table.ann.do("gear drop", item=item)
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.ann.do("bid", ap=1, skill="Climbing")
    await table.ann.do("gear drop", item="Leather jacket")
    says(await table.ann.do("gear show"), "Cash", 8)


async def test_an_ambush_can_be_started_from_the_gms_panel(table):
    await table.start("delta", "Maren")
    await table.gm.do("npc add", name="Guard")
    await taps(table.gm, "GM", "Start an ambush")
    await table.gm.fill(surprised="PCs", distance=12)
    says(table.newest, 12, "Surprised", "Maren")
    says(await table.ann.do("cast", spell="Fire", effect="harm", target="Guard", hp=2), "2 HP", "power", 3)


async def test_the_gm_runs_escalation_from_the_panel_and_the_card_shows_an_overruled_position(table):
    gm, ann = table.gm, table.ann
    await table.start("escalation", "Brannoch")
    for labels, values in [
        (["Set a position"], {"position": "Desperate"}),
        (["NPCs", "Note a condition"], {"who": "Brannoch", "text": "Soaked"}),
        (["The story", "Pass a private word"], {"who": "Brannoch", "text": "The rope is cut"}),
        (["Call for a stat"], {"stat": "STR"}),
    ]:
        await taps(gm, "GM", *labels)
        await gm.fill(**values)
    says(table.tracker, "Brannoch", "Desperate", "Soaked")
    says(await ann.press("Roll"), "The rope is cut", "STR")
    await taps(ann, "Position: Dominant", "Trouble · Free")
    says(text_of(table.find("Call for a roll\n")), "Dominant", "GM had said Desperate")
    await taps(gm, "GM", "Put Trouble back")
    await gm.do("gm panel")
    assert not offers(gm, "Put Trouble back")
    says(table.tracker, "Escalation", 1, "Trouble", 1)


async def test_someone_without_a_seat_is_offered_one(table):
    await table.start("escalation")
    await table.ann.press("Roll")
    assert offers(table.ann, "Join")


async def test_the_recap_tells_a_check_as_luck_left_it(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="pick the lock", difficulty="9")
    await table.ann.do("bid", ap=1, skill="Locks")
    await table.ann.do("luck", ap=2)
    recap = await table.gm.do("session recap")
    says(recap, "pick the lock", "Narrow success")
    assert "Failure" not in recap


async def test_a_gun_in_hand_picks_the_shooting_skill_and_a_shot_names_what_it_had_to_beat(table):
    await table.start("delta")
    await table.ann.do("character create", name="Kit", skills="Cop 2 > Pistol 3, Brawling 4")
    await table.ann.do("gear buy", item="Hand gun")
    await table.gm.do("npc add", name="Thug")
    await table.gm.do("combat start", distance=9)
    says(await table.ann.do("plan", target="Thug"), "Pistol", "total 6", "range 9", "aim first")
    assert "would not count" not in await table.ann.do("plan", skill="Brawling", luck=0)
    await table.gm.do("plan", action="hold")
    says(text_of(table.find("misses")), 8, "vs range 9")
    says(await table.ann.do("luck", ap=1), "allowance")


async def test_the_gms_panel_undoes_again_and_again(table):
    await table.start("escalation", "Brannoch")
    for _ in range(2):
        await table.ann.do("roll", stat="STR")
        await table.wait(5)
    says(await taps(table.gm, "GM", "Undo", "Undo"), "Escalation", 1, "Trouble", 1)


async def test_someone_who_is_only_watching_is_offered_a_seat_and_no_move(table):
    await fight(table)
    await table.cat.do("game status")
    assert offered(table.cat) == ["Join", "Log", "Help"]


async def test_a_round_that_is_still_open_is_titled_once(table):
    await fight(table)
    says(table.newest, "A fight begins", "Round 1")
    assert "".join(embed.title or "" for embed in table.public()[-1].embeds).count("Round 1") == 1


@pytest.mark.parametrize(("system", "hero", "first"), [("delta", "Wren", "Plan"), ("escalation", "Sable", "Roll")])
async def test_the_gms_panel_leads_with_what_the_table_is_doing(table, system, hero, first):
    gm = table.gm
    await table.start(system, hero)
    await gm.do("gm panel")
    assert offered(gm)[0] == "Narrate"
    assert len(offered(gm)) <= 18
    await gm.do("npc add", name="Ogre")
    await gm.do("combat start")
    await gm.do("gm panel")
    assert offered(gm)[0] == first
    assert offers(gm, "Narrate")
    await gm.do("combat end")
    await gm.do("session end")
    await gm.do("gm panel")
    assert offered(gm)[0] == "Next session"


def commands_in(text):
    return re.findall(r"^</([a-z -]+):\d+> ·", text, re.MULTILINE)


async def test_help_names_the_few_commands_that_a_seat_needs_now(table):
    gm, ann = table.gm, table.ann
    await table.start("delta", "Wren")
    assert commands_in(await gm.do("help")) == ["narrate", "check", "scene start", "combat start", "npc add", "undo"]
    assert commands_in(await ann.do("help")) == ["attention", "gear show", "say", "character show", "journal"]
    assert commands_in(await table.bob.do("help"))[0] == "game join"
    await gm.do("check", character="Wren", task="climb", difficulty="6")
    assert commands_in(await gm.do("help"))[0] == "gm resolve"
    direct = commands_in(await ann.dm.do("help"))
    assert direct[0] == "bid"
    assert "character show" not in direct


async def test_help_leads_to_every_command_of_its_game_and_none_of_the_others(table):
    listed = {"escalation": set(), "delta": set()}
    for system, names in listed.items():
        await table.start(system)
        await table.gm.do("help")
        names.update(commands_in(await table.gm.press("All commands")))
        for group in offered(table.gm)[:-1]:
            names.update(commands_in(await table.gm.press(group)))
        await table.gm.do("game end")
    assert listed["escalation"] | listed["delta"] == set(tree.commands(table.env.bot))
    assert "bid" not in listed["escalation"]
    assert "gm roll" not in listed["delta"]
