import pytest

from tests.bot.play.screens import form, line, offered, offers, says, taps
from tests.bot.table import labels_of, text_of


def round_card(table, number):
    return text_of(
        next(m for m in reversed(table.public()) if m.embeds and f"Round {number}" in (m.embeds[0].title or ""))
    )


async def test_four_pcs_and_ten_npcs_fight_to_the_end_by_buttons_alone(table):
    gm, *players = table.people
    await table.start("delta")
    for player, name in zip(players, ["Dame Isolde", "Sergeant Ito", "Inspector Vane", "Fen"], strict=True):
        await taps(player, "Join", name)
    await taps(gm, "GM", "NPCs", "Add: Goblin")
    await gm.fill(count=10)
    await taps(gm, "GM", "Start a fight")
    for number, player in enumerate(players, 1):
        await taps(player, "Plan", f"Goblin {number}", "Seal")
    await taps(gm, "Plan", "Spread", "Seal")
    says(round_card(table, 1), "Isolde", "Goblin 1", "damage", "unconscious")

    rounds = 1
    while "Same again" in labels_of(newest := table.public()[-1]):
        rounds += 1
        assert rounds < 12
        for player in [each for each in table.people if each.id in newest.raw_mentions and each is not gm] + [gm]:
            await player.press("Same again", on=newest)
    await gm.press("End the fight")
    assert "Round" not in table.tracker
    says(table.tracker, "unconscious")


@pytest.fixture
async def fight(table):
    await table.start("delta", "Sergeant Ito", "Maren")
    await table.gm.do("npc add", name="Thug", count=2, hp=40)


async def test_a_plan_is_shifted_by_hand_given_luck_and_another_skill(table, fight):
    ann = table.ann
    await table.gm.do("combat start", surprised="PCs")
    says(await taps(ann, "Plan", "Thug 1"), "2 AP", "Unwatched", "Thug 2")
    await taps(ann, "Skill", "Brawling", "3 AP of luck", "Shift by hand", "1 AP on Thug 1", "Thug 2 +1")
    plan = await ann.press("Back to the plan")
    assert "Unwatched" not in plan
    says(plan, "Thug 1", "Brawling", 5, 3)
    says(await ann.do("attend", target="Thug 2", ap=2), "only 2 AP")
    await taps(ann, "Plan", "Seal")
    await table.gm.do("plan", target="Maren", character="Thug 2")
    await taps(table.gm, "Every Thug", "Thug 1", "Sergeant Ito", "Seal")
    await table.bob.dm.do("plan", action="hold")
    says(round_card(table, 1), "Sergeant Ito", "Brawling", 4, 1, 3, 8)


async def test_a_far_shot_is_aimed_spends_a_round_of_ammunition_and_is_reloaded(table, fight):
    gm, ann = table.gm, table.ann
    await gm.do("combat start", distance=18)
    says(await taps(ann, "Plan", "Thug 1"), 12, "range", 18, "aim first")
    await ann.press("Aim")
    assert offers(ann, "Attack")
    await taps(ann, "Thug 1", "Seal")
    await gm.do("gm resolve")
    await ann.do("plan", target="Thug 1")
    await gm.do("gm resolve")
    says(round_card(table, 2), "Sergeant Ito", "Thug 1", "7 damage")
    says(await ann.do("character show"), "9/10")
    await gm.do("gear give", to="Sergeant", item="Bullets")
    await gm.do("combat distance", metres=30, character="Thug 2")
    says(line(table.tracker, "Thug 2"), "30 m")
    await taps(ann, "Plan", "Reload", "Seal")
    await gm.do("gm resolve")
    says(await ann.do("character show"), "10/10", 49)


async def test_a_round_pauses_only_for_a_ruling_and_a_check_fits_in(table, fight):
    gm, ann, bob = table.people[:3]
    await gm.do("combat start")
    await taps(ann, "Plan", "Something else")
    await ann.fill(text="Swing from the lamp", target="the lamp")
    await ann.press("Seal")
    await taps(bob, "Plan", "Cast")
    await bob.fill(spell="Flame dart", effect="Harm", target="Thug 2", hp=2)
    await bob.press("Seal")
    await taps(gm, "Plan", "Flee")
    await gm.fill()
    await gm.press("Seal")
    says(table.newest, "ruling")
    await taps(gm, "GM", "Check")
    assert form(gm)["who"] == "Sergeant Ito"
    await gm.fill(task="Hold on", difficulty="8", focus="the lamp")
    await taps(ann, "Bid", "Fieldcraft")
    says(text_of(table.find("Hold on")), "Narrow success")
    await gm.do("gm panel")
    await gm.press("Go on", on=gm.last.response)
    says(round_card(table, 1), "Flame dart", "4 damage", "Thug 1", "flees", "the nearest foe is then")
    says(table.tracker, "Round 2")


async def test_fighters_join_leave_change_sides_and_come_out_of_hiding(table, fight):
    gm = table.gm
    await gm.do("npc add", name="Assassin", hidden=True, direction="the roof")
    await gm.do("combat start")
    await table.cat.do("character create", template="Wren")
    await gm.do("combat remove", character="Maren")
    await gm.do("combat add", character="Thug 2", side="party")
    assert "Maren" not in table.awaited
    says(table.awaited, "Wren")
    says(await table.bob.press("Plan"), "/combat add")
    says(await taps(gm, "Plan", "Assassin", "Wren", "Seal"), "only hold", "Thug 1", "Thug 2")
    await gm.press("Seal, and let")
    assert "Assassin" not in table.cat.screen()
    await gm.do("gm resolve")
    says(round_card(table, 1), "Assassin", "Wren", "damage")
    await table.ann.do("plan", action="hold")
    await gm.do("combat end")
    await gm.press("Confirm")
    assert "Round" not in table.tracker


async def test_counter_attacks_and_untracked_ammunition(table, fight):
    gm = table.gm
    await gm.do("game settings", name="counter-attacks", value="on")
    await gm.do("game settings", name="ammunition", value="off")
    await gm.do("gm set", character="Thug 1", what="ap", value="15")
    await gm.do("combat start")
    await table.ann.do("plan", target="Thug 2")
    await table.bob.do("plan", target="Thug 1", skill="Scholar", luck=0)
    await gm.do("plan", action="move", target="Maren")
    says(round_card(table, 1), "Thug 1", "counters", "Maren", "2 damage")
    says(await table.ann.do("character show"), "10/10")


async def test_a_player_with_two_characters_is_led_from_one_plan_to_the_next(table, fight):
    ann = table.ann
    await ann.do("character create", template="Wren")
    await table.gm.do("combat start")
    says(await ann.do("plan", luck=2), "Wren", "Not sealed")
    says(await taps(ann, "Thug 1", "Seal"), "Sergeant Ito", "Not sealed")
    await taps(ann, "Thug 2", "Seal")
    assert "Seal" not in offered(ann)
    assert not any(name in table.awaited for name in ("Wren", "Ito"))


async def test_the_gm_plans_for_an_absent_player_once_their_own_plans_are_sealed(table, fight):
    gm = table.gm
    await gm.do("combat start")
    says(await gm.do("plan", character="Maren"), "Seal your own")
    await gm.do("plan", action="hold")
    await gm.do("plan", character="Maren")
    says(table.newest, "Gwen", "Maren")
    await taps(gm, "Thug 1", "Seal")
    assert "Maren" not in table.awaited


async def test_a_won_fight_can_go_on_and_the_gms_panel_winds_the_evening_down(table):
    gm = table.gm
    await table.start("delta", "Dame Isolde")
    await gm.do("npc add", name="Goblin")
    await gm.do("combat start")
    await table.ann.do("plan", target="Goblin")
    await gm.do("gm resolve")
    await gm.press("Fight on")
    await table.ann.do("plan", text="Search the body")
    await taps(gm, "Plan", "Seal")
    says(round_card(table, 2), "Search the body")
    await gm.press("Go on")
    for label in ("End the fight", "End the day", "End the session"):
        await gm.do("gm panel")
        await gm.press(label)
    says(table.tracker, "Between sessions")
    says(await taps(gm, "GM", "NPCs", "Sheet: Goblin"), "unconscious")


async def test_the_gm_leaves_a_witness_out_and_refuses_a_skill_by_buttons(table, fight):
    gm = table.gm
    await gm.do("npc add", name="Informant")
    says(await taps(gm, "GM", "Start a fight", "Informant"), "Not in it", "Informant")
    await gm.press("Start")
    assert "Informant" not in await taps(gm, "Plan")
    await table.ann.do("plan", target="Thug 1", skill="Engines")
    await taps(gm, "GM", "Refuse Engines")
    says(await table.ann.do("plan"), "Thug 1", "Shooting", "Sealed")


async def test_a_spell_cast_by_command_is_sealed_with_its_ap_and_the_card_follows_the_gms_harm(table, fight):
    gm, bob = table.gm, table.bob
    await gm.do("combat start")
    says(await bob.do("cast", spell="Flame dart", effect="harm", target="Thug 1", hp=2, ap=3), "power 5", "Sealed")
    await gm.do("gm hp", character="Sergeant Ito", change=-20)
    card = text_of(table.find("Sealed"))
    says(card, "0/20")
    assert "Ito" not in line(card, "Waiting")
    await gm.do("gm hp", character="Sergeant Ito", change=5)
    says(line(table.newest, "Waiting"), "Ito")
    assert table.ann.id in table.public()[-1].raw_mentions


async def test_the_advice_on_a_shot_is_true(table, fight):
    gm, ann = table.gm, table.ann
    await gm.do("combat start", distance=21)
    says(await ann.do("plan", action="aim", target="Thug 1"), "10/10 rounds", "21 m", "out of range", "20 m")
    await gm.do("combat distance", metres=20)
    await ann.do("plan", action="aim", target="Thug 1", skill="Brawling")
    await gm.do("gm resolve")
    says(await ann.do("plan", action="aim", target="Thug 1"), "already taken")
    says(await ann.do("plan", target="Thug 1"), "Even aimed")
    await gm.do("gear give", to="Maren", item="Sub machine gun")
    await gm.do("gear equip", character="Maren", item="Sub machine gun")
    await table.bob.do("plan", target="Thug 2")
    await gm.do("gm resolve")
    says(await table.bob.do("plan", target="Thug 2"), "0/50 rounds", "none to load")


async def test_a_stun_knock_out_is_reported_on_the_next_card(table):
    await table.start("delta", "Doctor Okafor")
    await table.gm.do("npc add", name="Goblin", count=2)
    await table.gm.do("combat start")
    await table.ann.do("plan", target="Goblin 1")
    await table.gm.do("gm resolve")
    says(table.newest, "Goblin 1", "stunned", "Round 2", "1 stunned")


async def test_a_check_for_a_ruling_is_questioned_if_the_round_went_on_under_its_form(table, fight):
    gm, ann = table.gm, table.ann
    await gm.do("combat start")
    await taps(ann, "Plan", "Something else")
    await ann.fill(text="Swing from the lamp", target="the lamp")
    await ann.press("Seal")
    await taps(gm, "Plan", "Spread", "Seal")
    await gm.do("gm resolve")
    await taps(gm, "GM", "Check")
    opened = gm.last
    assert form(gm)["task"] == "Swing from the lamp"
    await gm.do("gm resolve")
    says(await gm.fill(opened, difficulty="8"), "changed while your form was open")
    await gm.press("Back to my text")
    assert form(gm)["task"] == "Swing from the lamp"
