"""Packs that ask for much, or for the impossible. Nothing is dropped in silence, and no table is wedged."""

import json

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.seats import absence, seating
from rules.core.play.naming import MAX_NPCS
from rules.core.saved.events import EVERYONE
from rules.core.saved.story import MAX_CLOCKS, MAX_CLUES, MAX_HANDOUTS, Clue
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words, tag
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.fights import plans
from rules.delta.model.sheet import MAX_ITEMS
from rules.escalation import rolls
from rules.packs.playing import choices, directing, outcomes, prep
from rules.story import clocks, holdings
from rules.story.views import journal_view
from tests.rules.packs.samples import BELFRY, PARTIES, adventure, chained, prepared
from tests.rules.table import ANN, BOB, GM, facts


def pack(game, scene, head=""):
    return f"""
title = "Much"
game = "{game}"
{head}

[[scene]]
name = "Here"
{scene}

[[scene.way]]
name = "Go home"
to = "Home"

[[scene]]
name = "Home"
ending = "good"
"""


@pytest.mark.parametrize("game", PARTIES)
def test_the_first_item_of_the_story_still_opens_its_way_after_sixty_more(game):
    deeds = "".join(
        f'[[scene.deed]]\nname = "Loot {at}"\noutcome.gain = {json.dumps([f"Coin {at} {n}" for n in range(20)])}\n'
        for at in range(4)
    )
    way = '[[scene.way]]\nname = "Pay"\nto = "Home"\nwhen.items = "Coin 0 0"'
    table = adventure(pack(game, deeds + way), PARTIES[game][0])
    for at in range(4):
        table.choose(GM, f"Loot {at}")
    assert len(table.look(GM, journal_view).items) == 80
    assert "Pay" in table.offered()[1]


def know(move, number):
    move.state.story.clues += [Clue(text=Words(text=f"Fact {n}", by=1), holders=[EVERYONE]) for n in range(number)]


@pytest.mark.parametrize(("known", "full"), [(100, False), (MAX_CLUES - 2, False), (MAX_CLUES - 1, True)])
def test_sealed_words_never_push_out_a_clue_and_a_full_journal_says_so(known, full):
    table = prepared(BELFRY, "Ada")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.rule_on, "Search the pews", "success")
    table.play(GM, know, known)
    table.play(GM, starting.check, "Ada", "Dig", "1", success="A trapdoor.")
    records = table.play(ANN, bidding.bid, 4, "Searching")
    clues = table.look(ANN, journal_view).clues
    assert clues[0] == "The rope was cut."
    assert facts(records, "clue_found")
    assert ("A trapdoor." in clues, bool(facts(records, "journal_full"))) == (not full, full)


def test_two_clues_that_read_alike_each_open_their_way():
    head = 'clue = [{ name = "a", text = "Mud." }, { name = "b", text = "Mud." }]'
    scene = """deed = [{ name = "Look", outcome.clues = ["a", "b"] }, { name = "Follow", when.clues = "b" }]"""
    table = adventure(pack("escalation", scene, head), "Sable")
    table.choose(GM, "Look")
    assert table.offered()[0] == ["Follow"]
    assert table.look(GM, journal_view).clues == ["Mud."]


@pytest.mark.parametrize("game", PARTIES)
def test_a_packs_handout_and_clock_have_room_beside_all_of_the_gms_own(game):
    head = 'handout = [{ title = "Map", text = "X" }]\nclock = [{ name = "Dawn", segments = 4 }]'
    table = prepared(pack(game, 'deed = [{ name = "Look", outcome = { handouts = "Map", tick.Dawn = 1 } }]', head))
    for number in range(MAX_HANDOUTS):
        table.play(GM, holdings.add_handout, tag(str(number)), "Dear sir")
    for number in range(MAX_CLOCKS):
        table.play(GM, clocks.add, tag(str(number)), 4)
    table.play(GM, prep.start_scene, "Here")
    table.play(GM, prep.begin, "Look")
    story = table.state.story
    assert (len(story.handouts), story.handouts[-1].title.text) == (MAX_HANDOUTS + 1, "Map")
    assert (len(story.clocks), story.clocks[-1].filled) == (MAX_CLOCKS + 1, 1)


def test_an_adventure_goes_on_past_more_npcs_than_a_game_can_hold():
    npcs = ", ".join(f'{{ name = "Kind{n}" }}' for n in range(7))
    scenes = "".join(
        f'[[scene]]\nname = "{n}"\ncast = [{{ npc = "Kind{n}", count = 20 }}]\n'
        f'way = [{{ name = "On", to = "{n + 1}" }}]\n'
        for n in range(7)
    )
    text = f'title = "Crowds"\ngame = "escalation"\nnpc = [{npcs}]\n{scenes}[[scene]]\nname = "7"\nending = "good"'
    table = adventure(text, "Sable")
    for _ in range(7):
        table.vote(GM, "On")
    assert (table.state.story.ending, len(table.state.offstage)) == ("good", MAX_NPCS)


AGAIN = pack(
    "delta",
    'fight = [{ name = "Brawl", foes = "Giant", distance = 0, failure.then = "Brawl" }]',
    'npc = [{ name = "Giant", sheet = "Brawling 10", hp = 500 }]',
)
CIRCLE = 'deed = [{ name = "Spin", opens = "then", outcome.then = "Spin" }]\n'
SPINNING = {
    "delta": pack("delta", CIRCLE + 'fight = [{ name = "Try", foes = "Goblin", failure.then = "Spin" }]'),
    "escalation": pack(
        "escalation",
        CIRCLE
        + 'test = [{ name = "Try", who = "everyone", skills = "STR", success.then = "Spin", failure.then = "Spin" }]',
    ),
}
PARTINGS = {
    "leaves": lambda table: table.play(ANN, seating.leave, confirmed=True),
    "is removed": lambda table: table.play(GM, seating.unseat, ANN.id, confirmed=True),
    "is erased": lambda table: table.erase(ANN),
}


def alone(text, beat, template):
    """Gwen is the host, and only Ann plays."""
    table = adventure(text, None, template)
    table.choose(ANN, beat)
    return table


def is_seated(table, person):
    return table.game.viewer(person).present


@pytest.mark.parametrize("parting", PARTINGS)
def test_a_fight_that_leads_to_itself_keeps_nobody_and_waits_for_the_next_player(parting):
    table = alone(AGAIN, "Brawl", "Wren")
    PARTINGS[parting](table)
    assert not is_seated(table, ANN)
    table.play(BOB, cast.create, template="Fen")
    assert table["Fen"].fighter


def test_a_party_that_loses_a_fight_that_leads_to_itself_comes_round_to_try_again():
    table = alone(AGAIN, "Brawl", "Wren")
    while not table.state.story.played:
        table.play(ANN, plans.submit, "attack", "Giant")
    assert table.state.fight.round.number == 1
    assert table["Wren"].sheet.awake


@pytest.mark.parametrize("game", PARTIES)
@pytest.mark.parametrize("parting", PARTINGS)
def test_a_circle_keeps_nobody_and_the_others_can_go_on(game, parting):
    table = adventure(SPINNING[game], *PARTIES[game][:2])
    table.choose(ANN, "Try")
    if game == "delta":
        table.choose(GM, "Try")
        table.play(GM, knock_out, "Wren")
    else:
        table.play(GM, rolls.roll)
    assert facts(PARTINGS[parting](table), "pack_stalled")
    assert not is_seated(table, ANN)
    assert table.state.cards() == [table.prompt]
    table.vote(GM, "Go home")
    assert table.state.story.ending == "good"


def knock_out(move, name):
    move.find(name).sheet.hp = 0


def test_a_roll_and_a_deadline_stand_though_a_circle_follows():
    table = adventure(SPINNING["escalation"], "Oriel", "Sable")
    table.choose(ANN, "Try")
    table.play(GM, rolls.roll)
    assert facts(table.fork().play(None, sessions.expire, table.state.story.running.card), "pack_stalled")
    records = table.play(ANN, rolls.roll)
    assert facts(records, "rolled") and facts(records, "pack_stalled")
    assert table.offered() == (["Try"], ["Go home"])


def test_choosing_a_circle_is_refused_and_changes_nothing():
    table = adventure(SPINNING["escalation"].replace('opens = "then",', ""), "Sable")
    with pytest.raises(Refusal, match="circle"):
        table.choose(GM, "Spin")


@pytest.mark.parametrize("parting", [*PARTINGS.values(), lambda table: table.play(ANN, absence.go_away)])
def test_even_a_bug_in_the_playing_of_a_pack_keeps_nobody_and_is_logged(parting, monkeypatch, caplog):
    table = adventure(SPINNING["escalation"], "Sable", "Oriel")
    table.choose(ANN, "Try")
    table.play(GM, rolls.roll)
    monkeypatch.setattr(outcomes, "play", lambda *args: 1 / 0)
    assert facts(parting(table), "pack_stalled")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


def load_up(move):
    sheet = move.find("Wren").sheet
    sheet.items = sheet.items[:1] * MAX_ITEMS


def test_an_outcome_that_cannot_be_played_costs_a_player_no_bid_and_the_gm_can_learn_why():
    table = prepared(pack("delta", 'test = [{ name = "Dig", difficulty = 1, success.gear = "Knife" }]'), "Wren")
    table.play(GM, load_up)
    table.play(GM, prep.start_scene, "Here")
    table.play(GM, prep.begin, "Dig")
    records = table.play(ANN, bidding.bid, 4, table["Wren"].sheet.skills[0].name)
    assert facts(records, "checked") and facts(records, "pack_stalled")
    with pytest.raises(Refusal, match="can carry"):
        table.play(GM, prep.rule_on, "Dig", "success")


def test_a_chain_of_deeds_stores_each_handout_once():
    table = adventure(chained(), "Sable")
    records = table.choose(GM, "Step 0")
    assert len(facts(records, "handout_given")) == 20
    assert len(table.state.story.played) == 28


def test_a_move_with_too_much_to_tell_is_refused(monkeypatch):
    monkeypatch.setattr(directing, "MOST_TOLD", 30_000)
    table = adventure(chained(), "Sable")
    with pytest.raises(Refusal, match="too much to tell"):
        table.play(GM, choices.choose, table.prompt.id, 0)
