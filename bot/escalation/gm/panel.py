"""Escalation's part of the GM's panel."""

from bot.escalation.fights import gm as fights
from bot.escalation.gm.calls import calls_menu, position_form
from bot.escalation.gm.pacing import lowering, resets
from bot.escalation.rolls import consequences
from bot.escalation.rolls.panel import roll_for, roll_panel
from bot.escalation.signatures import EscalationViews
from bot.games.presenter import GMControls
from bot.table.story.scenes import SCENE_STEPS
from bot.ui import Step
from rules.campaign.views import TableView
from rules.escalation.fights.views import skirmish_view
from rules.escalation.footing import OPPOSITION


def gm_controls(views: EscalationViews, table: TableView) -> GMControls:
    rolling = [Step("Roll", roll_panel.route(OPPOSITION), "primary")]
    removals = []
    rollers = [who for who in table.figures if who.npc]
    if fight := views.get(skirmish_view):
        rolling = fights.turn_steps(fight) or rolling
        fighting = fights.in_a_fight(fight, table)
        removals = fights.removals(fight)
        out = {who.id for who in fight.fighters if not who.track.left}
        rollers = [who for who in rollers if who.id not in out]
    else:
        fighting = fights.between_fights(views, table)
    return GMControls(
        rows=[[*rolling, *lowering(views)], calls_menu(table)],
        more=[
            *fighting,
            *consequences.menu_steps(views),
            Step("Set a position…", position_form.route()),
            *resets(views),
            *SCENE_STEPS,
        ],
        for_npcs=[roll_for(who, f"Roll for {who.name}") for who in rollers] + removals,
    )
