"""The messages of every channel, kept as the dictionaries that Discord would send."""

from collections import defaultdict
from time import perf_counter

from tools.loopback import payloads
from tools.loopback.errors import ApiError

EPHEMERAL = 1 << 6
LOADING = 1 << 7
CONTENT = ("content", "embeds", "components", "attachments")
MOST_BYTES = 10_000
"""Of UTF-8, in all of a message's text and controls. Past about this, Discord fails and does not say why."""


class Messages:
    """With `keep` false nothing is stored, and any message id can be edited and is said to be pinned."""

    def __init__(self, keep):
        self.keep = keep
        self.posted = []  # When each public message came, and its channel.
        self._channels = defaultdict(dict)
        self._nonces = {}

    def visible(self, channel_id, viewer=None):
        return [
            message
            for message in self._channels[channel_id].values()
            if not message["flags"] & EPHEMERAL
            or (viewer and message["interaction_metadata"]["user"]["id"] == str(viewer.id))
        ]

    def is_orphan(self, message):
        """Whether others see it headed "Original message was deleted", as a reply to what is private or gone."""
        replied_to = message.get("message_reference")
        if replied_to is None or message["flags"] & EPHEMERAL:
            return False
        original = self._channels[int(message["channel_id"])].get(int(replied_to["message_id"]))
        return original is None or bool(original["flags"] & EPHEMERAL)

    def create(self, channel_id, body, **fields):
        nonce = body.get("nonce")
        if body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce]
        message = _blank(channel_id, payloads.snowflake()) | _content(body) | fields
        message["flags"] = body.get("flags") or 0
        if not message["flags"] & EPHEMERAL:
            self.posted.append((perf_counter(), channel_id))
        if self.keep:
            self._channels[channel_id][int(message["id"])] = message
            if nonce is not None:
                self._nonces[nonce] = message
        return message

    def get(self, channel_id, message_id):
        if not self.keep:
            return _blank(channel_id, message_id) | {"pinned": True}
        if message_id not in self._channels[channel_id]:
            raise ApiError(404, 10008, "Unknown Message")
        return self._channels[channel_id][message_id]

    def edit(self, message, body):
        self._check_exists(message)
        message.update(_content(body), edited_timestamp=payloads.now(), flags=message["flags"] & ~LOADING)
        return message

    def delete(self, message):
        self._check_exists(message)
        self._channels[int(message["channel_id"])].pop(int(message["id"]), None)

    def _check_exists(self, message):
        if self.keep:
            self.get(int(message["channel_id"]), int(message["id"]))


def text_of(message):
    """A message's content and the words of its embeds, a line each."""
    parts = [message["content"]]
    for embed in message["embeds"]:
        parts += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
        parts += [field[key] for field in embed.get("fields", ()) for key in ("name", "value")]
        parts.append(embed.get("footer", {}).get("text"))
    return "\n".join(filter(None, parts))


def controls_of(container):
    """The buttons, selects and inputs of a message or form. An input carries the text of its Label."""
    for component in container.get("components", ()):
        if "custom_id" in component:
            yield component
        elif "component" in component:
            yield component["component"] | {"label": component["label"]}
        else:
            yield from controls_of(component)


def labelled(message, start):
    """Each button and menu entry whose label starts so: its control's custom id, and what to choose in a menu."""
    for control in controls_of(message):
        if control.get("label", "").startswith(start):
            yield control["custom_id"], None
        for option in control.get("options", ()):
            if option["label"].startswith(start):
                yield control["custom_id"], [option["label"]]


def bytes_in(part):
    """The size in UTF-8 of all the text in a message, or in a part of one."""
    if isinstance(part, dict):
        return bytes_in(list(part.values()))
    if isinstance(part, list):
        return sum(map(bytes_in, part))
    return len(part.encode()) if isinstance(part, str) else 0


def _content(body):
    if bytes_in([body.get(key) for key in ("content", "embeds", "components")]) > MOST_BYTES:
        raise ApiError(500, 0, "500: Internal Server Error")
    return {key: body[key] or ("" if key == "content" else []) for key in CONTENT if key in body}


def _blank(channel_id, message_id):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": payloads.BOT.payload(),
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "timestamp": payloads.now(),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "flags": 0,
    }
