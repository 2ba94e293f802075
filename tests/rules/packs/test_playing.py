import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.bids import bidding, luck
from rules.delta.fights import plans
from rules.escalation import rolls
from rules.packs.playing import adventures, choices, prep
from rules.story.views import journal_view
from tests.rules.campaign import files
from tests.rules.packs.samples import BELFRY, VAULT, adventure, narrated, plays, prepared, read
from tests.rules.table import ANN, BOB, CAT, GM, facts


def test_a_prepared_scene_is_read_out_and_its_notes_and_hidden_cast_are_the_gms():
    table = prepared(BELFRY, "Ada", "Bo")
    table.play(GM, prep.start_scene, "nave")
    assert "Cold stone." in str(table.log(ANN))
    assert "ringer" not in str(table.log(ANN)).lower()
    assert "The ringer did it." in str(table.log(GM))
    assert sum(who.hidden for who in table.state.characters.values()) == 2


def test_a_prepared_test_tells_what_follows_with_its_result():
    table = prepared(BELFRY, "Ada", "Bo")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Search the pews")
    assert narrated(table.play(ANN, bidding.bid, 4, "Searching")) == ["Ada finds it."]
    journal = table.look(BOB, journal_view)
    assert (journal.clues, [each.title for each in journal.handouts]) == (["The rope was cut."], ["The note"])


def test_a_gm_is_told_what_the_pack_would_play_next_and_nothing_more_happens():
    table = prepared(BELFRY, "Ada")
    table.play(GM, prep.start_scene, "The nave")
    [cued] = [record for record in table.play(GM, prep.begin, "Wait") if record.kind == "cued"]
    assert (cued.to, cued.event.name.text) == ([0], "A creak")
    assert [each.beat for each in table.state.story.played] == ["Wait"]


def test_a_failure_waits_for_luck_and_luck_turns_it():
    table = adventure(BELFRY, "Ada")
    table.choose(GM, "Search the pews")
    assert narrated(table.play(GM, bidding.bid, 2, "Searching")) == []
    assert table.prompt.purpose == "accept"
    assert narrated(table.play(GM, luck.call, 2)) == ["Ada finds it."]
    assert table.prompt.purpose == "choose"


def test_an_accepted_failure_stands_and_never_takes_the_last_hp():
    table = adventure(BELFRY, "Ada")
    table.choose(GM, "Search the pews")
    table.play(GM, bidding.bid, 2, "Searching")
    assert narrated(table.play(GM, choices.accept, table.prompt.id)) == ["Only dust."]
    assert table["Ada"].sheet.hp == 1
    assert "Search the pews" not in table.offered()[0]
    with pytest.raises(Refusal, match="just lost"):
        table.play(GM, luck.call, 2)


@pytest.mark.parametrize(("ap", "seen"), [(2, True), (1, False)])
def test_what_was_watched_decides_what_is_noticed(ap, seen):
    table = adventure(BELFRY, "Ada")
    table.play(GM, attending.attend, "the stair", ap)
    assert bool(facts(table.choose(GM, "Wait"), "appeared")) == seen


def test_a_way_that_needs_a_memory_is_offered_only_once_it_is_held():
    table = adventure(BELFRY, "Ada")
    assert table.offered()[1] == ["Go home"]
    table.choose(GM, "Learn the hymn")
    assert table["Ada"].board.assigned == 3
    table.vote(GM, "Sing")
    assert table.state.story.ending == "good"


def test_a_full_clock_moves_the_story():
    table = adventure(BELFRY, "Ada")
    table.choose(GM, "Wait")
    assert "The sun is up." in narrated(table.choose(GM, "Wait"))
    assert table.state.story.ending == "bad"


def test_the_bot_fights_and_ends_the_fight():
    table = adventure(BELFRY, "Ada")
    table.choose(GM, "Rush the stair")
    while table.state.fight:
        table.play(GM, plans.submit, "attack", "Ringer", luck=10)
    assert table.state.story.ending == "good"


def test_a_majority_settles_a_vote_at_once():
    table = adventure(VAULT, "Sable", "Brannoch", "Oriel")
    table.vote(ANN, "Give up")
    assert table.state.story.ending is None
    table.vote(BOB, "Give up")
    assert table.state.story.ending == "bad"


def test_one_vote_takes_the_only_way_on_once_nothing_is_left_to_do():
    table = adventure(VAULT, "Sable", "Brannoch")
    table.choose(GM, "Pick the lock")
    table.play(GM, rolls.roll, stat="INT")
    assert table.offered() == ([], ["Give up"])
    table.vote(GM, "Give up")
    assert table.state.story.ending == "bad"


def test_a_deadline_takes_the_votes_that_are_in_and_pauses_if_there_are_none():
    table = adventure(VAULT, "Sable", "Brannoch")
    table.play(None, sessions.expire, table.prompt.id)
    assert not table.prompt.timed
    table.vote(ANN, "Give up")
    table.play(None, sessions.expire, table.prompt.id)
    assert table.state.story.ending == "bad"


def test_the_opposition_spends_trouble_points_where_they_change_the_outcome():
    table = adventure(VAULT, "Sable")
    records = table.choose(GM, "Pick the lock") + table.play(GM, rolls.roll)
    hero, watchman = facts(records, "rolled")
    assert (hero["band"], hero["left"]) == ("cost", 2)
    assert (watchman["points"], watchman["band"]) == (2, "success")
    assert narrated(records) == ["Seen!"]
    assert table.offered() == ([], ["Slip away", "Give up"])


def test_the_host_has_no_secrets_until_they_take_the_seat():
    table = adventure(BELFRY, "Ada", "Bo")
    assert "Ringer" not in str(table.log(GM))
    with pytest.raises(Refusal, match="Only the host"):
        table.play(ANN, adventures.take_seat, confirmed=True)
    table.play(GM, adventures.take_seat, confirmed=True)
    assert "Ringer" in str(table.log(GM))
    assert table.prompt is None


@pytest.mark.parametrize("text", [BELFRY, VAULT], ids=["delta", "escalation"])
@pytest.mark.parametrize("habit", ["careful", "random", "least bid", "same again", "free"])
def test_seeded_players_reach_an_ending(text, habit):
    for players in (1, 2):
        for play in plays(read(text), habit, 6, players):
            assert play.ending, play.stuck


def test_a_playtest_says_where_a_game_sticks():
    pack = read(
        VAULT.replace('to = "Poor"', 'to = "Poor"\nwhen = { visited = "Rich" }').replace('"DEX", "INT"', '"STR"')
    )
    stuck = {play.stuck for play in plays(pack, "random", 10) if play.stuck}
    assert stuck == {"The door: There is nothing to do, and no way on."}


@pytest.mark.parametrize(("reason", "ending"), [("The door", "bad"), ("Rich", "good")])
def test_careful_players_take_a_wise_way_only_when_they_have_its_reason(reason, ending):
    unguarded = VAULT.replace('when = { items = "The diamond" }', "")
    pack = read(unguarded.replace('to = "Poor"', f'to = "Poor"\nwise = {{ visited = "{reason}" }}'))
    assert {play.ending for play in plays(pack, "careful", 5)} == {ending}


CELLAR = """
title = "The Cellar"
game = "delta"
settings = { hp = 30 }
pc = [{ name = "Ada", sheet = "Sleuth 2" }]

[[scene]]
name = "The hall"
deed = [
    { name = "Go down", outcome = { go = "The steps" } },
    { name = "Count the doors", outcome = { remember = "Nine doors", hold = 1 } },
]

[[scene]]
name = "The steps"
watch = ["the rail", "the roof"]
deed = [{ name = "Go on", outcome = { hp = -19, startle = "a bat", go = "The dark" } }]

[[scene]]
name = "The dark"
way = [
    { name = "Count back", to = "Out", when = { remembered = "Nine doors" } },
    { name = "Wander", to = "Lost" },
]

[[scene]]
name = "Out"
ending = "good"

[[scene]]
name = "Lost"
ending = "bad"
"""


def test_careful_players_learn_a_thing_before_they_move_on_and_hold_it_through_a_shock():
    """Injury takes 7 AP and the watch 6, so the startle would cost a memory that was left at 1 AP."""
    pack = read(CELLAR)
    assert {play.ending for play in plays(pack, "careful", 8)} == {"good"}


def test_undoing_to_a_test_of_a_pack_that_has_gone_leaves_nothing_waiting():
    table = prepared(BELFRY, "Ada")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Search the pews")
    table.play(ANN, bidding.bid, 3, "Searching")
    assert table.prompt.purpose == "accept"
    table.play(GM, prep.rule_on, "Search the pews", "success")
    table.play(GM, prep.remove, confirmed=True)
    table.undo(GM)
    table.play(ANN, choices.accept, table.prompt.id)
    assert table.prompt is None


@pytest.mark.parametrize("removed", [False, True])
def test_nothing_of_a_pack_outlives_its_uploaders_erasure_though_another_gm_ran_it(removed):
    table = prepared(BELFRY, "Wren")
    table.play(GM, seating.add_gm, CAT, confirmed=True)
    table.play(CAT, prep.start_scene, "The nave")
    table.play(CAT, prep.rule_on, "Search the pews", "success")
    if removed:
        table.play(CAT, prep.remove, confirmed=True)
    table.erase(GM)
    kept = files.export_game(table.game, table.entries)
    assert [word for word in ("nave", "Cold stone", "Ringer", "pews", '"rope"', "Meet me") if word in kept] == []


def test_a_name_that_a_pack_reads_out_goes_with_its_players_erasure():
    table = prepared(BELFRY)
    table.play(ANN, cast.create, "Zuleika", skills="Sleuth 2")
    table.play(GM, prep.start_scene, "The nave")
    assert narrated(table.play(GM, prep.rule_on, "Search the pews", "success")) == ["Zuleika finds it."]
    table.erase(ANN)
    assert narrated(table.log(GM))[-1] == "[erased] finds it."


def test_a_ruling_cancels_its_own_open_test_in_plain_sight_and_waits_for_any_other():
    table = prepared(BELFRY, "Ada")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Search the pews")
    with pytest.raises(Refusal, match="still being played"):
        table.play(GM, prep.rule_on, "Rush the stair", "success")
    assert facts(table.play(GM, prep.rule_on, "Search the pews", "success", confirmed=True), "cancelled")
    assert [card.stage for card in table.played.move.shown.values()] == ["done"]


def test_undoing_a_deed_that_only_the_gm_saw_leaves_it_unplayed():
    table = prepared(BELFRY.replace("segments = 2", "segments = 2\nhidden = true"), "Ada")
    table.play(GM, prep.start_scene, "The nave")
    before = table.state
    table.play(GM, prep.begin, "Wait")
    table.undo(GM)
    assert table.state == before


def test_undoing_a_deed_that_only_gave_a_memory_takes_it_back():
    table = prepared(BELFRY, "Ada")
    table.play(GM, prep.start_scene, "The nave")
    before = table.state
    table.play(GM, prep.begin, "Learn the hymn")
    assert "Hymn 47" in str(table["Ada"].board)
    table.undo(GM)
    assert table.state == before


def test_undoing_a_ruling_that_only_the_gm_saw_gives_back_the_chance_of_luck():
    table = prepared(BELFRY.replace('text = "Only dust.", hp = -99', 'then = "A creak"'), "Ada")
    table.play(GM, sessions.change_setting, "luck", "open", confirmed=True)
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Search the pews")
    table.play(ANN, bidding.bid, 1, "Searching")
    before = table.state
    assert before.story.running
    table.play(GM, prep.rule_on, "Search the pews", "failure")
    table.undo(GM)
    assert table.state == before


def test_the_choices_of_an_uploaded_adventure_are_erased_with_whoever_supplied_it():
    table = adventure(BELFRY, "Ada", "Bo")
    table.choose(ANN, "Learn the hymn")
    table.vote(ANN, "Go home")
    table.erase(GM)
    kept = files.export_game(table.game, table.entries)
    assert "Learn the hymn" not in kept and "Go home" not in kept
