"""A plain direct message, as the post that a turn waits for or as the reply to a private word."""

from dataclasses import dataclass

from bot.games.views import TableViews
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog
from bot.table.story import turns, whispers
from rules.campaign.views import table_view
from rules.core.saved.events import Room
from rules.core.words.questions import Meaning, ask
from rules.story.turns import own_turns_view
from rules.story.whispers import confidences_view


@dataclass(frozen=True)
class Destination:
    """Where a direct message could be meant to go."""

    game: int
    scene: Room | None
    character: int
    room: Room | None
    """Where it would be posted. With none, it is a private word."""
    label: str
    expected: bool
    """Whether someone is waiting for it."""


def _destinations(views: TableViews) -> list[Destination]:
    table = views.get(table_view)
    found = []
    for turn in views.get(own_turns_view):
        label = f"Post as {turn.name}: {table.title}"
        found.append(Destination(views.game, views.scene, turn.character, turn.room, label, expected=True))
    for each in views.get(confidences_view):
        label = f"Reply to {each.name}: {table.title}" if table.gm else f"Whisper to the GM: {table.title}"
        found.append(Destination(views.game, views.scene, each.character, None, label, each.unanswered))
    return found


def _evident(games: list[TableViews], destinations: list[Destination]) -> Destination | None:
    """The one place that a message can be meant for, if there is no doubt. What may be private is never posted."""
    expected = [each for each in destinations if each.expected]
    other_cards = [card for views in games for card in views.get(table_view).yours if not card.is_turn]
    if len(expected) != 1 or other_cards:
        return None
    if expected[0].room is not None and len(destinations) > 1:
        return None
    return expected[0]


def _asked(call: TableCall, destinations: list[Destination]) -> Destination:
    call.choose_game(destinations[0].game)  # It holds the text while the question waits.
    choices = [Meaning(f"{each.game}:{each.character}:{each.room}", each.label, each) for each in destinations]
    return ask("destination", "Nothing is sent or sealed yet. Where should that go?", choices)


def _could_take_it(rival: TableViews) -> bool:
    """Whether a message could as well be for this game: the table that is played here, or one that awaits words."""
    if rival.is_direct:
        return not rival.get(table_view).story_over
    return any(each.expected for scene in rival.in_own_scenes() for each in _destinations(scene))


async def is_meant_for(call: TableCall, game: TableViews) -> bool:
    """Whether a number typed in a direct message is for the one game that waits for a number.

    The sender is asked if it could pass between the table that they play there and a game in a server.
    """
    across = [views for views in await call.games() if views.is_direct != game.is_direct]
    if not any(map(_could_take_it, across)):
        return True
    call.choose_game(game.game)  # It holds the text while the question waits.
    title = game.get(table_view).title
    choices = [Meaning("yes", f"Yes, for {title}", True), Meaning("no", "No", False)]
    return ask("meant-for", f"Nothing is sent or sealed yet. Is that for “{title}”?", choices, about=game.game)


class WrittenReplies(Cog):
    async def read_direct(self, call: TableCall, text: str, edited: bool) -> bool:
        games = [scene for game in await call.games() for scene in game.in_own_scenes()]
        destinations = [each for views in games for each in _destinations(views)]
        if not destinations or not text.strip():
            return False
        meant = None if edited else _evident(games, destinations)
        if meant is None:
            meant = _asked(call, destinations)
        call.choose_game(meant.game)
        call.choose_scene(meant.scene)
        if meant.room is not None:
            call.offer_fix(turns.post_form.route(meant.room, meant.character), text=text)
            await turns.post(call, meant.room, meant.character, text=text)
        else:
            call.offer_fix(whispers.reply_form.route(meant.character), text=text)
            await whispers.send_reply(call, meant.character, text=text)
        return True
