"""The server as a test sees it: who and what exists, and what people do."""

from collections import OrderedDict

from aiohttp import web

from tools.loopback import inputs, payloads
from tools.loopback.errors import Fault
from tools.loopback.gateway import Gateway
from tools.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT, Interaction
from tools.loopback.limits import Limits, NoLimits
from tools.loopback.messages import Messages, labelled
from tools.loopback.payloads import Channel, User
from tools.loopback.rest import Rest

LIVE_TOKENS = 10_000


class Loopback:
    """An async context manager that serves Discord's gateway and REST API on a free port.

    `shard_count` is what /gateway/bot recommends, and what `add_channel(shard=...)` counts by. `deadline` is the
    seconds allowed for a first response. A benchmark turns off `keep_messages`, so that the server does not grow.
    Rate limits are enforced only if it is `limited`.
    """

    def __init__(self, *, shard_count=1, deadline=3.0, keep_messages=True, limited=False):
        self.shard_count = shard_count
        self.deadline = deadline
        self.limits = Limits() if limited else NoLimits()
        self.port = None
        self.users = {}
        self.channels = {}
        self.guilds = {}
        self.interactions = OrderedDict()
        self.commands = []  # The global commands as they stand.
        self.syncs = []  # The body of each PUT of them.
        self.calls = []
        self.faults = []
        self.files = {}  # The bytes of each attachment, by its id.
        self.denied = {}  # By channel id: the permission bits that interactions say the bot lacks. Not enforced.
        self.unjoined = set()  # The ids of private threads that the bot is not in, where it can only answer.
        self.withheld = {}  # By guild id: the permission bits that the list of guilds says the bot's roles lack.
        self.store = Messages(keep_messages)
        self.gateway = Gateway(self.guilds)
        self._dms = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 1024 * 1024)
        app.add_routes([web.get("/files/{id}", self._serve_file)])
        app.add_routes([web.get("/gateway", self.gateway.serve), *Rest(self).routes()])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *exception):
        await self.gateway.close()
        await self._runner.cleanup()

    async def _serve_file(self, request):
        return web.Response(body=self.files[request.match_info["id"]])

    def upload(self, name, content):
        """Hold a file, which can then be a command's option."""
        id = str(payloads.snowflake())
        self.files[id] = content
        url = f"http://127.0.0.1:{self.port}/files/{id}"
        return inputs.Attachment({"id": id, "filename": name, "size": len(content), "url": url, "proxy_url": url})

    def add_user(self, name, **fields):
        user = User(name, **fields)
        self.users[user.id] = user
        return user

    def add_channel(self, *, guild_id=None, shard=0):
        """A text channel in the guild given, or else in a new guild on `shard`."""
        if guild_id is None:
            guild_id = payloads.snowflake()
            guild_id -= ((payloads.shard_of(guild_id, self.shard_count) - shard) % self.shard_count) << 22
            while guild_id in self.guilds:
                guild_id -= self.shard_count << 22
        channel = Channel(guild_id=guild_id)
        self.channels[channel.id] = channel
        if guild_id in self.guilds:
            self.gateway.dispatch("CHANNEL_CREATE", channel.payload(), guild_id)
        else:
            self.gateway.dispatch("GUILD_CREATE", payloads.guild(guild_id, [channel]), guild_id)
        self.guilds.setdefault(guild_id, []).append(channel)
        return channel

    def add_private_thread(self, parent):
        """A thread that the bot has not joined. A command there does not let it in."""
        thread = Channel(guild_id=parent.guild_id, parent_id=parent.id)
        self.channels[thread.id] = thread
        self.unjoined.add(thread.id)
        return thread

    def dm(self, user):
        """The channel between `user` and the bot."""
        if user.id not in self._dms:
            channel = Channel(recipient=user)
            self._dms[user.id] = self.channels[channel.id] = channel
        return self._dms[user.id]

    def messages(self, channel, viewer=None):
        """The channel's public messages and `viewer`'s ephemeral ones, oldest first."""
        return self.store.visible(channel.id, viewer)

    def fail(self, method, path, status, **details):
        """Inject a `Fault`, and return it."""
        self.faults.append(Fault(method, path, status, **details))
        return self.faults[-1]

    def hold(self, method, path, **details):
        """Keep a request on its way until the `Fault` is cleared, so that others can overtake it."""
        return self.fail(method, path, None, **details)

    def slash(self, user, channel, invocation, /, **options):
        return self._interact(COMMAND, user, channel, inputs.command(invocation, options, channel))

    def autocomplete(self, user, channel, invocation, focused, /, **options):
        data = inputs.command(invocation, {focused: ""} | options, channel, focused)
        return self._interact(AUTOCOMPLETE, user, channel, data)

    def click(self, user, message, button):
        """Press the button with this label or custom id."""
        return self._use(user, message, button)

    def select(self, user, message, menu, *options):
        """Choose options, by label or value, in the select with this placeholder or custom id."""
        return self._use(user, message, menu, options)

    def press(self, user, message, start):
        """Use the first button or menu entry whose label starts so."""
        for control, chosen in labelled(message, start):
            return self._use(user, message, control, chosen)
        raise LookupError(f"No control begins with {start!r} in {message}")

    def offering(self, channel, user, start):
        """The messages that this user sees with a button or menu entry whose label starts so, oldest first."""
        return [message for message in self.messages(channel, user) if any(labelled(message, start))]

    def submit(self, opener, values):
        """Submit the form that answered the interaction `opener`, naming fields by label or custom id."""
        data = inputs.form(opener.form, values, opener.channel)
        return self._interact(MODAL_SUBMIT, opener.user, opener.channel, data, opener.source)

    def redeliver(self, earlier):
        """Send an interaction again under the same id. Its token is new, so the second answer can be read too."""
        return self._interact(earlier.kind, earlier.user, earlier.channel, earlier.data, earlier.source, earlier.id)

    def send_dm(self, user, content):
        message = self.store.create(self.dm(user).id, {"content": content}, author=user.payload())
        self.gateway.dispatch("MESSAGE_CREATE", message, None)
        return message

    def _use(self, user, message, control, values=None):
        channel = self.channels[int(message["channel_id"])]
        return self._interact(COMPONENT, user, channel, inputs.component(message, control, values, channel), message)

    def _interact(self, *details):
        interaction = Interaction(self.store, self.deadline, *details)
        self.interactions[interaction.token] = interaction
        if len(self.interactions) > LIVE_TOKENS:
            self.interactions.popitem(last=False)
        event = interaction.payload(self.denied.get(interaction.channel.id, 0))
        self.gateway.dispatch("INTERACTION_CREATE", event, interaction.channel.guild_id)
        return interaction
