"""One person's command, click, form or direct message, and all that its handler can do."""

import json
from collections.abc import Awaitable, Callable, Sequence
from io import BytesIO
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

import discord

from bot import wording
from bot.replies import DirectReply, Reply
from bot.road import Attempt, Moved, NoGame, Where, chance, game_of
from bot.ui import Form, Message, Step, step
from bot.work import now
from rules import Game, Person, Refusal
from rules.campaign.game import playing
from rules.campaign.views import notices_view
from rules.core.events import Event
from rules.core.move import AnyMove, AnyViewer
from rules.core.text import NAME_LIMIT, clean
from storage.journal import Line, Saved

if TYPE_CHECKING:
    from bot.client import Diceless

P = ParamSpec("P")
R = TypeVar("R")


class WhichGame(Refusal):
    """A command came by direct message from someone who sits at several tables."""

    def __init__(self, games: list[Saved]) -> None:
        super().__init__("Which game is that for?")
        self.games = games


def person_of(user: discord.abc.User, manager: bool = False) -> Person:
    try:
        return Person(user.id, clean(user.display_name[:NAME_LIMIT], "A name"), manager)
    except Refusal:
        return Person(user.id, "Someone", manager)


class Call:
    def __init__(
        self, bot: "Diceless", id: int, person: Person, reply: Reply | DirectReply, guild: int | None, channel: int
    ) -> None:
        self.bot, self.id, self.person, self.reply, self.guild, self.channel = bot, id, person, reply, guild, channel
        self.game: int | None = None
        self.cause = str(id)
        self.system: type[Any] | None = None
        """Set for a handler that belongs to one of the two games."""
        self.public = False
        """Whether the answer may be the move's own card, which shows everyone what was typed."""
        self.confirmed = False
        self.request: dict[str, Any] = {}
        """What was asked for, in a form that can be kept and asked again."""
        self.fix: tuple[Step, dict[str, str]] | None = None
        """The form in which a refused text can be corrected, and that text."""
        self.typed: dict[str, str] = {}
        self.pages: dict[int, int] = {}
        self.moves: list[Moved[Any]] = []
        self.finished = False
        """Whether the last move that it set out to make has been saved."""
        self.notices: list[Event] = []
        self.saved: Saved | None = None
        self._viewer: AnyViewer | None = None
        self._keeping = False

    async def games(self, awaited: bool = False) -> list[tuple[Saved, AnyViewer]]:
        """The open games at which the caller is present."""
        journal = self.bot.store.journal
        games = [await journal.load(id) for id in await journal.games_of(self.person.id, awaited)]
        seen = [(saved, game_of(saved).viewer(self.person)) for saved in games if saved and saved.open]
        return [(saved, viewer) for saved, viewer in seen if viewer.present]

    async def _where(self) -> Where:
        if self.guild:
            return Where(self.game, self.channel)
        if not self.game:
            games = [saved for saved, _ in await self.games()]
            if len(games) > 1:
                raise WhichGame(games)
            if not games:
                raise NoGame("You are not in a game. Join one in its channel, or learn to play with /tutorial.")
            self.game = games[0].id
        return Where(self.game)

    def _arrive(self, saved: Saved, viewer: AnyViewer) -> None:
        if not self.guild and not viewer.present:
            # Only the channel knows who may still see the game.
            raise NoGame("You are no longer at that table. To come back, press Join in its channel.")
        self.saved, self.game = saved, saved.id
        if self.system:
            playing(viewer, self.system)
        if not self.moves:
            self.notices = self.bot.shown.unseen(saved.id, self.person.id, notices_view(viewer))

    async def look(self) -> AnyViewer:
        """The game as the caller may see it; after a move, as that move left it."""
        if self._viewer is None:
            saved = await self.bot.road.load(await self._where())
            viewer = game_of(saved).viewer(self.person)
            self._arrive(saved, viewer)
            self._viewer = viewer
        return self._viewer

    async def play(self, rule: Callable[Concatenate[Any, P], R], /, *args: P.args, **options: P.kwargs) -> R:
        """Make a move. The table is told once the caller has been answered."""

        async def attempt(saved: Saved) -> Attempt[R]:
            def apply(move: AnyMove) -> R:
                self._arrive(saved, move)
                return rule(move, *args, **options)

            seen = None
            if not self.moves and saved is self.saved:
                seen, self._viewer = self._viewer, None
            return Attempt(game_of(saved).apply(self.person, apply, chance, self.confirmed, seen))

        return await self.travel(attempt)

    async def travel(self, attempt: Callable[[Saved], Awaitable[Attempt[R]]]) -> R:
        self.finished = False
        cause = f"{self.cause}.{len(self.moves)}" if self.moves else self.cause
        return self.record(await self.bot.road.travel(await self._where(), cause, attempt, self.saved))

    async def found(self, game: Game, rule: Callable[[AnyMove], None], earlier: Sequence[Line] = ()) -> None:
        """Open a game in the caller's channel."""
        self.record(
            await self.bot.road.found((self.id, self.guild or 0, self.channel), game, self.person, rule, earlier)
        )

    def record(self, moved: Moved[R]) -> R:
        move = self._viewer = moved.played.move
        self.saved, self.game = moved.saved, moved.saved.id
        self.moves.append(moved)
        self.finished = True
        self.bot.shown.note(moved.saved.id, self.person.id, [])
        self.notices = self.notices + [event for event in move.events if not event.public and move.hears(event)]
        return moved.played.result

    def lifted(self) -> bool:
        """Whether the caller's move was the last that a test or round was waiting for."""
        return any(event.kind == "lifted" for moved in self.moves for event in moved.played.move.events)

    async def show(self, message: Message, file: tuple[str, bytes] | None = None, in_place: bool = True) -> None:
        """Answer privately, with any notices that have been waiting."""
        notices, self.notices = self.notices, []
        if not self.pages:
            message.aside = wording.lines(event for event in notices if event.kind not in wording.RECEIPTS)
        attached = discord.File(BytesIO(file[1]), file[0]) if file else None
        await self.reply.private(message.render(self.game or 0, self.pages), attached, in_place)
        if message.aside and self._viewer and self.game:
            self.bot.shown.note(self.game, self.person.id, notices_view(self._viewer))

    async def share(self, message: Message, file: tuple[str, bytes]) -> None:
        """Answer a public command in the open, and anything else privately."""
        attached = discord.File(BytesIO(file[1]), file[0])
        if not (self.public and isinstance(self.reply, Reply) and await self.reply.public(message.render(0), attached)):
            await self.show(message, file)

    async def ask(self, form: Form) -> None:
        if not (isinstance(self.reply, Reply) and await self.reply.form(form.modal(self.game or 0, self.typed))):
            await self.look()
            draft = await self.keep({"route": self.request.get("route", form.opener.route), "fields": self.typed})
            again = step("Open the form", "fix", draft, style="primary")
            await self.show(Message(lines=["The form is ready."], rows=[[again]]), in_place=False)

    async def keep(self, draft: dict[str, Any]) -> int:
        """Hold text or choices for a button to come back to, and give the number that it is held under.

        A call holds one draft. A refusal's takes the place of any that the refused handler had made.
        """
        assert self.game
        if self._keeping:
            await self.bot.store.drop_draft(self.id)
        self._keeping = True
        await self.bot.store.keep_draft(self.id, self.game, self.person.id, now(), json.dumps(draft))
        return self.id

    async def kept(self, draft: int, game: int | None = None) -> dict[str, Any]:
        found = await self.bot.store.draft(draft, game or self.game or 0)
        if not found:
            raise Refusal("That is no longer held: it has been used, or is over a week old. Please start again.")
        return dict(json.loads(found))
