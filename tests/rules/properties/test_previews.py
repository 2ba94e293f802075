"""Wherever random play reaches, a preview is what then happens.

Each check takes a fork of the table, looks at one preview, makes its move, and names what it reached, if anything.
"""

from collections import Counter
from random import Random

import pytest

from rules.campaign import sessions
from rules.core.saved.events import events_of
from rules.core.words.questions import GO_AHEAD
from rules.core.words.refusals import Refusal
from rules.delta import feats, scenes, scoring
from rules.delta.attention import attending, costs
from rules.delta.bids import bidding, luck, splitting
from rules.delta.checks import results, starting
from rules.delta.events.fights import Aimed, Attacked, Held, Moved
from rules.delta.events.magic import SpellCast
from rules.delta.events.scenes import Fatigued, FeatMade
from rules.delta.fights import fighting, plans, rounds
from rules.delta.skills import trees
from rules.delta.state import Plan
from rules.delta.views.boards import board_view
from rules.delta.views.plans import plan_view
from rules.delta.views.taps import taps_view
from rules.delta.views.tests import bid_view, luck_view
from rules.escalation import rolls
from rules.escalation.events import Rolled
from rules.escalation.fight_events import Struck
from rules.escalation.fights import turns
from rules.escalation.fights.views import NO_TARGET, swing_preview
from rules.escalation.footing import OPPOSITION
from rules.escalation.views import roll_preview
from tests.rules.properties.moves import Attempt, Dealer, a_gm, opening
from tests.rules.properties.running import SCALE
from tests.rules.table import asks


def seen(table, person, view, *args, **options):
    """None where there is no such preview for this person now."""
    try:
        return table.look(person, view, *args, **options)
    except Refusal:
        return None


def play_at_cost(table, person, cost, rule, *args, **options):
    """A move with a cost stops to tell that very cost, and one without goes straight through."""
    if cost:
        with asks(GO_AHEAD) as warning:
            table.play(person, rule, *args, **options)
        assert str(warning.value).endswith(f" {cost}.")
    return table.play(person, rule, *args, confirmed=bool(cost), **options)


def side_of(table, card, who):
    test = table.state.tests[card]
    return test, next(side for side in test.sides if side.character == who.id)


def open_a_check(table, who):
    """One that will be failed. Random play seldom stops at a bid, or at a loss that luck could change."""
    if a_gm(table):
        Attempt(a_gm(table), starting.check, (who.id, "Climb", "30")).on(table)


def a_bid(table, person, who, random):
    open_a_check(table, who)
    who = table.state.characters[who.id]
    view = seen(table, person, bid_view, who.id)
    if view is None or view.card in table.game.viewer(None).table.locked:
        return None
    if view.may_shift:
        slot = random.choice(view.slots)
        taps = table.look(person, taps_view, who.id, view.slots, slot.key)
        if taps.amounts:
            ap = random.choice(taps.amounts).ap
            table.play(person, splitting.split, taps.chosen.key, ap, who.id, confirmed=True)
            view = table.look(person, bid_view, who.id)
            assert {each.key: each.planned for each in view.slots}[taps.chosen.key] == ap
    offer = random.choice(view.offers)
    before = table.state
    skill = offer.skill or "none"
    play_at_cost(table, person, offer.cost, bidding.bid, offer.ap, skill, who.id, reason="It fits")
    if table.state.tests[view.card].stage == "open":
        sealed = table.look(person, bid_view, who.id).sealed
        assert (sealed.ap, sealed.total, sealed.cost) == (offer.ap, offer.total, offer.cost)
        table.play(None, sessions.expire, view.card)
    _, side = side_of(table, view.card, who)
    assert (side.placed, side.score.level + side.score.ap) == (offer.ap, offer.total)
    if side.score.luck:
        # In a paused round the sealed allowance moves too, by as much as the secret target number calls for.
        return None
    assert bidding.cost_of(before, who, before.test_of(who).side, table.state.characters[who.id].board) == offer.cost
    return "a bid with a cost" if offer.cost else "a bid"


def a_call_on_luck(table, person, who, random):
    if who.sheet.skills and seen(table, person, luck_view, who.id) is None:
        open_a_check(table, who)
        Attempt(person, bidding.bid, (1, who.sheet.skills[0].name, who.id), {"confirmed": True}).on(table)
        who = table.state.characters[who.id]
    view = seen(table, person, luck_view, who.id)
    if view is None or view.step != "call":
        return None
    option = random.choice([view.options[-1], *view.options[:2]])
    before = table.state
    play_at_cost(table, person, option.cost, luck.call, option.ap, who.id)
    test, side = side_of(table, view.card, who)
    assert side.score.total == option.total
    assert option.band in (None, scoring.band(results.indicator(test, side), test.kind == "contest"))
    assert costs.of(before, who, table.state.characters[who.id].board) == option.cost
    return "luck with a cost" if option.cost else "luck"


def a_feat(table, person, who, random):
    skill = random.choice([None, *(each.name for each in who.sheet.skills)])
    attempt = feats.FeatAttempt(random.choice(list(feats.UNITS)), skill, random.choice([None, 2]), run_up=5)
    view = seen(table, person, feats.feat_view, attempt, who.id)
    if view is None or not view.free or who.fighter or table.state.test_of(who):
        return None
    beyond = random.choice([0, 1])
    records = table.play(person, feats.perform, attempt, view.free + beyond, who.id)
    assert bool(events_of(records, FeatMade)) != bool(beyond)
    return "a feat"


def fatigue(table, person, who, random):
    if who.npc or not a_gm(table):
        return None
    due = table.look(person, board_view, who.id).fatigue
    records = table.play(a_gm(table), scenes.end, confirmed=True)
    assert sum(each.cost for each in events_of(records, Fatigued) if each.who.text == who.name) == due
    return "fatigue" if due else None


def a_roll(table, person, who, random):
    """A GM also rolls with a bonus, and for nobody in particular."""
    if table.state.fight_of(who):
        return None
    character = random.choice([who.id, OPPOSITION]) if who.npc else who.id
    bonus = random.choice([0, 5]) if who.npc else 0
    position = random.choice([None, "dominant", "desperate"])
    choice = random.choice(list(table.look(person, roll_preview, character, None, position, bonus).outcomes))
    preview = table.look(person, roll_preview, character, choice, position, bonus)
    shown = random.choice(preview.outcomes[choice])
    added = {"bonus": int(choice)} if character == OPPOSITION else {"stat": choice, "bonus": bonus}
    options = {
        "position": position,
        "die": shown.die,
        "points": shown.points,
        "previewed": rolls.Previewed(preview.stamp, shown.total),
    }
    assert events_of(table.play(person, rolls.roll, character, **added, **options), Rolled) == [shown]
    return "an opposition's roll" if shown.opposition else "a hero's roll"


def a_swing(table, person, who, random):
    fight = table.state.fight_of(who)
    if not fight or not fight.fighters[who.id].turns or not who.can_act:
        return None
    asked = turns.Swing(random.choice([None, NO_TARGET]), points=random.randint(0, 4))
    try:
        preview = table.look(person, swing_preview, who.id, asked)
    except Refusal:
        return None  # The heroes' players are all away.
    shown = random.choice(preview.allotments)
    records = table.play(person, turns.attack, who.id, shown.swing, rolls.Previewed(preview.stamp, shown.rolled.total))
    assert (events_of(records, Rolled)[0], events_of(records, Struck)[0]) == (shown.rolled, shown.struck)
    return "a turn with Ands" if shown.swing.allotment.ands else "a turn"


def in_a_fight(table, who, random):
    """Whether they are awake, in view and free to plan, in a fight that starts now if there is none."""
    gm = a_gm(table)
    if not gm or who.hidden or not who.sheet.awake or table.state.open_tests():
        return False
    Attempt(gm, fighting.start, (None, random.choice([5, 18, 60]))).on(table)
    fight = table.state.fight
    return fight is not None and fight.round.id not in table.game.viewer(None).table.locked


def intent_of(table, person, who, rule, *args):
    """The preview after drafting so. Where that is refused, it is of whatever they would do anyway."""
    Attempt(person, rule, args, {"character": who.id}).on(table)
    view = seen(table, person, plan_view, who.id)
    return view.intents[0] if view else None


def played_alone(table, person, who):
    """A preview is of sealing in a round in which nobody else stirs, so the others hold."""

    def seal_while_others_hold(move):
        plans.seal(move, who.id)
        for other, fighter in move.state.fighters():
            if other.id != who.id:
                fighter.plan = Plan()
        rounds.resolve(move)

    return table.play(person, seal_while_others_hold, confirmed=True)


def obstacles(records):
    return [held.why for held in events_of(records, Held) if held.why]


def a_plan(table, person, who, random):
    if not in_a_fight(table, who, random):
        return None
    intent = intent_of(table, person, who, plans.choose, random.choice(["attack", "attack", "flee"]))
    if intent is None or intent.action not in ("attack", "flee"):
        return None
    records = played_alone(table, person, who)
    if intent.obstacle == "out_of_reach" or intent.action == "flee":
        assert events_of(records, Moved)[0].gap == intent.run.gap
        return "a run"
    if intent.obstacle:
        assert obstacles(records) == [intent.obstacle]
        return None
    blow = events_of(records, Attacked)[-1]
    assert (blow.target.text, blow.score.level + blow.score.ap) == (intent.target, intent.attack.total)
    assert blow.range == (intent.attack.shot.range_number if intent.attack.shot else None)
    return "an attack"


def an_aim(table, person, who, random):
    """The range that aiming promises is that of the next round's shot, if the same AP stay on the target."""
    if not who.sheet.gun or not in_a_fight(table, who, random):
        return None
    aim = intent_of(table, person, who, plans.choose, "aim")
    if aim is None or aim.action != "aim" or aim.obstacle:
        return None
    assert [each.target.text for each in events_of(played_alone(table, person, who), Aimed)] == [aim.target]
    shot = intent_of(table, person, who, plans.choose, "attack", aim.target)
    if shot is None or shot.action != "attack" or shot.obstacle or shot.attack.total != aim.attack.total:
        return None
    assert events_of(played_alone(table, person, who), Attacked)[-1].range == aim.attack.shot.if_aimed
    return "an aimed shot"


def a_spell(table, person, who, random):
    spells = trees.spells(who.sheet.skills)
    if not spells or not in_a_fight(table, who, random):
        return None
    subject = random.choice([each for each in table.state.characters.values() if not each.hidden])
    effect = random.choice(["harm", "heal", "other"])
    casting = (random.choice(spells).name, random.choice([1, 2, 9]), effect, subject.name)
    intent = intent_of(table, person, who, plans.choose_spell, *casting)
    if intent is None or intent.spell is None:
        return None
    records = played_alone(table, person, who)
    if intent.obstacle:
        assert obstacles(records) == [intent.obstacle]
        assert not events_of(records, SpellCast)
        return "a spell that fails"
    cast = events_of(records, SpellCast)[-1]
    assert (cast.hp, cast.power) == (intent.spell.hp, intent.spell.power)
    return "a spell"


PREVIEWS = {"escalation": [a_roll, a_swing], "delta": [a_bid, a_call_on_luck, a_feat, a_plan, an_aim, a_spell, fatigue]}
REACHED = {
    "escalation": {"a turn", "a turn with Ands", "a hero's roll", "an opposition's roll"},
    "delta": {
        *("a bid", "a bid with a cost", "luck", "luck with a cost", "a feat", "fatigue"),
        *("a run", "an attack", "an aimed shot", "a spell", "a spell that fails"),
    },
}


def crowded(table, random):
    """Boards with little free, so that moves have something to draw on."""
    dealer = Dealer(table.game, random)
    for who in dealer.cast:
        person = dealer.people.get(who.owner, dealer.gm)
        Attempt(person, attending.remember, ("A face", 2, who.id)).on(table)
        Attempt(person, attending.attend, ("The well", who.board.total - 4, who.id)).on(table)


@pytest.mark.parametrize("system", PREVIEWS)
def test_every_preview_is_what_then_happens(system):
    reached = Counter()
    for seed in range(30 * SCALE):
        if seed >= 3 * SCALE and REACHED[system] <= set(reached):
            break
        random = Random(seed)
        table = opening(system, random)
        if system == "delta":
            crowded(table, random)
        for _ in range(60):
            Dealer(table.game, random).deal().on(table)
            dealer = Dealer(table.game, random)
            if not dealer.who or dealer.table.ended or not dealer.state.in_session:
                continue
            person = dealer.people.get(dealer.who.owner, dealer.gm)
            viewer = table.game.viewer(person)
            if viewer.present and viewer.owns(dealer.who):
                checked = random.sample(PREVIEWS[system], min(3, len(PREVIEWS[system])))
                reached.update(check(table.fork(), person, dealer.who, random) for check in checked)
    assert REACHED[system] <= set(reached)
