"""Everything that one person can be shown of a game."""

from rules.campaign import undo, views
from rules.campaign.characters.survivors import survivors_view
from rules.campaign.files import character_files
from rules.campaign.scenes import places_view, split_view, travellers_view
from rules.campaign.seats import invitations
from rules.core.words.refusals import Refusal
from rules.delta import feats
from rules.delta.forecast import matchup_view
from rules.delta.sheets import guide
from rules.delta.views import boards, fights, plans, scenes, sheets, tests
from rules.delta.views.taps import taps_view
from rules.escalation.consequences import loose_ends_view
from rules.escalation.fights import views as skirmishes
from rules.escalation.fights.turns import Swing
from rules.escalation.prospects import call_prospects_view
from rules.escalation.views import dice_view, hero_view, roll_preview, stat_points_view, stats_view
from rules.packs.playing import draws, prep_views, prompt_views
from rules.packs.playing.roles import roles_view
from rules.packs.preparing.views import prep_view
from rules.story import history, posts, turns, whispers
from rules.story import views as story_views
from tests.rules.properties.moves import LURKER


def _prospects(viewer):
    return [call_prospects_view(viewer, card.id) for card in viewer.cards()]


def _turns(viewer):
    return [turns.turn_view(viewer, each.card) for each in turns.own_turns_view(viewer)]


def _harm(viewer, character):
    return character and skirmishes.harm_view(viewer, character)


def _swing(viewer, character):
    return skirmishes.swing_preview(viewer, character, Swing())


def _sketch(viewer):
    return guide.sketch_view(viewer, ["Sailor 2 > Knots 3"])


def _taps(viewer, character):
    return taps_view(viewer, character, boards.board_view(viewer, character).slots)


def _run(viewer, character):
    return feats.feat_view(viewer, feats.FeatAttempt("run"), character)


OF_ANY_TABLE = [views.table_view, views.results_view, views.notices_view, views.settings_view, undo.may_undo]
OF_ANY_TABLE += [survivors_view]
OF_ANY_TABLE += [undo.mark_view, views.host_view, views.requests_view, prompt_views.cover_view, prompt_views.place_view]
OF_ANY_TABLE += [invitations.vacancy_view, invitations.welcome_view]
OF_ANY_TABLE += [draws.draws_view, prep_view]
OF_ANY_TABLE += [prep_views.pack_view, prep_views.scene_choices_view, prep_views.prepared_scene_view]
OF_ANY_TABLE += [story_views.journal_view, story_views.clocks_view, story_views.offstage_view]
OF_ANY_TABLE += [turns.own_turns_view, whispers.confidences_view, _turns]
OF_ANY_TABLE += [views.all_waiting_view, views.pcs_elsewhere_view, split_view, places_view, travellers_view]
OF_ANY_CHARACTER = [
    whispers.whisperer_view,
    story_views.speaker_view,
    roles_view,
    views.character_view,
    views.editable_view,
    character_files.export_character,
]

OF_THE_TABLE = {
    "escalation": [
        dice_view,
        stats_view,
        stat_points_view,
        loose_ends_view,
        skirmishes.skirmish_view,
        skirmishes.next_npc_view,
        _prospects,
    ],
    "delta": [
        fights.candidates_view,
        fights.skill_changes_view,
        fights.open_round_view,
        _sketch,
        matchup_view,
        boards.memories_view,
        scenes.scene_view,
        scenes.shared_targets_view,
        scenes.standings_view,
        tests.bidders_view,
        tests.may_luck_view,
        tests.answerers_view,
    ],
}
OF_A_CHARACTER = {
    "escalation": [hero_view, roll_preview, skirmishes.fighter_view, _harm, _swing],
    "delta": [
        sheets.sheet_view,
        sheets.own_sheet_view,
        sheets.growth_view,
        sheets.likely_skills_view,
        boards.board_view,
        boards.caster_view,
        _taps,
        plans.plan_view,
        plans.planner_view,
        plans.unplanned_view,
        tests.bid_view,
        tests.luck_view,
        _run,
    ],
}


def _shown(view, viewer, *args):
    try:
        return view(viewer, *args)
    except Refusal as refusal:
        return type(refusal), str(refusal)


def _card(viewer, card):
    seen = [views.card_view(viewer, card)]
    if seen[0].is_prompt:
        return [*seen, prompt_views.choice_view(viewer, seen[0].opening)]
    if viewer.system.key == "delta":
        seen += [tests.result_view(viewer, card.id), _shown(tests.used_skills_view, viewer, card.id)]
    return seen


def sights(table, person):
    """Every view, or its refusal, of no character, of each one in sight and of a guessed name."""
    viewer = table.game.viewer(person)
    whole = OF_ANY_TABLE + OF_THE_TABLE[viewer.system.key]
    each = OF_ANY_CHARACTER + OF_A_CHARACTER[viewer.system.key]
    refs = [None, LURKER, *(who.id for who in viewer.visible())]
    return {
        **{view.__name__: _shown(view, viewer) for view in whole},
        **{(view.__name__, ref): _shown(view, viewer, ref) for view in each for ref in refs},
        "cards": [_card(viewer, card) for card in viewer.state.cards()],
    }


def story(table, person):
    """The log, the recap, and what Edit post would open with."""
    viewer = table.game.viewer(person)
    log = history.log_view(viewer, table.entries)
    own = [_shown(posts.own_post_view, viewer, entry.events) for entry in log if any(map(posts.post_of, entry.events))]
    return log, table.recapping(person), own


def told(table, people, outcome):
    """What a move that was just tried showed to some people: its events and the cards that it redrew."""
    if isinstance(outcome, Refusal):
        return "refused"
    move = table.played.move
    viewers = [move.seen_by(person) for person in people]
    heard = [[record for record in outcome if viewer.hears(record)] for viewer in viewers]
    return heard, [_card(move, card) for card in move.shown.values()]
