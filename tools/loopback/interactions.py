"""One interaction: what was sent to the bot, and everything that it answered."""

import asyncio
from time import perf_counter

from tools.loopback import payloads
from tools.loopback.errors import ApiError
from tools.loopback.messages import EPHEMERAL, LOADING, text_of
from tools.loopback.waiting import until

COMMAND = 2
COMPONENT = 3
AUTOCOMPLETE = 4
MODAL_SUBMIT = 5
REPLY = 4
DEFERRED_REPLY = 5
DEFERRED_UPDATE = 6
UPDATE = 7


class Interaction:
    """Await it for the first response. That raises TimeoutError if Discord's deadline passes first."""

    def __init__(self, store, deadline, kind, user, channel, data, source=None, interaction_id=None):
        self.id = interaction_id or payloads.snowflake()
        self.token = f"interaction-{payloads.snowflake()}"
        self.kind = kind
        self.user = user
        self.channel = channel
        self.data = data
        self.source = source  # The message that was clicked.
        self.response = None  # The first response, as the bot sent it: {"type": ..., "data": ...}.
        self.latency = None  # Seconds until that response.
        self.message = None  # The "@original" message, which changes as it is edited.
        self.followups = []
        self.edits = []  # The body of each edit made with this token.
        self.deleted = []  # Each message deleted with it.
        self.rejected = []  # The error code of each response that came late or second.
        self.sent_at = perf_counter()
        self._store = store
        self._deadline = deadline
        self._responded = asyncio.Event()

    def __await__(self):
        return self._first_response().__await__()

    async def _first_response(self):
        if self.response is None:
            async with asyncio.timeout(self.sent_at + self._deadline - perf_counter()):
                await self._responded.wait()
        return self

    async def answer(self, within=10.0):
        """Wait past any defer, and return the message that carries the answer: a panel, if that was only deleted."""
        await self
        if self.response["type"] in (DEFERRED_REPLY, DEFERRED_UPDATE):
            await until(lambda: self.edits or self.followups or self.deleted, within)
            if self.followups and (self.message is self.source or not self.edits):
                return self.followups[0]
        return self.message

    @property
    def text(self):
        return "\n".join(text_of(message) for message in (self.message, *self.followups) if message)

    @property
    def ephemeral(self):
        return bool(self.message and self.message["flags"] & EPHEMERAL)

    @property
    def choices(self):
        return self.response["data"]["choices"]

    @property
    def form(self):
        return self.response["data"]

    def payload(self, denied):
        guild_id = self.channel.guild_id
        event = {
            "id": str(self.id),
            "application_id": str(payloads.BOT.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "context": 0 if guild_id else 1,
            "locale": "en-US",
            "app_permissions": str(payloads.ALL_PERMISSIONS & ~denied),
            "attachment_size_limit": 20 * 1024 * 1024,
        }
        if self.source:
            event["message"] = self.source
        if guild_id:
            return event | {"guild_id": str(guild_id), "member": self.user.member()}
        return event | {"user": self.user.payload()}

    def respond(self, body):
        """Take the bot's callback, and return what Discord does when asked `with_response`."""
        latency = perf_counter() - self.sent_at
        if self.response is not None:
            self._reject(400, 40060, "Interaction has already been acknowledged.")
        if latency > self._deadline:
            self._reject(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind == REPLY:
            self.message = self._create(data, self.source)
        elif kind == DEFERRED_REPLY:
            self.message = self._create({"flags": data.get("flags", 0) | LOADING}, self.source)
        elif kind in (UPDATE, DEFERRED_UPDATE):
            if self.source is None:
                self._reject(400, 50035, "There is no message to update")
            self.message = self._store.edit(self.source, data) if kind == UPDATE else self.source
        self.response, self.latency = body, latency
        self._responded.set()

        summary, resource = {"id": str(self.id), "type": self.kind}, {"type": kind}
        if self.message:
            summary["response_message_id"] = self.message["id"]
            summary["response_message_loading"] = kind == DEFERRED_REPLY
            summary["response_message_ephemeral"] = self.ephemeral
        if kind in (REPLY, UPDATE):
            resource["message"] = self.message
        return {"interaction": summary, "resource": resource}

    def follow_up(self, body):
        # The first follow-up after a defer fills in the placeholder, and so inherits its visibility.
        if self.message and self.message["flags"] & LOADING:
            return self.edit(self.message, body)
        self.followups.append(self._create(body, self.message))
        return self.followups[-1]

    def edit(self, message, body):
        self._store.edit(message, body)
        self.edits.append(body)
        return message

    def delete(self, message):
        self._store.delete(message)
        self.deleted.append(message)

    def find(self, message_id):
        for message in filter(None, (self.message, *self.followups)):
            if message["id"] == message_id or (message_id == "@original" and message is self.message):
                return message
        raise ApiError(404, 10008, "Unknown Message")

    def _create(self, body, replied_to):
        """A first answer shows as a reply to the message that was clicked, and a follow-up as one to that answer."""
        metadata = {"id": str(self.id), "type": self.kind, "user": self.user.payload()}
        fields = {"interaction_metadata": metadata, "webhook_id": str(payloads.BOT.id)}
        if replied_to:
            fields["message_reference"] = {"message_id": replied_to["id"], "channel_id": replied_to["channel_id"]}
        return self._store.create(self.channel.id, body, **fields)

    def _reject(self, status, code, message):
        self.rejected.append(code)
        raise ApiError(status, code, message)
