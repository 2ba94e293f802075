"""The fight's part of the GM's panel."""

from bot.escalation.rolls.turns import turn_panel
from bot.escalation.signatures import EscalationCall, EscalationViews
from bot.interactions.actions import action
from bot.table.fights import hp_form, rest_party
from bot.ui import Step
from rules.campaign import fights
from rules.campaign.views import TableView
from rules.escalation.fights import rounds
from rules.escalation.fights.views import SkirmishView, harm_view
from rules.escalation.system import ESCALATION


@action("start-skirmish", ESCALATION)
async def start(call: EscalationCall) -> None:
    await call.play(fights.start)


@action("end-skirmish", ESCALATION)
async def end(call: EscalationCall) -> None:
    await call.play(fights.end)


@action("join-skirmish", ESCALATION)
async def bring_in(call: EscalationCall, character: int) -> None:
    await call.play(fights.add, character)


@action("leave-skirmish", ESCALATION)
async def take_out(call: EscalationCall, character: int) -> None:
    await call.play(fights.remove, character)


@action("play-npcs", ESCALATION)
async def play_the_npcs(call: EscalationCall, card: int) -> None:
    await call.play(rounds.play_the_npcs, card)


_HURT_OR_HEAL = Step("Hurt or heal…", hp_form.route())


def between_fights(views: EscalationViews, table: TableView) -> list[Step]:
    """Starting a fight, once there is someone to fight; and healing, once someone has been harmed."""
    steps = []
    if any(who.npc and not who.hidden for who in table.figures):
        steps.append(Step("Start a fight", start.route(), about="The heroes, against every NPC in view"))
    tracks = {who.id: views.get(harm_view, who.id) for who in table.figures}
    harmed = [who for who in table.figures if (track := tracks[who.id]) and track.left < track.boxes]
    if harmed:
        steps.append(_HURT_OR_HEAL)
    if any(not who.npc for who in harmed):
        steps.append(Step("Rest the party", rest_party.route(), about="Clears their harm"))
    return steps


def turn_steps(fight: SkirmishView) -> list[Step]:
    """The buttons for the NPCs' turns, while they have any."""
    if not any(who.npc and who.turns for who in fight.fighters):
        return []
    return [Step("Roll", turn_panel.route(), "primary"), Step("Let the bot roll", play_the_npcs.route(fight.card))]


def in_a_fight(fight: SkirmishView, table: TableView) -> list[Step]:
    fighting = {who.id for who in fight.fighters}
    outside = [who for who in table.figures if who.id not in fighting and not who.away]
    return [
        Step("End the fight", end.route()),
        _HURT_OR_HEAL,
        *(Step(f"Bring {who.name} into the fight", bring_in.route(who.id)) for who in outside),
    ]


def removals(fight: SkirmishView) -> list[Step]:
    return [Step(f"Take {who.name} out of the fight", take_out.route(who.id)) for who in fight.fighters]
