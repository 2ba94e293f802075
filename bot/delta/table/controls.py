"""What Delta offers next: to the whole table, on a player's For you panel, and on the GM's."""

from bot.delta import feats
from bot.delta.attention.board import board
from bot.delta.attention.gm import startle_form
from bot.delta.bids import card as test_card
from bot.delta.bids.luck import luck_panel
from bot.delta.bids.panel import bid_panel
from bot.delta.checks.check_form import check_form
from bot.delta.checks.consent import fits_form
from bot.delta.checks.forms import contest
from bot.delta.fights import card as round_card
from bot.delta.fights.foes import FORECAST, handing_over
from bot.delta.fights.gm import ambush_form, choose_fighters, end_fight, refusals, start_fight
from bot.delta.gear.panel import gear_panel
from bot.delta.magic.casting import cast_form
from bot.delta.sheets.growth import growth_panel
from bot.delta.signatures import DeltaViews
from bot.games.presenter import Advice, CardLook, GMControls, PlayerControls
from bot.table.fights import hp_form, rest_party
from bot.table.story.scenes import SCENE_STEPS, end_scene
from bot.ui import Step
from rules.campaign.views import CardView, TableView
from rules.core.words.text import listed
from rules.delta.views.scenes import has_attention_view, scene_view
from rules.delta.views.sheets import abilities_view
from rules.delta.views.tests import may_luck_view

ATTENTION = Step("Attention", board.route(None, None))
GROW = Step("Grow", growth_panel.route(), "success")

_HEALTH = [Step("Hurt or heal…", hp_form.route()), Step("Rest the party", rest_party.route(), about="Restores all HP")]

# For the whole table


def card_look(card: CardView) -> CardLook:
    if round_card.is_round(card):
        return round_card.look(card)
    return test_card.look(card)


def _attention(views: DeltaViews) -> list[Step]:
    return [ATTENTION] if views.get(has_attention_view) else []


def onward(views: DeltaViews, cards: list[CardView]) -> list[Step]:
    if not cards:
        return _attention(views)
    if len(cards) > 1 and all(map(test_card.is_test, cards)):
        return [Step("Bid", bid_panel.route(), "primary")]
    return card_look(cards[0]).answers


# For a player


def idle_advice(views: DeltaViews) -> Advice:
    text = "Say what you do, and the GM will call for a test."
    if views.get(has_attention_view):
        return Advice(f"{text} Until then, put your **Attention** on what matters.", [ATTENTION])
    return Advice(text)


def _deeds(views: DeltaViews, character: int) -> list[Step]:
    able = views.get(abilities_view, character)
    steps = []
    if able.grow:
        steps.append(GROW)
    if able.cast:
        steps.append(Step("Cast a spell", cast_form.route(None)))
    if able.act and views.get(scene_view).physical:
        steps.append(Step(feats.TITLE, feats.feat_form.route()))
    if able.act:
        steps.append(Step("Challenge someone", contest.route()))
    if able.act and views.get(may_luck_view):
        steps.append(Step("Call on luck", luck_panel.route()))
    return steps


def for_player(views: DeltaViews, table: TableView) -> PlayerControls:
    can_grow = any(views.get(abilities_view, who.id).grow for who in table.own)
    return PlayerControls(
        before_sheet=_attention(views),
        after_sheet=[Step("Gear", gear_panel.route())],
        more=_deeds(views, table.own[0].id) if table.own else [],
        unusable=[] if can_grow else [GROW],
    )


# For the GM


def _startle(views: DeltaViews) -> list[Step]:
    return [Step("Startle…", startle_form.route())] if views.get(has_attention_view) else []


def _fits(table: TableView) -> list[Step]:
    """An option to name the skills that fit each open test, newest first. Among several, each names its bidders."""
    tests = [card for card in reversed(table.cards) if card.stage == "open" and test_card.is_test(card)]
    steps = []
    for card in tests:
        label = "Name the skills that fit…"
        if len(tests) > 1:
            label = f"Name the skills that fit, for {listed((each.name for each in card.awaited), most=3)}…"
        task = card.opening.attempt()
        steps.append(Step(label, fits_form.route(card.id), about=task.text if task else ""))
    return steps


def _in_a_fight(views: DeltaViews, table: TableView, round: CardView) -> GMControls:
    card = table.yours[0] if table.yours else round
    buttons = [*card_look(card).answers, *_startle(views)]
    if round.stage != "won":
        buttons.append(Step("End the fight", end_fight.route()))
    return GMControls([buttons], [*refusals(views), *handing_over(views), FORECAST, *_fits(table), *_HEALTH])


def _ambush(views: DeltaViews) -> Step:
    if views.get(scene_view).physical:
        about = "A fight with surprise, or at a distance"
        return Step("Start an ambush or a shoot-out…", ambush_form.route(), about=about)
    return Step("Start an ambush…", ambush_form.route(), about="A fight with surprise")


def _between_fights(views: DeltaViews, table: TableView) -> GMControls:
    """The controls outside a fight. Those that start one wait until there is an NPC to fight."""
    buttons = card_look(table.yours[0]).answers if table.yours else []
    buttons += [Step("Check…", check_form.route(), "primary"), Step("Contest…", contest.route()), *_startle(views)]
    fighting = []
    if any(who.npc for who in table.figures):
        buttons.append(Step("Start a fight", start_fight.route()))
        choosing = Step("Choose who fights…", choose_fighters.route(), about="A fight that leaves some out")
        fighting = [FORECAST, choosing, _ambush(views)]
    end_day = Step("End the day", end_scene.route(day_ends=True))
    return GMControls([buttons], [*refusals(views), *_fits(table), *SCENE_STEPS, end_day, *_HEALTH, *fighting])


def for_gm(views: DeltaViews, table: TableView) -> GMControls:
    for card in table.cards:
        if round_card.is_round(card):
            return _in_a_fight(views, table, card)
    return _between_fights(views, table)


# For Help


def handy_commands(table: TableView) -> list[str]:
    fighting = any(map(round_card.is_round, table.cards))
    if table.gm and fighting:
        return ["plan", "gm hp", "combat end"]
    if table.gm:
        return ["check", "scene start", "combat start"]
    if fighting:
        return ["plan", "gear equip"]
    if table.yours:
        return ["bid", "attention"]
    return ["attention", "gear show"]
