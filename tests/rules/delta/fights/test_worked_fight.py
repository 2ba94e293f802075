"""A small fight, worked on paper first.

Mara: Sword 4, 20 HP, 15 AP; a sword (damage 5) and leather armour (absorbs 3).
Two bandits: Knife 3, 10 HP, 10 AP; a knife (damage 3) and no armour.

    total      = skill + AP on the opponent, counting no more AP than the skill's level
    initiative = skill + AP on the action's target
    damage     = weapon + (attack − defence) − armour
"""

from rules.campaign.characters import cast
from rules.delta import scenes
from rules.delta.fights import fighting, plans
from rules.delta.gear import carrying
from tests.rules.delta.fights.arena import Arena, blows
from tests.rules.table import ANN, GM, facts


def test_mara_fells_one_bandit_and_puts_the_other_to_flight():
    table = Arena(luck="blind")
    table.play(ANN, cast.edit, skills="Soldier 2 > Sword 4")
    table.play(ANN, carrying.buy, "Sword")
    table.play(ANN, carrying.buy, "Leather armour")
    table.play(GM, cast.add_npc, "Bandit", skills="Robber 2 > Knife 3", weapon="Knife", count=2)
    table.play(GM, fighting.start)

    # Round 1. Nobody is surprised, so AP move freely. Mara puts 4 on Bandit 1 and, unwisely, none on Bandit 2.
    # Each bandit puts 3 on her. Nobody allows any luck. Initiative: Mara 4 + 4 = 8, the bandits 3 + 3 = 6.
    table.play(ANN, plans.cover, watching=False)
    table.play(ANN, plans.submit, "attack", "Bandit 1", luck=0)
    events = table.play(GM, plans.submit, "attack", "Mara", luck=0)
    assert blows(events) == [
        # 4 + 4 = 8 against 3 + 3 = 6. She hits by 2, for 5 + 2 − 0 = 7.
        ("Mara", "Bandit 1", 8, 6, 7),
        # 6 against her 8: a miss.
        ("Bandit 1", "Mara", 6, 8, 0),
        # She is not watching this one, so she has no defence. He hits by 6, for 3 + 6 − 3 = 6.
        ("Bandit 2", "Mara", 6, 0, 6),
    ]
    # Every 3 HP of wounds, rounded up, hold 1 AP on Injury. The blow also startles 2 AP onto Bandit 2.
    assert (table.hp("Mara"), table.board("Mara")) == (14, {"Bandit 1": 4, "Injury": 2, "Bandit 2": 2})
    assert (table.hp("Bandit 1"), table.board("Bandit 1")) == (3, {"Mara": 3, "Injury": 3})

    # Round 2. From now on only 2 AP move in a round. Mara moves hers onto Bandit 2, and attacks Bandit 1 again.
    # She allows herself 1 AP of luck, and the GM allows each bandit 2.
    table.play(ANN, plans.choose, "attack", "Bandit 1")
    table.play(ANN, plans.shift, "Bandit 2", 4)
    table.play(ANN, plans.allow_luck, 1)
    table.play(ANN, plans.seal)
    events = table.play(GM, plans.submit, "attack", "Mara", luck=2)
    assert blows(events) == [
        # 8 against 6 would hit. His 2 luck make it 8 against 8, a miss; her 1 makes it 9. Damage: 5 + 1 − 0 = 6.
        # That leaves him at 3 − 6 = −3 HP, unconscious before his turn.
        ("Mara", "Bandit 1", 9, 8, 6),
        # 6 against 4 + 4 = 8. His 2 luck move, though it would take 3 to hit.
        ("Bandit 2", "Mara", 8, 8, 0),
    ]
    assert (table.hp("Bandit 1"), table["Bandit 1"].sheet.condition) == (-3, "unconscious")
    assert table.board("Mara") == {"Bandit 1": 4, "Injury": 2, "Bandit 2": 4, "Luck": 1}
    assert table.board("Bandit 2") == {"Mara": 3, "Luck": 2}

    # Round 3. Mara does the same again, which turns to the bandit who is standing and takes 2 AP off the other.
    # He puts 2 AP on the alley and runs. Initiative: Mara 4 + 4 = 8, Bandit 2 3 + 2 = 5.
    table.play(ANN, plans.seal, again=True)
    events = table.play(GM, plans.submit, "flee", "Alley", luck=0)
    # 8 against 6 again, for 7, which leaves him badly hurt. That counts as 3 HP, so he runs 3 + 2 AP = 5 m,
    # from the 1 m to which she had closed.
    assert blows(events) == [("Mara", "Bandit 2", 8, 6, 7)]
    [flight] = facts(events, "moved")
    assert (flight["metres"], flight["gap"]) == (5, 6)
    assert table.board("Mara") == {"Bandit 1": 2, "Injury": 2, "Bandit 2": 4, "Luck": 1}

    # The GM lets him go, and ends the scene. Mara ended the rounds with 8, 11 and 9 AP assigned.
    # A peak of 11 costs 2 HP of fatigue, less 1 because she did not keep it up: 14 − 1 = 13.
    table.play(GM, scenes.end)
    assert (table.hp("Mara"), table.board("Mara"), table.state.fight) == (13, {"Injury": 2}, None)
