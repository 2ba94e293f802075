"""What an adventure's cards and panels say before a choice, a vote or a roll."""

import pytest

from tests.bot.play.reader import newest
from tests.bot.play.test_adventures import AMBUSH, begin
from tests.bot.table import Player, labels_of, text_of
from tests.rules.packs.samples import BELFRY

GATE = """
title = "The Gate"
game = "escalation"
settings = { hero-points = 9 }
pc = [{ name = "Ada", sheet = "DEX +3" }, { name = "Bo", sheet = "STR +3" }]

[[scene]]
name = "The gate"
deed = [{ name = "Wind up", outcome.dice.escalation = 2 }]
test = [
  { name = "Plain", skills = ["DEX", "INT"], position = "desperate" },
  { name = "Rich", skills = "DEX", cost.text = "A tear.", style.text = "A bow." },
  { name = "Heave", skills = "STR", who = "everyone", cost.text = "A sprain." },
]
way = [{ name = "Left", to = "Out" }, { name = "Right", to = "Out" }]

[[scene]]
name = "Out"
ending = "good"
"""


def panel_labels(player):
    return labels_of(player.recent(1)[-1])


async def test_a_test_shows_its_position_and_who_is_best_at_it(table):
    await begin(table, GATE, table.ann)
    card = text_of(newest(table.gm))
    assert "**Plain**\n↳ Desperate · DEX, INT · best: Ada (+3)" in card
    assert "**Heave**\n↳ Everyone · STR · best: Bo (+3)" in card


async def test_a_choice_shows_the_clocks_that_are_running_and_no_hidden_one(table):
    clocks = 'clock = [{ name = "Dawn", segments = 4 }, { name = "Treason", segments = 4, hidden = true }]\npc ='
    scene = 'clocks = ["Dawn", "Treason"]\ndeed = [{ name = "Wind up", outcome.tick = { Dawn = 3, Treason = 1 } }]'
    pack = GATE.replace("pc =", clocks).replace('deed = [{ name = "Wind up", outcome.dice.escalation = 2 }]', scene)
    await begin(table, pack)
    assert "Dawn" not in newest(table.gm).embeds[-1].description
    await table.gm.press("Wind up")
    assert "Dawn 3/4" in newest(table.gm).embeds[-1].description
    assert "Treason" not in table.gm.screen()


async def test_two_players_of_one_name_are_not_taken_for_someone_alone(table):
    namesake = Player(table, table.guild.add_member(table.env.create_user("Gwen")), table.channel)
    await begin(table, GATE, namesake)
    assert "Waiting for" in text_of(newest(table.gm))


async def test_someone_alone_is_not_told_again_what_a_button_says(table):
    await begin(table, GATE)
    card = newest(table.gm)
    assert "Left" in labels_of(card)
    assert "Left" not in text_of(card)
    assert "**Plain** · Desperate" in text_of(card)


async def test_a_group_is_told_how_it_chooses_and_not_again_what_a_button_says(table):
    await begin(table, GATE, table.ann)
    card = newest(table.gm)
    assert {"Wind up", "Left"} < set(labels_of(card))
    assert "The first 4, in blue: any one of you. The rest: a vote." in text_of(card)
    assert labels_of(card)[4] == "Left"
    assert "Wind up" not in text_of(card)
    assert "Left" not in text_of(card)


async def test_a_name_that_a_button_would_cut_short_is_spelled_out_with_the_rest(table):
    long = "Left, by the lane that runs behind the tannery"
    await begin(table, GATE.replace("Left", long), table.ann)
    assert f"*Vote on what comes next:*\n➡️ **{long}**\n➡️ **Right**" in text_of(newest(table.gm))


async def test_a_vote_is_tallied_taken_back_and_if_tied_drawn_by_lot(table):
    gwen, ann = table.gm, table.ann
    await begin(table, GATE, ann)
    await gwen.press("Left")
    assert "**Left** · 🗳️ 1 of 2: Gwen" in text_of(newest(ann))
    await gwen.press("Take back my vote")
    assert "🗳️" not in text_of(newest(ann))
    await gwen.press("Left")
    await ann.press("Right")
    assert "a tie, 1 to 1, so I drew lots" in text_of(newest(ann))


@pytest.mark.parametrize(
    ("test", "offered"),
    [
        ("Plain", ["Free: At a Cost"]),
        ("Rich", ["Free: At a Cost", "2 points: Succeed", "3 points: Style, 1 And"]),
    ],
)
async def test_the_roll_panel_sells_only_what_the_test_has_a_use_for(table, test, offered):
    await begin(table, GATE)
    await table.gm.press(test)
    shown = await table.gm.press("Roll")
    assert [label for label in panel_labels(table.gm) if label.startswith("Free") or "point" in label] == offered
    assert ("a Cost takes nothing" in shown) == (test == "Plain")


async def test_points_that_are_typed_and_would_buy_idle_ands_are_not_taken_and_the_card_says_so(table):
    await begin(table, GATE)
    await table.gm.press("Rich")
    await table.gm.do("roll", stat="DEX", points=5)
    assert "Style, 1 And**" in text_of(newest(table.gm))
    assert "Not spent: 2 points that would have added nothing here." in text_of(newest(table.gm))
    assert "A bow." in text_of(newest(table.gm))
    await table.gm.press("Plain")
    await table.gm.do("roll", stat="DEX", points=0)
    assert "Not spent" not in text_of(newest(table.gm))


async def test_a_cost_that_another_heros_roll_covers_is_said_to_be_covered(table):
    gwen, ann = table.gm, table.ann
    await begin(table, GATE, ann)
    await gwen.press("Wind up")
    await gwen.press("Heave")
    await ann.do("roll", stat="STR", points=0)
    await gwen.do("roll", stat="STR", points=0)
    assert "2 of 2 passed, and half must. A clean roll covers the Cost for **Ada**." in text_of(newest(gwen))


async def test_roll_opens_on_the_stat_whose_reason_was_accepted_and_tells_the_reason(table):
    gwen, ann = table.gm, table.ann
    await begin(table, GATE, ann)
    await ann.press("Plain")
    await ann.do("roll", stat="STR", points=0, action="I lean on it")
    await gwen.press("It fits")
    assert "Bo rolls STR" in await ann.press("Roll")
    await ann.press("Free")
    assert "I lean on it" in text_of(newest(gwen))


async def test_the_bid_panel_leads_with_the_skill_whose_reason_was_accepted(table):
    gwen = table.gm
    await begin(table, BELFRY, table.ann)
    await gwen.press("Search the pews")
    await gwen.do("bid", ap=4, skill="Brawling", reason="I kick them over")
    await table.ann.press("It fits")
    await gwen.press("Bid")
    assert panel_labels(gwen)[0].startswith("Brawling")


async def test_a_full_bid_takes_one_tap_and_with_no_skill_that_fits_opens_the_panel(table):
    gwen, ann = table.gm, table.ann
    await begin(table, BELFRY, ann)
    await ann.press("Search the pews")
    assert "Bo bids" in await ann.press("Full bid")
    await gwen.do("undo")
    await gwen.press("Search the pews")
    await gwen.press("Full bid")
    assert "Ada finds it." in text_of(newest(gwen))


async def test_with_no_gm_a_plan_offers_no_ruling_and_no_flight_that_the_pack_cannot_tell(table):
    await begin(table, BELFRY)
    await table.gm.press("Rush the stair")
    await table.gm.press("Plan")
    offered = panel_labels(table.gm)
    assert "Yield" in offered
    assert not {"Something else…", "Flee…"} & set(offered)


async def test_a_latecomer_is_offered_the_story_so_far(table):
    ann = table.ann
    await begin(table, BELFRY)
    await table.gm.press("Search the pews")
    await table.gm.press("Full bid")
    await ann.press("Join")
    assert "The party has reached **The nave**" in await ann.press("Bo")
    assert "The rope was cut." in await ann.press("The story so far")


async def test_the_offer_of_a_character_pings_whoever_it_is_for(table):
    await begin(table, GATE)
    await table.gm.do("character give", character="Ada", user=table.ann.member)
    assert table.pinged(table.find("offers")) == [table.ann.id]


@pytest.mark.parametrize(
    ("pack", "command", "options"), [(AMBUSH, "plan", {}), (GATE, "roll", {"stat": "DEX", "target": "Ada"})]
)
async def test_a_blow_with_no_fight_on_does_not_send_the_player_to_a_gm(table, pack, command, options):
    await begin(table, pack)
    assert "There is no fight on. The newest card" in await table.gm.do(command, **options)


async def test_a_scene_with_a_plural_name_is_not_the_subject_of_is_waiting(table):
    await begin(table, GATE.replace("The gate", "The grounds"), table.ann)
    assert "The story (The grounds) is waiting for you" in text_of(newest(table.ann))
    for panel in ("help", "game status", "tables"):
        assert "The story (The grounds) is waiting for **you**" in await table.ann.do(panel)


async def test_every_choice_of_a_crowded_scene_can_be_reached(table):
    crowded = GATE.split("[[scene]]")[0] + '[[scene]]\nname = "The hall"\n'
    for number in range(12):
        crowded += f'[[scene.deed]]\nname = "Door {number}"\noutcome.go = "Out"\n'
        crowded += f'[[scene.test]]\nname = "Wall {number}"\nskills = "DEX"\nwho = "everyone"\nsuccess.go = "Out"\n'
    for number in range(4):
        crowded += f'[[scene.way]]\nname = "Stair {number}"\nto = "Out"\n'
    await begin(table, crowded + '[[scene]]\nname = "Out"\nending = "good"\n', table.ann)
    await table.ann.do("game status")
    await table.ann.press("Choose")
    assert "Stair 3" not in panel_labels(table.ann)
    await table.ann.press("More…")
    assert "Stair 3" in panel_labels(table.ann)
