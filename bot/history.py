"""Moves that reach into a game's past, and reading that past back."""

import json
from collections.abc import AsyncIterator, Iterable

from bot.cards import news, posts
from bot.road import EVENTS, Attempt, chance, game_of
from rules import FORMAT, Game, Person, Refusal
from rules.campaign import erasure, undo
from rules.campaign.archive import Entry
from rules.core.events import Event
from storage import Store
from storage.journal import Line, Saved

BATCH = 200


def events_of(line: Line) -> list[Event]:
    """A row keeps the format that it was written in, whatever its game's has become."""
    if line.format > FORMAT:
        raise Refusal("This game was saved by a newer Diceless. Ask whoever hosts the bot to upgrade it.")
    return EVENTS.validate_json(line.events)


def entries(lines: Iterable[Line]) -> list[Entry]:
    return [
        Entry(at=line.at, session=line.session, undone=line.undone, events=events)
        for line in lines
        if (events := events_of(line))
    ]


def imported_lines(log: list[Entry]) -> list[Line]:
    """An imported past can be read, and cannot be undone."""
    return [
        Line(
            seq, f"import:{seq}", None, e.at, e.session, "aside", e.undone, FORMAT, EVENTS.dump_json(e.events).decode()
        )
        for seq, e in enumerate(log, 1)
    ]


async def backwards(store: Store, saved: Saved) -> AsyncIterator[list[Entry]]:
    """The whole log in batches, newest first."""
    before = saved.seq + 1
    while lines := await store.journal.before(saved.id, before, BATCH):
        yield entries(lines)
        before = lines[-1].seq


async def undoing(store: Store, saved: Saved, person: Person, seen_until: float) -> Attempt[list[int]]:
    game = game_of(saved)
    viewer = game.viewer(person)
    undo.may_undo(viewer)
    step, taken = None, []
    if top := await store.journal.restorable(saved.id, secret=viewer.is_gm):
        line, *later = await store.journal.since(saved.id, top.seq)
        if line.at > seen_until:
            raise Refusal("There has been another move since that panel was opened, so nothing was undone.")
        private = [each for each in later if each.weight == "private" and not each.undone and not top.secret]
        step = undo.Step(
            before=Game.load(top.format, top.snapshot, saved.seating).snapshot,
            secret=top.secret,
            seat=line.seat,
            events=events_of(line),
            private_since=[(each.seat, events_of(each)) for each in private],
        )
        taken = [line.seq, *(each.seq for each in private)]
    played = game.apply(person, lambda move: undo.undo(move, step), chance)
    stale = [
        await store.outbox.get(saved.id, name)
        for name in [posts.news_name(taken[0]), *map(posts.card_name, played.result)]
    ]
    edits = {post.name: news.taken_back(json.loads(post.body)) for post in stale if post and post.body}
    return Attempt(played, undoes=taken, edits=edits)


async def erasing(store: Store, saved: Saved, person: Person) -> Attempt[int | None]:
    played, redacted = game_of(saved).apply(person, erasure.erase, chance), {}
    if played.result is None:
        return Attempt(played)
    for line in await store.journal.since(saved.id):
        events = EVENTS.dump_python(events_of(line), mode="json", exclude_defaults=True)
        if (blanked := erasure.blanked(events, played.result)) != events:
            redacted[line.seq] = json.dumps(blanked, ensure_ascii=False)
    return Attempt(played, redacted=redacted)
