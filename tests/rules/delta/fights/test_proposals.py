"""What a plan does when its player leaves it to the panel: the shifts, Same again and the skill."""

from itertools import product

import pytest

from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.fights import plans
from rules.delta.gear import carrying
from rules.delta.sheets import corrections
from rules.delta.views.plans import plan_view
from tests.rules.delta.fights.arena import Arena, blows, names
from tests.rules.table import BOB, GM


def distracted(bystander, luck, desk, foes="Orc"):
    table = Arena("Sword").foe().foe("Troll").foe("Clerk")
    table.play(GM, corrections.correct, "Mara", "luck", str(luck))
    table.does("Mara", attending.attend, "Clerk", bystander)
    table.does("Mara", attending.attend, "Desk", desk)
    return table.start(who=foes)


@pytest.mark.parametrize(("bystander", "luck"), list(product([0, 5], [1, 3, 5, 10])))
def test_a_proposed_attack_gets_all_that_counts_wherever_the_attention_lay(bystander, luck):
    table = distracted(bystander, luck, desk=15 - bystander - luck)
    table.does("Mara", plans.choose, "attack", "Orc")
    table.go()
    assert table.board("Mara")["Orc"] == 4


def test_attention_on_a_bystander_is_spare_for_the_other_foes():
    table = distracted(bystander=10, luck=5, desk=0, foes="Orc, Troll")
    table.does("Mara", plans.choose, "attack", "Orc")
    table.go()
    assert table.board("Mara") == {"Orc": 4, "Troll": 4, "Clerk": 4, "Luck": 3}


def test_attention_on_an_ally_is_spare_for_the_other_foes():
    table = Arena("Sword").pc("Ivo").foe().foe("Troll")
    table.play(GM, corrections.correct, "Mara", "luck", "5")
    table.does("Mara", attending.attend, "Ivo", 10)
    table.start().does("Mara", plans.choose, "attack", "Orc")
    table.go()
    assert table.board("Mara") == {"Orc": 4, "Troll": 4, "Ivo": 4, "Luck": 3}


def test_an_attack_draws_on_the_scenery_before_it_draws_on_a_foe():
    table = Arena("Sword").foe().foe("Troll").start()
    table.plan("Mara", "hold", shifts={"Troll": 10, "Desk": 5}).go()
    table.does("Mara", plans.choose, "attack", "Orc")
    table.go()
    assert table.board("Mara") == {"Orc": 2, "Troll": 10, "Desk": 3}


def emptied():
    table = Arena("Sub machine gun").foe().foe("Troll", hp=900).start()
    table.plan("Mara", "attack", "Troll", shifts={"Orc": 5}).go()
    return table


def test_same_again_reloads_an_empty_gun_and_then_shoots_the_same_foe():
    table = emptied()
    table.play(GM, carrying.give, "Mara", "Bullets")
    assert names(table.go(), "reloaded") == ["Mara"]
    assert blows(table.go())[0][:2] == ("Mara", "Troll")


def test_same_again_says_when_there_is_nothing_to_load():
    table = emptied()
    with pytest.raises(Refusal, match="out of rounds, with none to load"):
        table.does("Mara", plans.seal, again=True)


def test_same_again_says_when_a_spell_can_no_longer_be_paid_for():
    table = Arena().foe().start()
    table.play(GM, corrections.correct, "Mara", "hp", "4")
    table.does("Mara", plans.choose_spell, "Bolt", 3, "harm", "Orc")
    table.go()
    with pytest.raises(Refusal, match="too few HP"):
        table.does("Mara", plans.seal, again=True)


@pytest.mark.parametrize(
    ("skills", "weapon", "expected"),
    [
        ("Brawler 2 > Knives 4", "Knife", "Knives"),
        ("Brawler 2 > Clubs 4", "Club", "Clubs"),
        ("Brawler 2 > Nunchaku 4", "Nunchaku", "Nunchaku"),
        ("Fighter 2 > Daggers 4", "Knife", "Daggers"),
        ("Fighter 2 > Swords 4, Knives 3", "Knife", "Knives"),
        ("Fighter 2 > Knives 4, Swordplay 3", "Long sword", "Swordplay"),
        ("Fighter 2 > Swords 4", "Club", "Swords"),
        ("Guard 2 > Close combat 4 > Knives 2", "Knife", "Close combat"),
        ("Guard 2 > Gunsmith 3, Shooting 4", "Hand gun", "Shooting"),
        ("Brawler 2 > Night clubs 4, Taxes 4", "Knife", "Brawler"),
    ],
)
def test_the_combat_skill_is_guessed_from_the_weapon_in_hand(skills, weapon, expected):
    table = Arena().foe()
    table.play(BOB, cast.create, "Ivo", skills=skills)
    table.play(GM, carrying.give, "Ivo", weapon)
    table.start().does("Ivo", plans.choose, "attack")
    assert table.game.look(BOB, plan_view).intents[0].attack.skill == expected
