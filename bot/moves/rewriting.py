"""Undo, the move that reaches into a game's past."""

import json

from bot.delivery import names
from bot.moves import rows
from bot.moves.saving import Attempt, chance
from bot.ui import Colour
from bot.ui.payloads import Payload
from rules.campaign import undo
from rules.campaign.game import Game
from rules.core.format import readable
from rules.core.refusals import Refusal
from rules.core.seats import Person
from storage import Store
from storage.journal import Line, Saved


def _taken_back(posted: Payload) -> Payload:
    """A card as it reads once its move has been undone."""
    for embed in posted["embeds"]:
        embed["title"] = f"↩️ Undone {embed.get('title', '')}".strip()
        embed["color"] = int(Colour.FADED)
    return Payload(content="", embeds=posted["embeds"], components=[], pings=[])


def _past(line: Line) -> undo.PastMove:
    return undo.PastMove(line.seat, rows.records_of(line))


async def _marked(store: Store, game: int, line: Line, gone: list[int]) -> dict[str, Payload]:
    """The move's own message. Format 1 kept a card in one message, so there it is any that the move drew."""
    edits = {}
    touched = {record.card for record in rows.records_of(line) if record.card}
    own = [names.news(line.seq), *map(names.card, gone)]
    for name in dict.fromkeys([*own, *map(names.card, touched)]):
        post = await store.outbox.get(game, name)
        if post and post.body and (name in own or post.seq == line.seq):
            edits[name] = _taken_back(json.loads(post.body))
    return edits


async def undoing(store: Store, saved: Saved, game: Game, person: Person, seen_until: float) -> Attempt[list[int]]:
    viewer = game.viewer(person)
    undo.may_undo(viewer)
    step = None
    taken: list[Line] = []
    if top := await store.journal.restorable(saved.id, secret=viewer.is_gm):
        readable(top.format)
        line, *later = await store.journal.since(saved.id, top.seq)
        if line.at > seen_until:
            raise Refusal("There has been another move since that panel was opened, so nothing was undone.")
        private = [] if top.secret else [each for each in later if each.weight == "private" and not each.undone]
        step = undo.Step(_past(line), game.systems.decode(top.snapshot), top.secret, list(map(_past, private)))
        taken = [line, *private]
    played = game.apply(person, lambda move: undo.undo(move, step), chance, seen=viewer)
    edits = await _marked(store, saved.id, taken[0], gone=played.result)
    return Attempt(played, undoes=[line.seq for line in taken], edits=edits)
