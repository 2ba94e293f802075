"""One person's command, click, form or direct message, and all that its handler can do."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import partial
from typing import Generic, Never, ParamSpec, TypeVar, cast

from bot.games.presenter import AnyPresenter
from bot.games.views import TableViews, Views
from bot.interactions.account import Account
from bot.interactions.channel import Channel
from bot.interactions.exchange import Exchange
from bot.interactions.history import History
from bot.interactions.replies import Reply
from bot.interactions.request import Request
from bot.moves.saving import NoGame
from bot.ui import File, Form, Message, Route, Step
from bot.ui.forms import Answers, opener_of
from bot.ui.text import clip
from bot.worker.jobs import ExpectedError
from bot.worker.pictures import BadPicture, Frame, alt_of, is_covered, shrunk
from rules.campaign.views import speakable_view
from rules.core.play.access import DeclaredMove, DeclaredView
from rules.core.play.move import E_contra, Move, TableMove
from rules.core.play.viewer import TableViewer, Viewer
from rules.core.saved.events import Room
from rules.core.saved.state import F_co, Figure, S_co, State
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from storage.blobs import name_for

__all__ = ["Call", "NoGame", "TableCall"]

P = ParamSpec("P")
R = TypeVar("R")
D = TypeVar("D")

FIX = "fix"
"""The action that opens a form again, with what a draft holds."""
SHOWN_OF_A_FIELD = 1000
UNREADABLE = (
    "That picture is damaged, or takes too much time or memory to read."
    " Save it again, smaller, as a PNG, JPEG, WebP or GIF."
)


def _filled(fields: Mapping[str, str | None]) -> Answers:
    return {name: text for name, text in fields.items() if text}


class Call(Generic[S_co, F_co, E_contra]):
    """What a handler is given, to look, move and answer with. It takes only its own game's rules and shared ones."""

    def __init__(self, exchange: Exchange, prefilled: Answers | None = None) -> None:
        self._exchange = exchange
        self._visit = exchange.visit
        self.prefilled = prefilled or {}
        """What the next form opens with, and whatever else its Fix was offered with."""
        self.id = exchange.origin.id
        self.person = exchange.origin.person
        self.in_server = exchange.origin.guild is not None
        self.history = History(exchange)
        self.channel = Channel(exchange)
        self.account = Account(exchange)

    @property
    def presenters(self) -> Mapping[str, AnyPresenter]:
        """The games on offer, by key."""
        return self._exchange.services.catalogue.presenters

    def commands(self, system: str | None, solo: bool = True) -> dict[str, str]:
        """What each command does, by name: those that work where the caller is, in one game or with None in any.

        Without `solo`, it leaves out those that in a direct message serve only the table that is played there.
        """
        every = self._exchange.services.commands
        usable = [each for each in every if self.in_server or each.dm or (solo and each.solo)]
        return {each.name: each.about for each in usable if system is None or each.system in (None, system)}

    # Looking

    async def views(self) -> Views[S_co, F_co]:
        """The game as the caller may see it. Get them again after a move."""
        return cast("Views[S_co, F_co]", await self._visit.views())

    async def view(self, view: DeclaredView[Viewer[S_co, F_co], P, R], /, *args: P.args, **options: P.kwargs) -> R:
        _, viewer = await self._visit.look()
        return view(cast("Viewer[S_co, F_co]", viewer), *args, **options)

    async def games(self, awaited: bool = False) -> list[TableViews]:
        """The open games at which the caller is present; or only those with a card in which they have a part."""
        return await self._visit.own_games.views(awaited)

    def choose_game(self, game: int | None) -> None:
        """Say which game is meant, where the channel does not. Do so before looking or moving."""
        self._visit.choose_game(game)

    def choose_scene(self, scene: Room | None) -> None:
        """Say which scene is meant, where the party is split. Do so before looking or moving."""
        self._visit.choose_scene(scene)

    async def prefer_game(self, fits: Callable[[Views[S_co, F_co]], bool]) -> None:
        """In a direct message from someone with several games, settle on the one that fits, or ask which."""
        await self._visit.narrow(lambda views: fits(cast("Views[S_co, F_co]", views)))

    # Moving

    async def play(
        self, rule: DeclaredMove[Move[S_co, F_co, E_contra], P, R], /, *args: P.args, **options: P.kwargs
    ) -> R:
        """Make a move. The table is told once the caller has been answered."""
        return await self._visit.play(cast("DeclaredMove[TableMove, P, R]", rule), *args, **options)

    def act_once(self, cause: str) -> None:
        """Give the next move a cause. However many calls give the same one, only one makes its move."""
        self._visit.act_once(cause)

    def lifted(self) -> bool:
        """Whether the caller's move was the last that a card was waiting for."""
        return any(record.type.lifts_screens for moved in self._visit.moves for record in moved.move.records)

    def restate(self, **options: object) -> None:
        """Replace the options with which the command will be run again after Confirm."""
        self._exchange.restate(self._exchange.request.model_copy(update={"options": options}))

    def restate_as(self, route: Route) -> None:
        """Have Confirm run this action, in place of running the command again."""
        self._exchange.restate(Request(route=str(route)))

    # Uploads

    def holding(self, size: int) -> AbstractAsyncContextManager[None]:
        """Wait for room to hold a file of so many bytes. The game does not wait with the caller."""
        self._visit.queue.end()
        return self._exchange.services.uploads.holding(self.person.id, size)

    async def in_worker(self, job: Callable[[], R], too_much: str, expected: ExpectedError = Refusal) -> R:
        """Run a job on untrusted bytes, as `Workers.run` does. The game does not wait for it."""
        self._visit.queue.end()
        return await self._exchange.services.workers.run(self.person.id, job, too_much, expected)

    async def keep_picture(self, data: bytes, frame: Frame, covered: bool | None = None, alt: str = "") -> str:
        """Shrink a picture, and give the name to make the next move with. It is saved with that move, or not at all.

        Unless `covered` says whether it is a spoiler, it comes from a game, and keeps its cover and its alt text.
        """
        if covered is None:
            covered = is_covered(data)
            alt = alt_of(data)
        try:
            picture = await self.in_worker(partial(shrunk, data, frame, covered, alt), UNREADABLE, BadPicture)
        except BadPicture as bad:
            raise Refusal(str(bad)) from None
        self._visit.keep_picture(picture)
        return name_for(picture)

    # Answering

    async def show(self, message: Message, file: File | None = None) -> None:
        """Answer privately, with any notices that have been waiting. A panel is replaced."""
        await self._exchange.show(message, file)

    async def repeat_notices(self) -> None:
        """Have the answer carry every notice since the caller's last move, even those shown before."""
        _, viewer = await self._visit.look()
        self._visit.notices.repeat(viewer)

    def guard_names(self, *typed: str | None) -> None:
        """Answer the coming move privately if any of the characters that these options name could be hidden."""

        def guard(viewer: TableViewer) -> None:
            if not all(speakable_view(viewer, names) for names in typed if names):
                self._exchange.keep_private()

        self._visit.before_moving(guard)

    async def share(self, message: Message, file: File) -> None:
        """Answer a public command in the open, and anything else privately."""
        reply = self._exchange.reply
        if self._exchange.public and isinstance(reply, Reply) and await reply.public(message.render(0), file):
            return
        await self.show(message, file)

    async def draw(self, drawing: Callable[P, File], /, *args: P.args, **options: P.kwargs) -> File:
        """Make a picture of a view, in a thread. Neither the caller's first answer nor the game waits for it."""
        exchange = self._exchange
        self._visit.queue.end()
        if isinstance(exchange.reply, Reply):
            exchange.reply.acknowledge()
        async with exchange.services.drawing:
            return await asyncio.to_thread(drawing, *args, **options)

    async def attach(self, file: File) -> None:
        """Add a file to an answer that came with one. The answer stands without it, if Discord refuses it."""
        if isinstance(self._exchange.reply, Reply):
            await self._exchange.reply.attach(file)

    async def ask(self, form: Form, why: str = "The form is ready.") -> None:
        """Open a form. Where none can open at once, it waits behind a button, under `why`."""
        exchange = self._exchange
        reply = exchange.reply
        # A further form, which one that was sent leads to, is about something else.
        subject = exchange.request.subject if exchange.request.fields is None else None
        placed = replace(form, submit=form.submit.in_scene(self._visit.scene))
        if isinstance(reply, Reply) and await reply.form(placed.modal(self._visit.game or 0, self.prefilled, subject)):
            return
        await self._visit.look()
        opener = exchange.request.route or str(opener_of(form.submit))
        draft = await exchange.keep(Request(route=opener, fields=self.prefilled, subject=subject))
        again = Step("Open the form", Route(FIX, (str(draft),)), "primary")
        await exchange.show(Message(lines=[why], rows=[[again]]), in_place=False)

    async def reopened(self, form: Form) -> bool:
        """Whether a stale form was opened again, in which case its handler must stop. `form` is as it would open now.

        If what the game filled in has changed, the person is asked whether to send their text or to have it back.
        """
        exchange = self._exchange
        if exchange.request.subject in (None, form.subject):
            return False
        filled = [field for field in form.fields.values() if field.value]
        now = [f"{field.label}: {clip(field.in_words(field.value), SHOWN_OF_A_FIELD)}" for field in filled]
        question = "\n".join(["That changed while your form was open, so nothing is saved yet. It now has:", *now])
        choices = [Meaning("send", "Send mine anyway", True), Meaning("back", "Back to my text", False)]
        if ask("stale-form", question, choices, about=form.subject):
            return False
        self.prefilled = exchange.request.fields or {}
        exchange.restate(Request(route=str(opener_of(form.submit))))
        await self.ask(form)
        return True

    def prefill(self, **fields: str | None) -> None:
        """Have the next form open with these texts in its fields."""
        self.prefilled = _filled(fields)

    def offer_fix(self, opener: Route, **fields: str | None) -> None:
        """Have a refusal of this command offer Fix, which opens a form with what was typed. A form's does so anyway."""
        self._exchange.offer_fix(Request(route=str(opener), fields=_filled(fields)))

    # Drafts

    async def keep(self, draft: object) -> int:
        """Hold a model or a dataclass for a button to come back to, and give the number that it is held under."""
        await self._visit.look()
        return await self._exchange.keep(draft)

    async def kept(self, draft: int, shape: type[D]) -> D:
        return await self._exchange.kept(draft, shape)

    async def drop(self, draft: int) -> None:
        await self._exchange.services.store.drop_draft(draft)


TableCall = Call[State[Figure], Figure, Never]
"""At any game's table."""
