"""All that one person can learn about a game, in a form that can be compared between two servers."""

import json
import re
from unittest.mock import ANY, call, patch

from discord import InteractionResponseType, MessageFlags
from discord.app_commands import Command

from bot.interactions.suggestions import Typing
from tests.bot.table import controls_of

# Buttons and options that only show something.
LOOKS = re.compile(r"d1:\d+:(you|gm|log|sheet-picture|sheet|gear|board|bid|luck|plan|roll|page|help)\b")


def files_of(table, message):
    """Each file's name and contents. It asks the backend, since SimCord's `attachments` builds a whole message."""
    stored = table.env.backend.get_message(message.channel_id, message.id)
    return [(each["filename"], table.env.backend.cdn.get(each["url"])) for each in stored.attachments]


def _posts_in_public(request):
    """Whether it is an answer or a follow-up that everyone in its channel or thread sees."""
    if request.method != "POST" or not isinstance(request.json, dict):
        return False
    if request.path.startswith("/webhooks/"):
        body = request.json
    elif request.json.get("type") == InteractionResponseType.channel_message.value:
        body = request.json["data"]
    else:
        return False
    return not body.get("flags", 0) & MessageFlags.ephemeral.flag


def _unopened(panel, opened):
    """The first control of each kind that only shows something, less these kinds."""
    found = {}
    for label, identifier, value in controls_of(panel):
        look = LOOKS.match(value or identifier)
        if look and look[1] not in opened and label != "Back":
            found.setdefault(look[1], (label, identifier, value))
    return found


class Onlooker:
    def __init__(self, player):
        self.player, self.table = player, player.table
        self._seen = []
        self._read = len(self.table.env.http_requests)

    def _see(self, what, value):
        self._seen.append(f"{what}: {json.dumps(value, ensure_ascii=False, default=str)}")

    def _message(self, message):
        files = [(name, data.decode("latin-1")) for name, data in files_of(self.table, message)]
        return [message.content, [embed.to_dict() for embed in message.embeds], message.components, files]

    def _see_request(self, request):
        self._see(f"{request.method} {request.path}", (request.json or {}) | {"nonce": None})

    def _interaction_of(self, request):
        backend = self.table.env.backend
        return backend.interactions[backend.interaction_tokens[request.path.split("/")[3]]]

    def _message_changed(self, request):
        """The id of the message that a request edits or deletes, if any."""
        if request.method not in ("PATCH", "DELETE"):
            return ""
        named = request.path.split("/")[-1]
        return str(self._interaction_of(request).message_id) if named == "@original" else named

    def glance(self):
        """Their screens, and every post and edit since the last glance, even one that changed nothing."""
        places = {"channel": self.player, "direct": self.player.dm}
        requests = self.table.env.http_requests
        for name, player in places.items():
            place = (player.channel or player.member.user.dm_channel).id
            messages = player.recent()
            own = {str(message.id) for message in messages}
            # Edits of different messages go out side by side, so their order is chance and tells nothing.
            for request in sorted(requests[self._read :], key=self._message_changed):
                through_a_token = request.path.startswith("/webhooks/") and self._message_changed(request) in own
                if request.path.startswith(f"/channels/{place}/") or through_a_token:
                    self._see_request(request)
            for message in messages:
                self._see(name, self._message(message))
        for request in filter(_posts_in_public, requests[self._read :]):
            if not self._in_a_private_thread(request):
                self._see_request(request)
        self._read = len(requests)

    def _in_a_private_thread(self, request):
        return self._interaction_of(request).channel_id in self.table.private_threads

    async def ask(self, command, /, **options):
        await self.player.do(command, **options)
        self._note_answer(f"/{command} {options}")

    def _note_answer(self, what):
        last = self.player.last
        self._see(what, [last.modal, *(self._message(each) for each in [last.response, *last.followups] if each)])

    async def browse(self):
        """Open every panel that can be reached from the status, once for each kind."""
        opened = set()
        while True:
            await self.ask("game status")
            on_the_status = _unopened(self.player.last.response, opened)
            while found := _unopened(self.player.last.response, opened):
                kind, (label, identifier, value) = next(iter(found.items()))
                opened.add(kind)
                await self.player.use(self.player.last.response, identifier, value)
                self._note_answer(label)
            if on_the_status.keys() <= opened:
                return

    async def type_ahead(self, character):
        """Each source of suggestions once. One that looks at the option `character` is asked again with it filled."""
        commands = [each for each in self.table.env.bot.tree.walk_commands() if isinstance(each, Command)]
        commands.sort(key=lambda command: "character" in command._params)  # The last to have a source is used.
        sources = {
            option.autocomplete: (command, name)
            for command in commands
            for name, option in command._params.items()
            if option.autocomplete
        }
        with patch.object(Typing, "option", autospec=True, side_effect=Typing.option) as looked_at:
            for command, name in sources.values():
                looked_at.reset_mock()
                await self._suggest(command.qualified_name, name)
                if call(ANY, "character") in looked_at.mock_calls and "character" in command._params.keys() - {name}:
                    await self._suggest(command.qualified_name, name, character=character)

    async def _suggest(self, command, name, **filled):
        self._see(f"/{command} {name} {filled}", await self.player.suggestions(command, name, **filled))

    def record(self):
        """Discord's ids, and the random ones of NPCs that were once hidden, are numbered as they first appear."""
        self.glance()
        ids = {}
        text = re.sub(r"<t:\d+", "<t:", "\n".join(self._seen))
        return re.sub(r"\d{10,}", lambda id: f"#{ids.setdefault(id[0], len(ids))}", text).splitlines()
