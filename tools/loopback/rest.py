"""The REST routes. A handler takes the request's body or query and its path parameters, and returns JSON or None."""

import json
from time import perf_counter
from typing import NamedTuple

from aiohttp import web

from tools.loopback import payloads
from tools.loopback.errors import ApiError
from tools.loopback.messages import EPHEMERAL

PREFIX = "/api/v10"


class Call(NamedTuple):
    """A request that counts against Discord's 50 a second. `at` is a `perf_counter` reading."""

    at: float
    method: str
    path: str
    status: int


class Rest:
    def __init__(self, world):
        self.world = world

    def routes(self):
        message = "/channels/{channel_id}/messages/{message_id}"
        pin = "/channels/{channel_id}/messages/pins/{message_id}"
        webhook_message = "/webhooks/{application_id}/{token}/messages/{message_id}"
        table = [
            ("POST", "/interactions/{interaction_id}/{token}/callback", self.respond),
            ("POST", "/webhooks/{application_id}/{token}", self.follow_up),
            ("GET", webhook_message, self.get_response),
            ("PATCH", webhook_message, self.edit_response),
            ("DELETE", webhook_message, self.delete_response),
            ("POST", "/channels/{channel_id}/messages", self.create_message),
            ("GET", message, self.get_message),
            ("PATCH", message, self.edit_message),
            ("DELETE", message, self.delete_message),
            ("PUT", pin, lambda _, **ids: self.get_message(None, **ids).update(pinned=True)),
            ("DELETE", pin, lambda _, **ids: self.get_message(None, **ids).update(pinned=False)),
            ("GET", "/channels/{channel_id}", self.get_channel),
            ("GET", "/guilds/{guild_id}", lambda _, guild_id: payloads.guild(int(guild_id), channels=[])),
            ("GET", "/guilds/{guild_id}/members/{user_id}", lambda _, guild_id, user_id: self._user(user_id).member()),
            ("POST", "/users/@me/channels", lambda body: self.world.dm(self._user(body["recipient_id"])).payload()),
            ("GET", "/users/@me", lambda _: payloads.BOT.payload()),
            ("GET", "/users/@me/guilds", self.get_guilds),
            ("GET", "/users/{user_id}", lambda _, user_id: self._user(user_id).payload()),
            ("GET", "/oauth2/applications/@me", lambda _: payloads.APPLICATION),
            ("GET", "/gateway/bot", self.get_gateway),
            ("GET", "/applications/{application_id}/commands", lambda _, application_id: self.world.commands),
            ("PUT", "/applications/{application_id}/commands", self.put_commands),
            ("*", "/{path:.*}", self.unknown),
        ]
        return [web.route(method, PREFIX + path, self._endpoint(handler)) for method, path, handler in table]

    def _endpoint(self, handler):
        async def handle(request):
            path = request.path.removeprefix(PREFIX)
            counted = not path.startswith(("/interactions/", "/webhooks/"))
            try:
                body = await _read(request, self.world)
                if counted and request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                    raise ApiError(401, 0, "401: Unauthorized")
                headers = self._admit(request, path)
                by_id = self._by_id(request, path)
                fault = next((fault for fault in self.world.faults if fault.strikes(request.method, by_id)), None)
                if fault and fault.status is None:
                    await fault.cleared.wait()
                    fault = None
                result = handler(body, **request.match_info) if fault is None or fault.applied else None
                if fault:
                    raise fault.error()
                response = _response(204 if result is None else 200, result, headers)
            except ApiError as error:
                response = _response(error.status, error.body, error.headers)
            except ConnectionError:
                return web.Response(status=400)  # The bot was killed halfway through its request.
            if counted:
                self.world.calls.append(Call(perf_counter(), request.method, path, response.status))
            return response

        return handle

    def _by_id(self, request, path):
        """The path with a message's id for "@original", so that a fault finds its message however it is named."""
        if not path.endswith("@original"):
            return path
        message = self._answered(request.match_info["token"]).message
        return path.replace("@original", message["id"]) if message else path

    def _admit(self, request, path):
        """Count a call against its limits, and give the headers for its answer."""
        if path.startswith("/interactions/"):
            return None
        if path.startswith("/webhooks/"):
            interaction = self._answered(request.match_info.get("token"))
            return self.world.limits.admit_with_token(request.method, interaction.token, interaction.channel.id)
        return self.world.limits.admit(request.method, request.match_info.get("channel_id"))

    def unknown(self, _, path):
        raise ApiError(404, 0, f"The loopback server has no such route: /{path}")

    def get_gateway(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.world.gateway.url, "shards": self.world.shard_count, "session_start_limit": limit}

    def get_guilds(self, query):
        later = sorted(id for id in self.world.guilds if id > int(query.get("after", 0)))
        page = later[: min(int(query.get("limit", 200)), 200)]
        return [payloads.listed_guild(id, self.world.withheld.get(id, 0)) for id in page]

    def get_channel(self, _, channel_id):
        channel = self._channel(channel_id)
        if denied := self.world.denied.get(channel.id):
            overwrite = {"id": str(payloads.BOT.id), "type": 1, "allow": "0", "deny": str(denied)}
            return channel.payload() | {"permission_overwrites": [overwrite]}
        return channel.payload()

    def put_commands(self, body, application_id):
        ids = {command["name"]: command["id"] for command in self.world.commands}
        self.world.syncs.append(body)
        # A command in a message's menu is sent with no description, and Discord gives it an empty one.
        filled_in = {"application_id": application_id, "description": ""}
        self.world.commands = [
            {"id": ids.get(command["name"], str(payloads.snowflake()))} | filled_in | command for command in body
        ]
        return self.world.commands

    def respond(self, body, interaction_id, token):
        if token not in self.world.interactions:
            raise ApiError(404, 10062, "Unknown interaction")
        return self.world.interactions[token].respond(body)

    def follow_up(self, body, application_id, token):
        return self._answered(token).follow_up(body)

    def get_response(self, _, application_id, token, message_id):
        return self._answered(token).find(message_id)

    def edit_response(self, body, application_id, token, message_id):
        interaction = self._answered(token)
        return interaction.edit(interaction.find(message_id), body)

    def delete_response(self, _, application_id, token, message_id):
        interaction = self._answered(token)
        interaction.delete(interaction.find(message_id))

    def create_message(self, body, channel_id):
        channel = self._channel(channel_id)
        if len(str(body.get("nonce", ""))) > 25:
            raise ApiError(400, 50035, "Invalid Form Body: a nonce has at most 25 characters")
        message = self.world.store.create(channel.id, body)
        if channel.recipient:
            # A bot that hears DMs hears its own too.
            self.world.gateway.dispatch("MESSAGE_CREATE", message, None)
        return message

    def get_message(self, _, channel_id, message_id):
        message = self.world.store.get(self._channel(channel_id).id, int(message_id))
        if message["flags"] & EPHEMERAL:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def edit_message(self, body, **ids):
        return self.world.store.edit(self.get_message(None, **ids), body)

    def delete_message(self, _, **ids):
        self.world.store.delete(self.get_message(None, **ids))

    def _answered(self, token):
        interaction = self.world.interactions.get(token)
        if interaction is None or interaction.response is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        return interaction

    def _channel(self, channel_id):
        if int(channel_id) not in self.world.channels:
            raise ApiError(404, 10003, "Unknown Channel")
        if int(channel_id) in self.world.unjoined:
            raise ApiError(403, 50001, "Missing Access")
        return self.world.channels[int(channel_id)]

    def _user(self, user_id):
        if int(user_id) == payloads.BOT.id:
            return payloads.BOT
        if int(user_id) not in self.world.users:
            raise ApiError(404, 10013, "Unknown User")
        return self.world.users[int(user_id)]


async def _read(request, world):
    if request.method == "GET":
        return request.query
    if request.content_type != "multipart/form-data":
        raw = await request.read()
        return json.loads(raw) if raw else None
    parts = await request.post()
    body = json.loads(parts["payload_json"])
    # A callback holds its message under "data".
    body.get("data", body)["attachments"] = [
        _attachment(world, part) for name, part in parts.items() if name != "payload_json"
    ]
    return body


def _attachment(world, upload):
    return world.upload(upload.filename, upload.file.read()).payload


def _response(status, body, headers):
    if body is None:
        return web.Response(status=status, headers=headers)
    # Bytes, because discord.py parses only a Content-Type that names no charset.
    return web.Response(status=status, body=json.dumps(body).encode(), content_type="application/json", headers=headers)
