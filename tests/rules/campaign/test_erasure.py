"""Erasing a person, and playing on without them."""

from rules.campaign import lifetime, sessions
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.delta.fights import plans
from rules.delta.gear import carrying
from rules.delta.magic import casting
from rules.escalation import rolls
from rules.escalation.views import hero_view
from rules.story import whispers
from tests.rules.campaign import files
from tests.rules.campaign.tables import SKILLS, delta, escalation, mid_contest, unanswered
from tests.rules.delta.fights.arena import Arena
from tests.rules.table import ANN, BOB, CAT, GM, facts


def kept(table):
    return files.export_game(table.game, table.entries)


def test_erasure_takes_a_players_name_characters_and_words_but_not_the_numbers():
    table = escalation()
    table.play(ANN, rolls.roll, stat="STR", action="Kick the door")
    table.erase(ANN)
    assert not any(text in kept(table) for text in ("Ann", "Ada", "Kick"))
    assert facts(table.log(BOB), "rolled")[0]["total"] == 4 and "Bram" in kept(table)


def test_a_gift_stays_with_its_new_owner_without_the_name_its_giver_typed():
    table = delta()
    table.play(ANN, carrying.pack, "Locket")
    table.play(ANN, carrying.give, "Bram", "Locket")
    table.erase(ANN)
    assert [item.name.text for item in table["Bram"].sheet.items] == ["[erased]"]


def test_erasure_cancels_the_persons_test_without_asking():
    table = mid_contest()
    assert facts(table.erase(ANN), "cancelled") and not unanswered(table)


def test_a_round_that_waited_only_for_the_erased_is_played():
    table = Arena().pc("Ivo").foe().start()
    table.play(BOB, plans.submit, "attack")
    table.play(GM, plans.seal)
    assert facts(table.erase(ANN), "attacked")[0]["who"]["text"] == "Ivo"


def test_an_erased_gms_npcs_keep_their_numbers_and_their_magic_under_new_names():
    table = delta()
    table.play(GM, cast.add_npc, "Witch", skills="Magic 2 > Hex 3")
    table.play(GM, seating.transfer_gm, CAT)
    table.erase(GM)
    assert not any(text in kept(table) for text in ("Gwen", "Witch", "Hex", "Guard"))
    assert facts(table.play(CAT, casting.cast, "Skill #2", character="NPC 2"), "cast")[0]["power"] == 1 + 3


def test_an_erased_gms_list_of_stats_is_renamed_and_heroes_keep_their_values():
    table = escalation()
    table.play(GM, sessions.change_setting, "stats", "Grit, Wits", confirmed=True)
    table.play(ANN, cast.edit, stats="Wits 2")
    table.erase(GM)
    assert table.look(ANN, hero_view).stats == {"Stat A": 0, "Stat B": 2}
    assert "Wits" not in kept(table)


def test_someone_erased_who_joins_again_reads_nothing_private_of_their_old_seat():
    table = delta()
    table.play(GM, whispers.tell, "Ada", "He is lying")
    table.erase(ANN)
    table.play(ANN, cast.create, "Ada", skills=SKILLS)
    assert not facts(table.log(ANN), "told")


def test_erasure_works_in_a_game_that_has_ended():
    table = mid_contest()
    table.play(GM, lifetime.end)
    table.erase(ANN)
    assert "Ada" not in kept(table)


def test_erasing_a_stranger_changes_nothing():
    table = delta()
    before = table.game
    assert table.erase(CAT) == [] and table.game == before


def test_an_npc_that_two_gms_wrote_loses_only_the_part_of_the_one_who_is_erased():
    for erased, gone, stays in [(GM, "Ulric", "Juggling"), (CAT, "Juggling", "Ulric")]:
        table = delta()
        table.play(GM, cast.add_npc, "Ulric", skills="Brawling 2")
        table.play(GM, seating.add_gm, CAT)
        table.play(CAT, cast.edit, "Ulric", skills="Juggling 2")
        table.erase(erased)
        assert gone not in kept(table) and stays in kept(table)
