"""One interaction, while it is being answered. Its handler sees only a `Call`."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from bot.interactions.notices import replies
from bot.interactions.replies import DirectReply, Reply
from bot.interactions.request import Request
from bot.interactions.services import Services
from bot.interactions.visit import Origin, Visit
from bot.runtime.clock import now
from bot.ui import File, Message
from bot.ui.controls import Pages
from bot.ui.message import with_button
from rules.core.play.system import AnySystem
from rules.core.words.questions import Chosen, answering
from rules.core.words.refusals import Refusal

D = TypeVar("D")

Commands = Mapping[str, Callable[["Exchange", dict[str, object]], Awaitable[None]]]
"""By full name, for asking one again."""

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class Exchange:
    """Holds what was asked for, and answers it. All that concerns the game is its `visit`."""

    def __init__(self, services: Services, commands: Commands, origin: Origin, reply: Reply | DirectReply) -> None:
        self.services = services
        self.commands = commands
        self.origin = origin
        self.reply = reply
        self.visit = Visit(services, origin)
        self.request = Request()
        self.chosen: Chosen = {}
        """The answers with which the request is being asked again."""
        self.fix: Request | None = None
        """The form in which a refused text can be corrected, and that text."""
        self.public = False
        """Whether the answer may be the move's own card, which shows everyone what was typed."""
        self._pages: Pages = {}
        self._has_draft = False

    # What was asked for

    def begin(self, request: Request, system: AnySystem | None, public: bool, pages: Pages | None = None) -> None:
        """Take up a request, whose handler is about to run. `system` is the game that it belongs to, if only one."""
        self.request = request
        self.public = public
        self._pages = pages or {}
        self.visit.expect(system)

    def restate(self, request: Request) -> None:
        """Have a button ask for this, should the handler be stopped by a question."""
        self.request = request

    def offer_fix(self, form: Request) -> None:
        """Have a refusal offer this form, filled in."""
        self.fix = form

    @contextmanager
    def asking_again(self, draft: int, chosen: Chosen) -> Iterator[None]:
        """Run a draft's request with these answers. The draft is its move's cause, so a second click acts once."""
        self.visit.act_once(f"draft:{draft}")
        self.chosen = chosen
        with answering(chosen):
            yield

    # Answering

    def keep_private(self) -> None:
        self.public = False

    async def show(self, message: Message, file: File | None = None, in_place: bool = True) -> None:
        """Answer privately, with any notices that have been waiting."""
        visit = self.visit
        unread = visit.notices.unread()
        visit.notices.clear()
        if not self._pages:
            message.aside = visit.notices.lines(unread)
            for step in replies(unread, gm=visit.viewer is not None and visit.viewer.is_gm):
                message.rows = with_button(message.rows, step) or message.rows
        game = visit.game or 0
        message = message.in_scene(visit.scene)
        payload = await self.services.delivery.poster.illustrated(game, message.render(game, self._pages))
        await self.reply.private(payload, file, in_place)
        if message.aside and visit.viewer and visit.game and not self.reply.in_doubt:
            visit.notices.mark_shown(visit.game, visit.viewer)

    def close(self) -> None:
        self.visit.close()
        self.reply.close()

    # Drafts

    async def keep(self, draft: object) -> int:
        """Store the exchange's one draft, and give its number. A refusal's replaces any that the handler had made."""
        assert self.visit.game
        store = self.services.store
        if self._has_draft:
            await store.drop_draft(self.origin.id)
        self._has_draft = True
        body = _adapter(type(draft)).dump_json(draft).decode()
        await store.keep_draft(self.origin.id, self.visit.game, self.origin.person.id, now(), body)
        return self.origin.id

    async def kept(self, draft: int, shape: type[D], game: int | None = None) -> D:
        body = await self.services.store.draft(draft, game or self.visit.game or 0)
        if not body:
            raise Refusal("That is no longer held: it has been used, or is over a week old. Please start again.")
        adapter: TypeAdapter[D] = _adapter(shape)
        return adapter.validate_json(body)
