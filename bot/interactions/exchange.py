"""All that is known of one interaction while it is being answered. Its handler sees only a `Call`."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, field_serializer

from bot.games.views import TableViews
from bot.interactions.holding import held
from bot.interactions.private_threads import without_leavers
from bot.interactions.replies import DirectReply, Reply
from bot.interactions.services import Services
from bot.interactions.survey import OutOfSight, Survey, is_in_sight, seated_at
from bot.interactions.turns import Turn
from bot.moves.saving import Attempt, Moved, NoGame, Where
from bot.moves.threads import Thread
from bot.runtime.clock import now
from bot.ui import File, Message
from bot.ui.controls import Pages
from bot.ui.forms import Answers
from rules.campaign.views import notices_view
from rules.core.play.access import DeclaredMove, P
from rules.core.play.move import TableMove
from rules.core.play.system import AnySystem
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Record
from rules.core.saved.seats import Person
from rules.core.words.questions import Chosen
from rules.core.words.refusals import Refusal
from storage.journal import Saved

R = TypeVar("R")
D = TypeVar("D")


class WhichGame(Refusal):
    """Raised when a direct message could be for any of several games."""

    def __init__(self, games: list[TableViews]) -> None:
        super().__init__("Which game is that for?")
        self.games = games


class Request(BaseModel):
    """What was asked for, in a form that can be kept and asked again: a route or a command."""

    route: str | None = None
    fields: Answers | None = None
    subject: str | None = None
    """That of the form in which the fields were typed."""
    command: str | None = None
    options: dict[str, object] = {}
    """A command's options, or a form's files."""
    moment: list[int | bool] | None = None
    """Where play stood, if a confirmation was asked for."""
    chosen: Chosen = {}
    """The answers to the questions that it has raised so far."""

    @field_serializer("options")
    def _held(self, options: dict[str, object]) -> dict[str, object]:
        return {name: held(option) for name, option in options.items()}


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class Exchange:
    def __init__(
        self,
        services: Services,
        commands: Mapping[str, Callable[["Exchange", dict[str, object]], Awaitable[None]]],
        id: int,
        person: Person,
        reply: Reply | DirectReply,
        guild: int | None,
        channel: int,
        thread: Thread | None = None,
    ) -> None:
        self.services = services
        self.commands = commands
        """By full name, for asking one again."""
        self.id = id
        self.person = person
        self.reply = reply
        self.guild = guild
        self.channel = channel
        self.thread = thread
        self.game: int | None = None
        self.cause = str(id)
        """A game takes one move for each cause."""
        self.system: AnySystem | None = None
        """Set for a handler that belongs to one game."""
        self.public = False
        """Whether the answer may be the move's own card, which shows everyone what was typed."""
        self.confirmed = False
        self.chosen: Chosen = {}
        self.request = Request()
        self.fix: Request | None = None
        """The form in which a refused text can be corrected, and that text."""
        self.typed: Answers = {}
        """What the next form opens with."""
        self.subject: str | None = None
        """That of the form that was sent, or that is being opened again."""
        self.pages: Pages = {}
        self.picture: bytes | None = None
        """To be kept with the next move."""
        self.moves: list[Moved[object]] = []
        self.finished = False
        """Whether the last move that it set out to make has been saved."""
        self.notices: list[Record] = []
        self.saved: Saved | None = None
        self.turn = Turn(services)
        self.survey = Survey(services, person)
        self._viewer: TableViewer | None = None
        self._notice_words: Callable[[list[Record]], list[str]] = lambda records: []
        self._has_draft = False
        self._untold = ExitStack()

    # Finding the game

    @property
    def table_thread(self) -> int | None:
        """The thread that the interaction came from, if that lies under its game's channel."""
        if self.thread and self.saved and self.thread.is_under(self.saved):
            return self.thread.id
        return None

    @property
    def at_the_table(self) -> bool:
        return self.saved is not None and (self.saved.channel == self.channel or self.table_thread is not None)

    async def games(self, awaited: bool = False) -> list[TableViews]:
        games = await self.survey.games(awaited)
        if not games and not awaited:
            async for unseen in seated_at(self.services, self.person, awaited=False):
                raise OutOfSight(unseen.id)
        return games

    async def narrow(self, fits: Callable[[TableViews], bool]) -> None:
        """In a direct message, settle on the one game that the handler is for and that fits; or ask which."""
        if self.guild or self.game:
            return
        games = await self.games()
        if not games:
            raise NoGame("You are not in a game. Join one in its channel, or learn to play with /tutorial.")
        playing = [views for views in games if not self.system or views.of(self.system)]
        likely = [views for views in playing if fits(views)] or playing or games
        if len(likely) > 1:
            raise WhichGame(likely)
        self.game = likely[0].game

    async def _where(self) -> Where:
        if self.guild:
            return Where(self.game, self.channel, self.thread)
        await self.narrow(lambda views: True)
        return Where(self.game)

    async def _load(self, where: Where) -> Saved:
        saved = self.survey.take(where.game) or await self.turn.load(where)
        if not self.guild and not await is_in_sight(self.services, self.person, saved):
            raise OutOfSight(saved.id)
        return saved

    def _meet(self, saved: Saved, viewer: TableViewer) -> None:
        self.saved = saved
        self.game = saved.id
        self._notice_words = self.services.catalogue.presenters[viewer.system.key].lines

    def _arrive(self, saved: Saved, viewer: TableViewer) -> None:
        if not self.guild and not viewer.present:
            raise NoGame("You are no longer at that table. To come back, press Join in its channel.")
        self._meet(saved, viewer)
        played = viewer.system
        if self.system and self.system.key != played.key:
            raise Refusal(f"That is for {self.system.name}, and this table plays {played.name}. {played.instead}")
        if not self.moves:
            self.notices = self.services.shown.unseen(saved.id, self.person.id, notices_view(viewer))

    async def look(self) -> tuple[Saved, TableViewer]:
        """The game as the caller may see it; after a move, as that move left it."""
        if self._viewer is None or self.saved is None:
            saved = await self._load(await self._where())
            viewer = self.services.catalogue.game(saved).viewer(self.person)
            self._arrive(saved, viewer)
            self._viewer = viewer
            return saved, viewer
        return self.saved, self._viewer

    async def views(self) -> TableViews:
        saved, viewer = await self.look()
        return self.services.catalogue.views_through(viewer, saved)

    # Moving

    async def play(self, rule: DeclaredMove[TableMove, P, R], /, *args: P.args, **options: P.kwargs) -> R:
        async def attempt(saved: Saved) -> Attempt[R]:
            game = self.services.catalogue.game(saved).confirming(self.confirmed)
            played = game.play_after(partial(self._arrive, saved), self._mover(saved), rule, *args, **options)
            return Attempt(played, picture=self.picture)

        return await self.make(attempt)

    def _mover(self, saved: Saved) -> Person:
        if self.thread and self.thread.private and self.thread.is_under(saved):
            return replace(self.person, private_place=self.thread.id)
        return self.person

    async def make(self, attempt: Callable[[Saved], Awaitable[Attempt[R]]]) -> R:
        self.finished = False
        cause = f"{self.cause}.{len(self.moves)}" if self.moves else self.cause
        where = await self._where()
        loaded = self.saved or await self._load(where)
        if place := self._mover(loaded).private_place:
            loaded = await without_leavers(self.services, loaded, place, self.person)
        return self.note(await self.services.moves.make(where, cause, attempt, loaded))

    def note(self, moved: Moved[R]) -> R:
        """Take in a move that has been saved. The table is told once the caller has been answered."""
        move = moved.move
        self._meet(moved.saved, move)
        self._viewer = move
        self.moves.append(moved)
        self._untold.enter_context(self.services.delivery.poster.untold.counting((moved.saved.id, moved.saved.seq)))
        self.finished = True
        self.picture = None
        self.services.shown.note(moved.saved.id, self.person.id, [])
        self.notices = self.notices + [record for record in move.records if not record.aloud and move.hears(record)]
        return moved.result

    def let_go(self) -> None:
        """Drop the decoded game, once the caller has been answered."""
        self.moves = []
        self._viewer = None

    def close(self) -> None:
        self._untold.close()
        self.turn.end()
        self.reply.close()

    # Answering

    def receipts(self) -> list[str]:
        return self._notice_words([record for record in self.notices if record.type.receipt])

    def unread(self) -> list[Record]:
        """The notices that tell the caller something new."""
        return [record for record in self.notices if not record.type.receipt]

    async def show(self, message: Message, file: File | None = None, in_place: bool = True) -> None:
        """Answer privately, with any notices that have been waiting."""
        unread = self.unread()
        self.notices = []
        if not self.pages:
            message.aside = self._notice_words(unread)
        game = self.game or 0
        payload = await self.services.delivery.poster.illustrated(game, message.render(game, self.pages))
        await self.reply.private(payload, file, in_place)
        if message.aside and self._viewer and self.game:
            self.services.shown.note(self.game, self.person.id, notices_view(self._viewer))

    # Drafts

    async def keep(self, draft: object) -> int:
        """Store the exchange's one draft, and give its number. A refusal's replaces any that the handler had made."""
        assert self.game
        store = self.services.store
        if self._has_draft:
            await store.drop_draft(self.id)
        self._has_draft = True
        body = _adapter(type(draft)).dump_json(draft).decode()
        await store.keep_draft(self.id, self.game, self.person.id, now(), body)
        return self.id

    async def keep_request(self, moment: list[int | bool] | None = None) -> int:
        """Hold what was asked for, with the answers so far, for a button to ask it again."""
        return await self.keep(self.request.model_copy(update={"moment": moment, "chosen": self.chosen}))

    async def kept(self, draft: int, shape: type[D], game: int | None = None) -> D:
        body = await self.services.store.draft(draft, game or self.game or 0)
        if not body:
            raise Refusal("That is no longer held: it has been used, or is over a week old. Please start again.")
        adapter: TypeAdapter[D] = _adapter(shape)
        return adapter.validate_json(body)
