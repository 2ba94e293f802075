from decimal import Decimal

import pytest

from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.checks import starting
from rules.delta.gear import carrying, shop
from tests.rules.table import ANN, BOB, GM


def carried(party, name):
    return [(item.name.text, item.equipped) for item in party[name].sheet.items]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("LEATHER ARMOR", "Leather armour"),
        ("chainmail", "Chain mail"),
        ("sub-machine gun", "Sub machine gun"),
        ("Sword (5 C)", "Sword"),
        ("drugs", "Drug"),
        ("Cyber Parts", "Cyber part"),
    ],
)
def test_the_shop_knows_the_usual_spellings(typed, name):
    assert shop.from_shop(typed, shop.SHOP).name.text == name


def test_a_suggestion_with_its_price_buys_the_ware_whose_own_name_has_brackets():
    sword = shop.from_shop("Sword", shop.SHOP)
    silver = sword.model_copy(update={"name": sword.name.model_copy(update={"text": "Sword (silver)"})})
    assert shop.from_shop("Sword (silver) (5 C)", [sword, silver]) == silver


@pytest.mark.parametrize("typed", ["2.5", "２．５０ C", " 2.5c"])
def test_cash_is_exact(typed):
    assert carrying.read_cash(typed) == Decimal("2.5")


@pytest.mark.parametrize("typed", ["2,5", "1,000", "-1", "1e3", "NaN", "0.00001", "$5"])
def test_unclear_cash_is_refused(typed):
    with pytest.raises(Refusal, match="Write cash"):
        carrying.read_cash(typed)


def test_one_weapon_and_one_armour_are_in_use_at_a_time(party):
    for item in ("Knife", "Club", "Leather armour"):
        party.play(ANN, carrying.buy, item)
    party.play(ANN, carrying.equip, "club")
    party.play(ANN, carrying.equip, "leather armor")
    assert carried(party, "Ada") == [("Knife", False), ("Club", True), ("Leather armour", False)]
    assert party["Ada"].sheet.cash == 3


def test_a_sub_machine_gun_holds_fifty(party):
    party.play(ANN, carrying.buy, "Sub machine gun")
    party.play(GM, carrying.give, "Ada", "Bullets")
    assert [item.rounds for item in party["Ada"].sheet.items] == [50, 10]


def test_cyber_parts_last_and_drugs_last_a_scene_and_both_stop_at_ten(party):
    party.play(ANN, carrying.buy, "Cyber part", "Ropes")
    party.play(ANN, carrying.buy, "Drug", "Ropes", 5, confirmed=True)
    assert (party["Ada"].sheet.level("Ropes"), party["Ada"].sheet.cash) == (7, 2)
    party.play(ANN, carrying.equip, "Drug")
    assert party.check("0", 12, "Ropes")["si"] == 20
    party.play(GM, scenes.end)
    assert party["Ada"].sheet.level("Ropes") == 7


def test_a_drug_can_change_hands_any_number_of_times(party):
    party.play(ANN, carrying.buy, "Drug", "Whip", 7)
    for _ in range(6):
        party.play(ANN, carrying.give, "Bo", "Drug", skill="Fire")
        party.play(BOB, carrying.give, "Ada", "Drug", skill="Whip")
    assert [(item.cost, item.power) for item in party["Ada"].sheet.items] == [(7, 7)]


def test_cash_passes_in_fractions(party):
    for _ in range(3):
        party.play(ANN, carrying.give, "Bo", cash="0.1")
    assert [party[name].sheet.cash for name in ("Ada", "Bo")] == [Decimal("9.7"), Decimal("10.3")]


def test_the_gm_invents_for_free_and_an_npcs_gear_is_secret(party):
    events = party.play(GM, carrying.give, "Guard", "Rifle", kind="gun", power=8, range=100)
    rifle = party["Guard"].sheet.using("hand")
    assert (rifle.power, rifle.range, rifle.rounds, events[0].public) == (8, 100, 10, False)


def test_the_goods_of_a_trade_are_free_up_to_sixty_items(party):
    party.play(ANN, lambda move: [carrying.pack(move, "Rope") for _ in range(60)])
    with pytest.raises(Refusal, match="60 items"):
        party.play(ANN, carrying.pack, "Hat")
    party.play(ANN, carrying.drop, "rope")
    assert (len(carried(party, "Ada")), party["Ada"].sheet.cash) == (59, 10)


@pytest.mark.parametrize(
    ("person", "rule", "args", "answer"),
    [
        (ANN, carrying.buy, ("Cyber part", "Whip", 3), "costs 15 C, and Ada has 10 C"),
        (ANN, carrying.buy, ("Drug",), "which skill"),
        (ANN, carrying.buy, ("Drug", "Whip", -1), "from 1"),
        (ANN, carrying.buy, ("Tank",), "It sells"),
        (ANN, carrying.give, ("Guard", None, "10.5"), "only 10 C"),
        (ANN, carrying.give, ("Guard", "Sword"), "no carried item"),
        (ANN, carrying.give, ("Bo", None, "1"), "busy"),
        (BOB, carrying.buy, ("Club",), "in a test"),
    ],
)
def test_an_impossible_trade_is_refused(party, person, rule, args, answer):
    party.play(GM, starting.check, "Bo", "Climb", "6")
    with pytest.raises(Refusal, match=answer):
        party.play(person, rule, *args)
