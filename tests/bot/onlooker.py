"""All that one person can learn about a game, in a form that can be compared between two servers."""

import json
import re

from discord import InteractionResponseType, MessageFlags

from tests.bot.table import controls_of

# Buttons and options that only show something.
LOOKS = re.compile(r"d1:\d+:(you|gm|log|sheet-picture|sheet|gear|board|bid|luck|plan|roll|page|help)\b")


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


class Onlooker:
    def __init__(self, player):
        self.player, self.table = player, player.table
        self._seen = []
        self._read = len(self.table.env.http_requests)

    def _see(self, what, value):
        self._seen.append(f"{what}: {json.dumps(value, ensure_ascii=False, default=str)}")

    def _message(self, message):
        files = [(each.filename, self.table.contents(each).decode("latin-1")) for each in message.attachments]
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
        for _ in range(30):
            await self.ask("game status")
            if not await self._open_next(opened):
                return
            while await self._open_next(opened):
                pass

    async def _open_next(self, opened):
        panel = self.player.last.response
        for label, identifier, value in controls_of(panel):
            if (look := LOOKS.match(value or identifier)) and look[1] not in opened and label != "Back":
                opened.add(look[1])
                await self.player.use(panel, identifier, value)
                self._note_answer(label)
                return True
        return False

    async def type_ahead(self, **filled):
        """Each source of suggestions once; or, with some options filled in, those of the commands that have them."""
        kinds = {
            option.autocomplete: (command.qualified_name, name)
            for command in self.table.env.bot.tree.walk_commands()
            for name, option in getattr(command, "_params", {}).items()
            if option.autocomplete and name not in filled and filled.keys() <= command._params.keys()
        }
        for command, name in kinds.values():
            self._see(f"/{command} {name} {filled}", await self.player.suggestions(command, name, **filled))

    def record(self):
        """Discord's ids, and the random ones of NPCs that were once hidden, are numbered as they first appear."""
        self.glance()
        ids = {}
        text = re.sub(r"<t:\d+", "<t:", "\n".join(self._seen))
        return re.sub(r"\d{10,}", lambda id: f"#{ids.setdefault(id[0], len(ids))}", text).splitlines()
