"""One interaction's dealings with its game: finding it, looking at it, and moving in it."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from bot.delivery.posting import TROUBLE
from bot.games.views import TableViews
from bot.interactions.notices import Notices
from bot.interactions.own_games import OutOfSight, OwnGames, is_in_sight, numbered
from bot.interactions.services import Services
from bot.interactions.threads import check_arrivals
from bot.interactions.turns import QueuePlace
from bot.moves.rooms import Thread, writing_from
from bot.moves.saving import Attempt, NoGame, Repeated, SavedMove, Where
from rules.campaign.scenes import split_view
from rules.campaign.seats import rooms
from rules.campaign.views import status_view
from rules.core.play.access import DeclaredMove, P
from rules.core.play.move import TableMove
from rules.core.play.system import AnySystem
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Room
from rules.core.saved.seats import Person
from rules.core.words.questions import Meaning, Question, ask
from rules.core.words.refusals import Elsewhere, Refusal
from storage.journal import Saved

R = TypeVar("R")

WHICH_GAME = "which-game"
"""The key of the question put to someone who sits at several tables and writes directly. Its text is markup."""
NO_GAME_ANYWHERE = "You are not in a game. Join one in its channel, or play here with /adventure start or /tutorial."
NO_TABLE_HERE = (
    "Here, that command is for an adventure that you play with me, and there is none. /adventure start begins one."
    " For a game in a server, use the command in its channel."
)


@dataclass(frozen=True)
class Origin:
    """Who an interaction came from, and where."""

    id: int
    person: Person
    guild: int | None
    """None for a direct message."""
    channel: int
    thread: Thread | None = None


class Visit:
    """The game that an interaction is for, and the moves that it has made there."""

    def __init__(self, services: Services, origin: Origin) -> None:
        self._services = services
        self._origin = origin
        self.game: int | None = None
        self.saved: Saved | None = None
        self.viewer: TableViewer | None = None
        self.cause = str(origin.id)
        """A game takes one move for each cause."""
        self.moves: list[SavedMove[object]] = []
        self.finished = False
        """Whether the last move that it set out to make has been saved."""
        self.notices = Notices(services.delivery.poster.shown, services.catalogue, origin.person.id)
        self.queue = QueuePlace(services)
        self.own_games = OwnGames(services, origin.person)
        self.scene: Room | None = None
        """The scene that the answer's controls are for. It is None for a party that is together."""
        self._chosen_scene: Room | None = None
        self._sent_to: Room | None = None
        self._system: AnySystem | None = None
        self._keeps_to_its_channel = False
        self._picture: bytes | None = None
        self._before_moving: Callable[[TableViewer], None] | None = None
        self._untold = ExitStack()

    # Finding the game

    @property
    def table_thread(self) -> int | None:
        """The thread that the interaction came from, if that lies under its game's channel."""
        thread = self._origin.thread
        if thread and self.saved and thread.is_under(self.saved):
            return thread.id
        return None

    @property
    def at_the_table(self) -> bool:
        return self.saved is not None and (self.saved.channel == self._origin.channel or self.table_thread is not None)

    def choose_game(self, game: int | None) -> None:
        """Say which game is meant, before looking or moving, where the channel does not."""
        self.game = game

    def choose_scene(self, scene: Room | None) -> None:
        """Say which scene is meant, as a control does. Its game may have been looked at in another."""
        if scene != self._chosen_scene and not self.moves:
            self.viewer = None
        self._chosen_scene = scene
        self.scene = scene

    def turn_to(self, scene: Room) -> None:
        """Go to the scene of a character who was asked for, whatever else says."""
        self._sent_to = scene
        self.viewer = None

    def _is_unplaced(self, viewer: TableViewer) -> bool:
        """Whether nothing says which scene a GM means, as in a direct message."""
        return viewer.is_gm and not self._origin.guild and self._chosen_scene is None and self._sent_to is None

    def _note_scene(self, viewer: TableViewer) -> None:
        is_plain = viewer.is_split and not viewer.is_outsider and not self._is_unplaced(viewer)
        self.scene = viewer.scene if is_plain else None

    def expect(self, system: AnySystem | None) -> None:
        """Refuse a table that plays another game than this. With None, any will do."""
        self._system = system

    def keep_to_its_channel(self) -> None:
        """In a direct message, be for the table that is played there, and never for a game in a server."""
        self._keeps_to_its_channel = True

    async def narrow(self, fits: Callable[[TableViews], bool]) -> None:
        """In a direct message, settle on the one game that the handler is for and that fits; or ask which."""
        if self._origin.guild or self.game:
            return
        if self._keeps_to_its_channel:
            self.game = await self._table_here(NO_TABLE_HERE)
            return
        games = await self.own_games.views(awaited=False)
        if not games:
            self.game = await self._table_here(NO_GAME_ANYWHERE)
            return
        games = [views for views in games if not _is_played_out(views)] or games
        playing = [views for views in games if not self._system or views.of(self._system)]
        likely = [views for views in playing if fits(views)] or playing or games
        if len(likely) > 1:
            told_apart = numbered(likely)
            text = "\n".join(["Which game is that for?", *told_apart.lines])
            raise Question(WHICH_GAME, text, {str(game): label for game, label in told_apart.labels.items()})
        self.game = likely[0].game

    async def _table_here(self, if_none: str) -> int:
        """The latest game that was played in this direct message."""
        games = await self._services.store.journal.ids_in_channel(self._origin.channel, 1)
        if not games:
            raise NoGame(if_none)
        return games[0]

    async def _where(self) -> Where:
        if self._origin.guild:
            return Where(self.game, self._origin.channel, self._origin.thread)
        await self.narrow(lambda views: True)
        return Where(self.game)

    async def _load(self, where: Where) -> Saved:
        saved = self.own_games.take(where.game) or await self.queue.load(where)
        if not self._origin.guild and not await is_in_sight(self._services, self._origin.person, saved):
            raise OutOfSight(saved.id)
        return saved

    def _arrive(self, saved: Saved, viewer: TableViewer) -> None:
        if not self._origin.guild and not saved.is_direct and not viewer.present:
            raise NoGame("You are no longer at that table. To come back, press Join in its channel.")
        self.saved = saved
        self.game = saved.id
        self._note_scene(viewer)
        played = viewer.system
        if self._system and self._system.key != played.key:
            raise Refusal(f"That is for {self._system.name}, and this table plays {played.name}. {played.instead}")
        if not self.moves:
            self.notices.collect(saved.id, viewer)

    async def look(self) -> tuple[Saved, TableViewer]:
        """The game as the caller may see it; after a move, as that move left it."""
        if self.viewer is None or self.saved is None:
            saved = await self._load(await self._where())
            viewer = self._services.catalogue.game(saved).viewer(self.mover(saved))
            self._arrive(saved, viewer)
            self.viewer = viewer
            return saved, viewer
        return self.saved, self.viewer

    async def views(self) -> TableViews:
        saved, viewer = await self.look()
        return self._services.catalogue.views_through(viewer, saved)

    # Moving

    def act_once(self, cause: str) -> None:
        """Give the next move a cause. However many interactions give the same one, only one makes its move."""
        self.cause = cause

    def keep_picture(self, picture: bytes) -> None:
        """Save a picture with the next move."""
        self._picture = picture

    def before_moving(self, look: Callable[[TableViewer], None]) -> None:
        """Have something look at the game just as each move finds it, which spares decoding it a second time."""
        self._before_moving = look

    async def play(self, rule: DeclaredMove[TableMove, P, R], /, *args: P.args, **options: P.kwargs) -> R:
        async def attempt(saved: Saved) -> Attempt[R]:
            game = self._services.catalogue.game(saved)
            played = game.play_after(partial(self._arrive_to_move, saved), self.mover(saved), rule, *args, **options)
            await check_arrivals(self._services.delivery.poster.sight, played.move)
            return Attempt(played, picture=self._picture)

        return await self.make(attempt)

    def _arrive_to_move(self, saved: Saved, viewer: TableViewer) -> None:
        self._arrive(saved, viewer)
        if self._before_moving:
            self._before_moving(viewer)
        if viewer.is_split and self._is_unplaced(viewer):
            scenes = [Meaning(each.room, each.title, each) for each in split_view(viewer).known]
            meant = ask("which-scene", "The party is split. Which scene is that for?", scenes)
            if not meant.at_hand:
                raise Elsewhere("That", meant.room)

    def mover(self, saved: Saved) -> Person:
        """The caller, with all that says which room and which scene they mean."""
        person = writing_from(self._origin.person, self._origin.thread, saved)
        if self._chosen_scene is None and self._sent_to is None:
            return person
        return replace(person, scene=self._chosen_scene, sent_to=self._sent_to)

    async def make(self, attempt: Callable[[Saved], Awaitable[Attempt[R]]]) -> R:
        self.finished = False
        cause = f"{self.cause}.{len(self.moves)}" if self.moves else self.cause
        where = await self._where()
        loaded = self.saved or await self._load(where)
        if place := self.mover(loaded).private_place:
            loaded = await _without_leavers(self._services, loaded, place, self._origin.person)
        return self.note(await self._services.moves.make(where, cause, attempt, loaded))

    def note(self, moved: SavedMove[R]) -> R:
        """Take in a move that has been saved. The table is told once the caller has been answered."""
        move = moved.move
        self.saved = moved.saved
        self.game = moved.saved.id
        self.viewer = move
        self._note_scene(move)
        self.moves.append(moved)
        self._untold.enter_context(self._services.delivery.poster.untold.counting((moved.saved.id, moved.saved.seq)))
        self.finished = True
        self._picture = None
        self.notices.add(moved.saved.id, move)
        return moved.result

    def let_go(self) -> None:
        """Drop the decoded game, once the caller has been answered."""
        self.moves = []
        self.viewer = None

    def close(self) -> None:
        self._before_moving = None
        self._untold.close()
        self.queue.end()


def _is_played_out(views: TableViews) -> bool:
    """Whether this is an adventure in a direct message whose story is over. It stays open until the next begins."""
    return views.is_direct and views.get(status_view).story_over


async def _without_leavers(services: Services, saved: Saved, thread: int, mover: Person) -> Saved:
    """Give the game as it stands once all who have left the thread are out of its room.

    Without a privileged intent, Discord must be asked who has left.
    """
    sight = services.delivery.poster.sight
    others = [person for person in services.catalogue.game(saved).people_in(thread) if person != mover.id]
    try:
        gone = [person for person in others if await sight.has_left(thread, person)]
    except TROUBLE:
        raise Refusal("Discord did not tell me who is still in this private thread. Please try again.") from None
    if not gone:
        return saved

    async def putting_out(latest: Saved) -> Attempt[None]:
        game = services.catalogue.game(latest)
        return Attempt(game.play(None, rooms.put_out, thread, gone))

    with suppress(Repeated):
        moved = await services.moves.make(Where(saved.id, saved.channel), f"leavers:{saved.seq}", putting_out, saved)
        services.work.start(services.delivery.post(moved.saved, moved.posts))
    return await services.moves.load(Where(saved.id))
