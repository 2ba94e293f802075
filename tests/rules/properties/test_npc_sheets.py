"""Two games that differ only in their NPCs' sheets give a player the same refusals, questions, warnings and views."""

from collections import Counter
from copy import copy
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rules.campaign import erasure, undo
from rules.core.words.refusals import Refusal
from rules.delta.gear import carrying
from rules.delta.gear.shop import SHOP, from_shop
from rules.delta.magic import casting
from rules.delta.model.sheet import Skill
from rules.delta.state import Delta
from tests.rules.properties.moves import PEOPLE, Attempt, Dealer, gms, opening
from tests.rules.properties.running import SCALE
from tests.rules.properties.sights import sights


def rewrite_delta(npc):
    """Everything but the condition, which is the table's to know."""
    sheet = npc.sheet
    sheet.skills = [Skill(name="Lying", level=10), Skill(name="Swordplay", level=1), Skill(name="Swords", level=1)]
    sheet.combat_skill = None
    sheet.hp *= 7
    sheet.max_hp *= 7
    sheet.cash *= 3
    sheet.items = [from_shop("Plate mail", SHOP).model_copy(update={"equipped": True})]
    npc.board.total = 24


def twin_of(table):
    viewer = table.game.viewer(None)
    for npc in (each for each in viewer.characters.values() if each.npc):
        if isinstance(viewer.state, Delta):
            rewrite_delta(npc)
        else:
            npc.stats = dict.fromkeys(viewer.state.settings.stats, 2)
    twin = table.fork()
    twin.game = replace(table.game.systems.game_of(viewer.state, viewer.table, table.chance), packs=table.game.packs)
    return twin


def answer(attempt, table):
    trying = copy(table)
    trying.rows = []
    outcome = attempt.on(trying)
    if isinstance(outcome, Refusal):
        return type(outcome), str(outcome)
    return None


def aimed_at_an_npc(dealer):
    """Moves that read or write another's sheet, which random play seldom gets to the end of."""
    npcs = [each for each in dealer.cast if each.npc and not each.hidden]
    if not npcs or not isinstance(dealer.state, Delta):
        return []
    name = dealer.pick(npcs).name
    person = dealer.pick(PEOPLE[1:3])
    gifts = [Attempt(person, carrying.give, (name, "Drug"), {"skill": skill}) for skill in (None, "Swor", "Lying")]
    return gifts + [Attempt(person, casting.cast, ("Magic", 3, effect, name)) for effect in ("heal", "harm")]


@pytest.mark.parametrize("system", ["delta", "escalation"])
def test_an_npcs_sheet_shows_in_no_refusal_and_no_view(system):
    reached = Counter()
    wanted = set(product(("give", "cast", "contest"), (True, False))) if system == "delta" else set()
    for seed in range(20 * SCALE):
        if seed >= 3 * SCALE and wanted <= set(reached):
            break
        random = Random(seed)
        table = opening(system, random)
        for person in PEOPLE[1:3] if system == "delta" else []:
            Attempt(PEOPLE[0], carrying.give, (f"Hero zq{person.name.lower()}", "Drug"), {"skill": "Sword"}).on(table)
        for step in range(30):
            twin = twin_of(table)
            players = [person for person in PEOPLE if person not in gms(table)]
            dealer = Dealer(table.game, random)
            for attempt in [*(dealer.deal() for _ in range(4)), *aimed_at_an_npc(dealer)]:
                if attempt.rule in (undo.undo, erasure.erase) or not players:
                    continue
                if attempt.person not in players:
                    attempt.person = random.choice(players)
                first = answer(attempt, table)
                assert first == answer(attempt, twin), attempt
                reached[attempt.rule.__name__, first is None] += 1
            if step % 5 == 0 and players:
                assert sights(table, players[0]) == sights(twin, players[0])
            dealer.deal().on(table)
    assert wanted <= set(reached)
    assert len({rule for rule, made in reached if not made}) > 10
