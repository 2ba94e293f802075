"""A round's card, from its opening to its result."""

from collections import Counter

from bot.delta.fights.gm import end_fight, fight_on
from bot.delta.fights.plan import same_again
from bot.delta.signatures import CHECK, PLAN, DeltaViews
from bot.games.presenter import CardLook
from bot.table.cards.going_on import go_on
from bot.ui import Step, escape, joined, minus
from rules.campaign.views import CardView, status_view
from rules.core.saved.events import Record
from rules.delta.events.fights import Idled, RoundOpened
from rules.delta.fights.distances import USUAL_DISTANCE
from rules.delta.packs.fights import LONGEST_FIGHT
from rules.delta.views.scenes import StandingView, scene_view, standings_view

ROUNDS_OF_WARNING = 3


def is_round(card: CardView) -> bool:
    return card.told[0].type is RoundOpened


def _opening(card: CardView) -> RoundOpened:
    assert isinstance(card.opening, RoundOpened)
    return card.opening


def story(card: CardView) -> list[Record]:
    """The records that a round's card tells: not its opening, and a missed deadline only while that pauses play."""
    told = card.told[1:]
    if card.stage == "open" and not card.timed:
        return told
    return [record for record in told if record.type is not Idled]


def standing(views: DeltaViews, card: CardView) -> list[str]:
    """How the fight stands, for those planning."""
    if card.stage != "open":
        return []
    in_view = list(views.once(standings_view).values())
    if not in_view:
        return []
    fighters = [who for who in in_view if who.team]
    lines = [_pcs(fighters), _npcs(fighters), _distance(views), _time_limit(views, card)]
    return [line for line in lines if line]


def _time_limit(views: DeltaViews, card: CardView) -> str | None:
    """A warning in the last rounds of a fight that no GM could call off."""
    if views.once(status_view).gm_leads or _opening(card).number <= LONGEST_FIGHT - ROUNDS_OF_WARNING:
        return None
    return f"⌛ Win by the end of round {LONGEST_FIGHT}, or you have lost."


def _pcs(fighters: list[StandingView]) -> str | None:
    health = [f"{escape(who.name)} {minus(who.hp.now)}/{who.hp.most}" for who in fighters if who.hp and not who.npc]
    if not health:
        return None
    return f"❤️ {joined(health)}"


def _npcs(fighters: list[StandingView]) -> str | None:
    conditions = Counter(who.condition for who in fighters if who.npc)
    if not conditions:
        return None
    counts = [f"{number} {condition}" for condition, number in conditions.items()]
    return f"NPCs: {', '.join(counts)}"


def _distance(views: DeltaViews) -> str | None:
    metres = views.get(scene_view).distance
    if metres is None or metres <= USUAL_DISTANCE:
        return None
    return f"📏 The nearest foes are {metres} m apart"


def look(card: CardView) -> CardLook:
    number = _opening(card).number
    title = f"⚔️ Round {number}"
    if card.stage == "paused":
        steps = [Step("Go on", go_on.route(card.id, card.progress), "primary"), Step("Check…", CHECK.route())]
        how = "Rule on the action, with a check if you like, and then **Go on**."
        return CardLook(title, steps, how, at_deadline="The round goes on", awaited="the GM's ruling")
    if card.stage == "won":
        steps = [Step("End the fight", end_fight.route(card.id), "primary"), Step("Fight on", fight_on.route(card.id))]
        how = "Only one side is standing. End the fight, or fight on."
        return CardLook(title, steps, how, at_deadline="The fight ends")
    steps = [Step("Plan", PLAN.route(card.id, None, None), "primary")]
    if number > 1:
        steps.append(Step("Same again", same_again.route(card.id)))
    how = "Press **Plan**, choose an action and seal it. The round plays once every plan is in."
    return CardLook(title, steps, how)
