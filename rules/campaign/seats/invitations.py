"""Who may take a seat: anyone, or with the setting `seats`, those whom the table's keeper has invited."""

from dataclasses import dataclass

from rules.campaign.views import StatusView, status_view
from rules.core.play.access import Who, move_by, no_invitation, view_for
from rules.core.play.move import TableMove
from rules.core.play.naming import MAX_PCS
from rules.core.play.viewer import TableViewer
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal


@dataclass(frozen=True)
class VacancyView:
    """A table that the viewer could join."""

    status: StatusView
    players: int
    seat_kept: bool
    """Whether they were invited, or have sat there before."""


@move_by(Who.HOST)
def invite(move: TableMove, person: Person) -> None:
    """Keep a seat for someone, even if they were removed. It stays empty until they join."""
    seat = move.table.seat_of(person)
    if seat and seat.present:
        raise Refusal(f"{person.name} is at this table already.")
    move.housekeeping = True
    move.table.let_back(person.id)
    move.table.sit(person).present = False


def _is_welcome(viewer: TableViewer) -> bool:
    return viewer.state.settings.seats == "open" or viewer.seat is not None


@view_for(Who.ANYONE)
def welcome_view(viewer: TableViewer) -> None:
    """Refuse someone who would need an invitation to join."""
    if not _is_welcome(viewer):
        raise no_invitation(viewer)


@view_for(Who.ANYONE)
def vacancy_view(viewer: TableViewer) -> VacancyView | None:
    """The table, if the viewer is not at it and it has a seat for them."""
    person = viewer.person
    status = status_view(viewer)
    if person is None or status.seated or status.ended or status.story_over:
        return None
    pcs = [who for who in viewer.state.everyone() if not who.npc]
    if viewer.table.bars(person.id) or not _is_welcome(viewer) or len(pcs) >= MAX_PCS:
        return None
    players = [seat for seat in viewer.table.seats.values() if seat.present and not seat.gm]
    return VacancyView(status, len(players), seat_kept=viewer.seat is not None)
