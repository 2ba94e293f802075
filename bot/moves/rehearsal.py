"""Trying an imported game before it is let in, so that what would fail at the table is refused at the door."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.games.catalogue import Catalogue
from bot.games.presenter import AnyPresenter
from bot.games.views import TableViews
from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.files.archive import DISAGREES
from rules.campaign.views import card_view, settings_view, table_view
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Record
from rules.core.saved.seats import Person
from rules.core.words.questions import going_ahead
from rules.core.words.refusals import Refusal
from storage.journal import Saved

log = logging.getLogger(__name__)


@contextmanager
def _trying() -> Iterator[None]:
    """Refuse the import if the block fails, other than by a rule's refusal: play could not have made that game."""
    try:
        with suppress(Refusal):
            yield
    except Exception as error:
        log.info("An import was refused, as trying it raised %s", type(error).__name__)
        raise Refusal(DISAGREES) from None


def retell(presenter: AnyPresenter, records: list[Record]) -> None:
    """Word records as the log and a recap would, refusing the import if that fails, as for another game's events."""
    with _trying():
        presenter.lines(records)
        presenter.system.tally([records])
        for record in records:
            record.event.drama()
            record.event.plotted()
            presenter.story_line(record.event, None)


def _show_cards(views: TableViews, viewer: TableViewer) -> None:
    presenter = views.presenter
    for card in viewer.state.cards():
        seen = card_view(viewer, card)
        if seen.of_the_story:
            continue  # Its game does not draw it, and the check of soundness covers it.
        presenter.card_look(seen)
        presenter.card_story(seen)
        if card.stage == "done":
            presenter.aftermath(views, seen)
        else:
            presenter.card_standing(views, seen)


def _show_panels(views: TableViews) -> None:
    table = views.get(table_view)
    views.presenter.player_controls(views, table)
    if table.gm:
        views.presenter.gm_controls(views, table)


@move_by(Who.HOST)
def _everyone_leaves(move: TableMove) -> None:
    """Dismiss every character, as an erasure would."""
    for _ in move.each_scene():
        cast.dismiss(move, list(move.characters.values()), "Erasing")


@move_by(Who.CLOCK)
def _deadlines_pass(move: TableMove) -> None:
    for card in move.state.all_cards():
        sessions.expire(move, card.id)


async def _show(catalogue: Catalogue, saved: Saved, viewer: TableViewer) -> None:
    views = catalogue.views_through(viewer, saved)
    presenter = views.presenter
    figures = []
    with _trying():
        anyone = viewer.anyone(viewer.scene)
        _show_cards(catalogue.views_through(anyone, saved), anyone)
        views.get(settings_view)
        presenter.tracker(views)
        figures = views.get(table_view).figures
    for who in figures:
        await asyncio.sleep(0)
        with _trying():
            presenter.tracker_notes(views, who)
            presenter.sheet(views, who)
    for seat in viewer.table.seats.values():
        await asyncio.sleep(0)
        retell(presenter, seat.notices)
        if seat.person:
            with _trying():
                _show_panels(catalogue.views_through(viewer.seen_by(Person(seat.person, seat.name)), saved))


async def rehearse(catalogue: Catalogue, saved: Saved, gm: Person) -> None:
    """Show the game to everyone, and make the moves that nobody could stop. Nothing of it is kept."""
    game = catalogue.game(saved)
    viewer = game.viewer(gm)
    for scene in viewer.state.scenes:
        await _show(catalogue, saved, viewer.at(scene))
    for person, rule in ((None, _deadlines_pass), (gm, _everyone_leaves)):
        await asyncio.sleep(0)
        with _trying(), going_ahead():
            move = game.play(person, rule).move
            catalogue.presenters[move.system.key].lines(move.records)
