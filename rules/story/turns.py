"""Waiting for a post. A turn that is not taken passes: nothing is ever said for a player."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.events import Room
from rules.core.saved.state import Figure, names_of
from rules.core.saved.story import StoryTurn
from rules.core.saved.story_events import TurnGiven, TurnPassed, TurnTaken
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed

IS_OVER = "That turn is over. You can still speak in character, with /say."


@dataclass(frozen=True)
class TurnView:
    """A post that the table waits for."""

    card: int
    room: Room
    character: int
    name: str


@move_by(Who.GM)
def give(move: TableMove, character: Ref) -> None:
    """Wait for a post from each of these characters, but for any whose player is away. It replaces an earlier turn."""
    move.in_session()
    named = move.find_all(character)
    if any(who.npc for who in named):
        raise Refusal("A turn is for a player's character. Speak for an NPC with /say.")
    people = [who for who in named if move.table.here(who.owner)]
    if not people:
        raise Refusal(f"The table does not wait for someone who is away: {listed(who.name for who in named)}.")
    for earlier in list(move.state.story.turns):
        if earlier.room == move.room:
            _excuse(move, earlier, people)
    turn = StoryTurn(id=move.table.next_id(), characters=[who.id for who in people])
    move.state.story.turns.append(turn)
    move.tell(turn, TurnGiven(names=names_of(people)))


def _excuse(move: TableMove, turn: StoryTurn, people: Iterable[Figure]) -> None:
    """Stop waiting for these characters. The turn ends with the last of them."""
    excused = {who.id for who in people}
    _keep_waiting(move, turn, [id for id in turn.characters if id not in excused])


def _keep_waiting(move: TableMove, turn: StoryTurn, characters: list[int]) -> None:
    if characters == turn.characters:
        return
    turn.characters = characters
    move.show(turn)
    if not characters:
        turn.stage = "done"
        move.state.story.turns.remove(turn)


def take(move: TableMove, who: Figure) -> None:
    """Count a character's post as their turn, if one waits for them in the room where it is made."""
    move.seated().confiding = None
    for turn in list(move.state.story.turns):
        if who.id in turn.characters and turn.room == move.room:
            move.tell(turn, TurnTaken(who=who.words()))
            _excuse(move, turn, [who])


def _waiting(viewer: TableViewer, card: int, character: int) -> StoryTurn:
    """The turn on this card, which must still be waiting for this character."""
    for turn in viewer.state.story.turns:
        if turn.id == card and character in turn.characters and viewer.is_among([turn.room]):
            return turn
    raise Refusal(IS_OVER)


@move_by(Who.PLAYER)
def pass_turn(move: TableMove, card: int, character: int) -> None:
    """Let the story go on without a post."""
    turn = _waiting(move, card, character)
    _pass(move, turn, [move.acting(character)])


def go_on(move: TableMove, turn: StoryTurn) -> None:
    """Go on without those who have not posted."""
    _pass(move, turn, move.yet_to_post(turn))


def _pass(move: TableMove, turn: StoryTurn, people: list[Figure]) -> None:
    if people:
        move.tell(turn, TurnPassed(names=names_of(people)))
    _excuse(move, turn, people)


def settle(move: TableMove) -> None:
    """Stop waiting for characters who have gone or whose players are away, and for anyone once the session ends."""
    for turn in list(move.state.story.turns):
        people = move.yet_to_post(turn) if move.state.in_session else []
        _keep_waiting(move, turn, [who.id for who in people])


@view_for(Who.ANYONE)
def own_turns_view(viewer: TableViewer) -> list[TurnView]:
    """The posts that the table waits for from the viewer's own characters."""
    return [
        TurnView(turn.id, turn.room, who.id, who.name)
        for turn in viewer.state.story.turns
        for who in viewer.yet_to_post(turn)
        if viewer.owns(who) and viewer.is_among([turn.room])
    ]


@view_for(Who.ANYONE)
def turn_view(viewer: TableViewer, card: int) -> TurnView:
    """The post that a card waits for from the viewer. If it waits for several of their characters, they are asked."""
    if not any(each.id == card for each in viewer.cards()):
        raise Refusal(IS_OVER)
    own = [each for each in own_turns_view(viewer) if each.card == card]
    if not own:
        raise Refusal("That turn is not waiting for you. You can speak in character at any time, with /say.")
    if len(own) == 1:
        return own[0]
    return ask("whose-turn", "For which character?", [Meaning(each.character, each.name, each) for each in own])
