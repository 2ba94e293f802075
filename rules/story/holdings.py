"""What a journal holds: handouts, clues, the items of the story, and a person's own notes."""

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.events import GM, events_of
from rules.core.saved.pack import LABEL_LIMIT, PROSE_LIMIT
from rules.core.saved.seats import MAX_JOTTINGS
from rules.core.saved.state import names_of
from rules.core.saved.story import MAX_CLUES, MAX_HANDOUTS, MAX_ITEMS, ROOM_FOR_PACKS, Clue, Handout, Picture
from rules.core.saved.story_events import (
    ClueFound,
    HandoutGiven,
    HandoutKept,
    HandoutPassed,
    HandoutRemoved,
    ItemGained,
    ItemLost,
    JournalFull,
)
from rules.core.words.matching import Fit, existing, pick
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words, fold, tag, tidied


def handout_called(viewer: TableViewer, title: str) -> Handout | None:
    return next((each for each in viewer.state.story.handouts if fold(each.title.text) == fold(title)), None)


def _by_title(viewer: TableViewer) -> list[tuple[str, Handout]]:
    return [(each.title.text, each) for each in viewer.state.story.handouts]


def _keep(move: TableMove, title: str, text: str | None, picture: str | None, most: int) -> Handout:
    handouts = move.state.story.handouts
    if len(handouts) >= most:
        raise Refusal(f"A game can have {most} handouts. Take one away with /handout remove.")
    handout = Handout(
        title=move.words(title, "A handout's title", LABEL_LIMIT),
        text=move.prose(text, "A handout", PROSE_LIMIT) if text else None,
        picture=Picture(text=picture, by=move.seated().id) if picture else None,
    )
    handouts.append(handout)
    return handout


@move_by(Who.GM)
def add_handout(move: TableMove, title: str, text: str | None = None, picture: str | None = None) -> str:
    """Add a handout, which the GM keeps until it is given. Gives its title, tidied."""
    if not text and not picture:
        raise Refusal("A handout needs some text, or a picture.")
    if kept := existing(title, _by_title(move), "handout", Fit.EXACT):
        raise Refusal(f"There is already a handout called {kept.title.text}. Choose another title.")
    handout = _keep(move, title, text, picture, most=MAX_HANDOUTS)
    move.whisper([GM], HandoutKept(title=handout.title))
    return handout.title.text


@move_by(Who.GM)
def remove_handout(move: TableMove, title: str) -> None:
    """Remove a handout. One of the pack's can be given again."""
    handout = pick(title, _by_title(move), "handout")
    move.state.story.handouts.remove(handout)
    move.whisper([GM, *handout.holders], HandoutRemoved(title=handout.title))


@view_for(Who.GM)
def handout_titles(viewer: TableViewer) -> list[str]:
    """The titles of the GM's own handouts, and of the pack's."""
    titles = [each.title.text for each in viewer.state.story.handouts]
    prepared = viewer.pack.handout if viewer.pack else []
    return titles + [each.title for each in prepared if not handout_called(viewer, each.title)]


def _handout(move: TableMove, typed: str) -> Handout:
    """The handout to give. One of the pack's is copied into the game, in the words of the pack that is loaded."""
    title = pick(typed, ((title, title) for title in handout_titles(move)), "handout")
    handout = handout_called(move, title)
    in_the_pack = move.pack.handout if move.pack else []
    prepared = next((each for each in in_the_pack if fold(each.title) == fold(title)), None)
    if handout and not (handout.from_a_pack and prepared):
        return handout
    assert prepared
    with move.quoting_the_pack():
        handout = handout or _keep(move, title, text=None, picture=None, most=ROOM_FOR_PACKS * MAX_HANDOUTS)
        handout.text = move.prose(prepared.text, "A handout", PROSE_LIMIT)
    handout.from_a_pack = True
    return handout


def show_handout(move: TableMove, title: str) -> None:
    """Give a handout to all who are where the move is made."""
    handout = _handout(move, title)
    handout.holders = sorted({*handout.holders, move.room})
    move.announce(HandoutGiven(title=handout.title, text=handout.text, picture=handout.picture, names=[]))


@move_by(Who.GM)
def give_handout(move: TableMove, title: str, character: Ref) -> None:
    """Give a handout. As with a note passed at a table, the others see that something was handed over."""
    if isinstance(character, str) and move.finder().means_everyone(character):
        show_handout(move, title)
        return
    handout = _handout(move, title)
    people = move.find_all(character)
    if any(who.npc for who in people):
        raise Refusal("A handout is for a player's character, or for everyone.")
    seats = sorted({who.owner for who in people})
    handout.holders = sorted({*handout.holders, *seats})
    names = names_of(people)
    move.announce(HandoutPassed(names=names))
    move.whisper(
        [GM, *seats], HandoutGiven(title=handout.title, text=handout.text, picture=handout.picture, names=names)
    )


def find_clue(move: TableMove, text: Words, holders: list[int], name: str | None = None) -> None:
    if move.state.story.keep(Clue(text=text, name=name, holders=holders)):
        move.whisper(holders, ClueFound(text=text))


def tell_of_unkept_clues(move: TableMove) -> None:
    """Tell the table, after any move, if it found a clue for which the journal has no room."""
    clues = move.state.story.clues
    if len(clues) < MAX_CLUES:
        return
    kept = {clue.text.text for clue in clues}
    if any(found.text.text not in kept for found in events_of(move.records, ClueFound)):
        move.announce(JournalFull(clues=MAX_CLUES))


def item_called(viewer: TableViewer, name: str) -> Words | None:
    """The party's item that the pack calls by this name, which was tidied when it was gained."""
    name = tidied(name)
    return next((item for item in viewer.state.story.items if item.text == name), None)


def gain(move: TableMove, name: str) -> None:
    items = move.state.story.items
    if item_called(move, name):
        return
    if len(items) >= MAX_ITEMS:
        raise Refusal(f"The party can hold {MAX_ITEMS:,} items of the story, and the pack would give it more.")
    items.append(move.words(name, "An item"))
    move.announce(ItemGained(item=items[-1]))


def lose(move: TableMove, name: str) -> None:
    if item := item_called(move, name):
        move.state.story.items.remove(item)
        move.announce(ItemLost(item=item))


# A person's own notes. They belong to the seat, so nobody's undo takes one back.


JOTTING_LIMIT = 300


@move_by(Who.SEATED)
def jot(move: TableMove, text: str) -> None:
    move.housekeeping = True
    seat = move.seated()
    if len(seat.jottings) >= MAX_JOTTINGS:
        raise Refusal(f"You can keep {MAX_JOTTINGS} notes. Strike one out first, in /journal.")
    words = move.prose(text, "A note", JOTTING_LIMIT)
    if words not in seat.jottings:
        seat.jottings.append(words)


@move_by(Who.SEATED)
def strike(move: TableMove, which: str) -> None:
    """Strike out one of one's own notes, by the tag of its text."""
    move.housekeeping = True
    seat = move.seated()
    seat.jottings = [words for words in seat.jottings if tag(words.text) != which]
