"""Everything that one person can be shown of a game."""

from rules.campaign import character_files, history, undo, views
from rules.core.refusals import Refusal
from rules.delta import feats
from rules.delta.state import Delta
from rules.delta.views import boards, plans, tests
from rules.escalation.views import roll_preview
from tests.rules.properties.moves import LURKER


def _run(viewer, character):
    return feats.feat_view(viewer, feats.Attempt("run"), character)


def _shown(view, viewer, *args):
    try:
        return view(viewer, *args)
    except Refusal as refusal:
        return type(refusal), str(refusal)


def sights(table, person):
    """Every view, or its refusal, of no character, of each one in sight and of a guessed name."""
    viewer = table.game.viewer(person)
    delta = isinstance(viewer.state, Delta)
    whole = [views.table_view, views.notices_view, views.settings_view, undo.may_undo] + [tests.bidders_view] * delta
    each = [views.character_view, views.editable_view, character_files.export_character]
    each += [boards.board_view, plans.plan_view, tests.bid_view, tests.luck_view, _run] if delta else [roll_preview]
    refs = [None, LURKER, *(who.id for who in viewer.visible())]
    return {
        **{view.__name__: _shown(view, viewer) for view in whole},
        **{(view.__name__, ref): _shown(view, viewer, ref) for view in each for ref in refs},
        "cards": [views.card_view(viewer, card) for card in viewer.state.cards()],
    }


def story(table, person):
    """The log and the recap."""
    viewer = table.game.viewer(person)
    return history.log_view(viewer, table.entries), history.recap_view(viewer, 1, table.entries)


def told(table, people, outcome):
    """What a move that was just tried showed to some people: its events and the cards that it redrew."""
    if isinstance(outcome, Refusal):
        return "refused"
    move = table.played.move
    viewers = [move.seen_by(person) for person in people]
    heard = [[event for event in outcome if viewer.hears(event)] for viewer in viewers]
    return heard, [views.card_view(move, card) for card in move.shown.values()]
