"""A channel on SimCord, played as people play it: by what is on their screens.

Every interaction is checked as it is made: it was answered, it broke no limit of Discord's, and it logged no error.
"""

import logging

import discord
from simcord.results import ResponseMessage

from bot.app.client import Diceless
from bot.app.games import PRESENTERS
from bot.ui import Colour
from tests.bot.limits import check_request

NAMES = ("Gwen", "Ann", "Bob", "Cat", "Dev")
UNHINDERED = {"tracker_interval": 0, "calls_a_second": 10**6}
"""Options for the bot. The throttle keeps real time, and a test that outran it would wait on a stopped clock."""


def text_of(message):
    embeds = (part for embed in message.embeds for part in (embed.title, embed.description, embed.footer.text))
    return "\n".join(filter(None, [message.content, *embeds]))


def lines_said(message):
    """The sentences of a message, less its private notices."""
    texts = [message.content, *(embed.description for embed in message.embeds if embed.title != "For you")]
    return [line.removesuffix(":") for text in texts if text for line in text.splitlines() if " " in line]


def controls_of(message):
    """Each button and menu option: its label, its control's identifier, and an option's value."""
    for row in message.components:
        for control in row["components"] if isinstance(row, dict) else row.to_dict()["components"]:
            if "options" in control:
                yield from ((option["label"], control["custom_id"], option["value"]) for option in control["options"])
            elif not control.get("disabled"):
                yield control["label"], control["custom_id"], None


def labels_of(message):
    return [label for label, _, _ in controls_of(message)]


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))

    def take(self):
        taken, self.records = self.records, []
        return taken


class Player:
    """One person, in one channel or in their direct messages. Actions give the text of the answer."""

    def __init__(self, table, member, channel=None):
        self.table, self.member, self.channel, self.id = table, member, channel, member.id
        self.interactions = 0
        self.last = None
        """The last interaction's result."""

    @property
    def _actor(self):
        return self.member if self.channel else self.member.user

    def at(self, channel):
        return Player(self.table, self.member, channel)

    @property
    def dm(self):
        return self.at(None)

    def messages(self):
        return (self.channel or self.member.user.dm_channel).history(viewer=self._actor)

    def recent(self, most=None):
        """As `messages`, but only the last few, which is much quicker in a long game."""
        env, place = self.table.env, self.channel or self.member.user.dm_channel
        seen = [each for each in env.backend.messages.get(place.id, {}).values() if each.visible_to(self.id)]
        return [ResponseMessage(env, each) for each in seen[-(most or 0) :]]

    def screen(self):
        return "\n\n".join(map(text_of, self.messages()))

    def _posted(self):
        return self.table.env.backend.messages.get((self.channel or self.member.user.dm_channel).id, {})

    def _check_follow_ups(self, result):
        """Discord heads a public reply to a private or deleted message "Original message was deleted"."""
        pressed = self._posted().get(result._interaction.source_message_id)
        if pressed and pressed.is_ephemeral and result.response:
            assert result.response.ephemeral
        if not self.table.has_had_faults:
            assert all(each.ephemeral for each in result.followups)

    def _check_said_once(self, result, before):
        """A private answer does not repeat what is posted with it, though a notice may add to that."""
        posted = [each for each in self.recent(8) if each.id > before and not each.ephemeral]
        news = {line for each in posted if "📌" not in text_of(each) for line in lines_said(each)}
        answers = [each for each in [result.response, *result.followups] if each and each.ephemeral]
        repeated = news & {line for each in answers for line in lines_said(each)}
        assert not repeated or self.table.has_had_faults

    async def _answer(self, interaction):
        before = max(self._posted(), default=0)
        self.last = result = await interaction
        self.interactions += 1
        self.table.check()
        self._check_follow_ups(result)
        self._check_said_once(result, before)
        assert result.acknowledged
        return "\n\n".join(text_of(message) for message in [result.response, *result.followups] if message)

    async def do(self, command, /, **options):
        where = [self.channel] if self.channel else []
        return await self._answer(self._actor.slash(*where, command, **options))

    async def apply(self, command, message):
        """Use a command from a message's menu."""
        return await self._answer(self.member.context_menu(self.channel, command, message))

    async def suggestions(self, command, option, typed="", /, **options):
        where = [self.channel] if self.channel else []
        choices = await self._actor.autocomplete(*where, command, option, typed, **options)
        self.table.check()
        return [choice["name"] for choice in choices]

    async def use(self, message, identifier, value):
        if value:
            return await self._answer(self._actor.select(message, [value], custom_id=identifier))
        return await self._answer(self._actor.click(message, custom_id=identifier))

    async def press(self, label, on=None):
        """The button or menu option with this label, or else one that starts so, on the newest message with one."""
        for message in [on] if on else reversed(self.recent()):
            found = [control for control in controls_of(message) if control[0].startswith(label)]
            if found:
                return await self.use(message, *min(found, key=lambda control: control[0] != label)[1:])
        raise AssertionError(f"No control is labelled {label!r}. The screen ends:\n{self.screen()[-1500:]}")

    def _outlive_its_message(self, opened):
        """Discord still sends a form whose message has been deleted (discord-api-docs#4529), where SimCord will not."""
        if opened.source_message_id not in self.table.env.backend.messages.get(opened.channel_id, {}):
            opened.source_message_id = None

    async def fill(self, form=None, /, **values):
        """Submit the form that has just opened, keeping whatever it came filled with.

        A choice is given by its label or its key, and a file as [(name, data)].
        """
        form = form or self.last
        self._outlive_its_message(form._interaction)
        for control in (label["component"] for label in form.modal["components"]):
            name, ticked = (
                control["custom_id"],
                [each["value"] for each in control.get("options", []) if each["default"]],
            )
            if control["type"] == discord.ComponentType.file_upload.value:
                continue
            if value := values.get(name, control.get("value") or next(iter(ticked), None)):
                keys = {each["label"]: each["value"] for each in control.get("options", [])}
                values[name] = [keys.get(value, str(value))] if keys else str(value)
        return await self._answer(self._actor.submit_modal(form, values))

    async def say(self, text):
        """Send the bot a plain direct message."""
        await self.member.send_dm(text)
        self.interactions += 1
        self.table.check()
        return text_of(self.dm.messages()[-1])


class Table:
    """Gwen, who is usually the GM, and four others. None of them can manage the server."""

    def __init__(self, env, database_url, errors):
        self.env, self.database_url, self.errors = env, database_url, errors
        self.guild = env.create_guild("Server")
        self.channel = self.guild.create_text_channel("table")
        self.people = [Player(self, self.guild.add_member(env.create_user(name)), self.channel) for name in NAMES]
        self.gm, self.ann, self.bob, self.cat, self.dev = self.people
        self.private_threads = set()
        self.has_had_faults = False
        """Whether Discord may have refused a post, after which the bot tells the table as best it can."""
        self._channels = set()
        self._checked = 0

    def manager(self):
        """A newcomer with the Manage Server permission."""
        role = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        return Player(self, self.guild.add_member(self.env.create_user("Morgan"), roles=[role]), self.channel)

    def contents(self, attachment):
        return self.env.backend.cdn.get(attachment.url)

    def check(self):
        channels = self.env.backend.channels
        deleted = self._channels - channels.keys()
        self._channels = set(channels)
        if deleted or self.env.backend.faults or any(each.overwrites for each in channels.values()):
            self.has_had_faults = True
        requests = self.env.http_requests
        for request in requests[self._checked :]:
            if isinstance(request.json, dict):
                check_request(request.json)
        self._checked = len(requests)
        logged = self.errors.take()
        assert not logged, "\n".join(logged)

    async def start(self, system, *templates):
        """Start a game, and seat Ann, Bob and so on with ready-made characters."""
        await self.gm.do("game start", system=system)
        for player, template in zip(self.people[1:], templates, strict=False):
            await player.do("character create", template=template)

    async def restart(self, downtime=0, presenters=PRESENTERS, **options):
        old = self.env.bot
        await old.close()
        await self.wait(downtime)
        await self.env.restart_bot(Diceless(presenters, self.database_url, **UNHINDERED | options))
        self.check()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        self.check()

    def public(self):
        return self.channel.history(viewer=self.guild.owner)

    def find(self, text):
        """The newest public message that holds this text."""
        return next(message for message in reversed(self.public()) if text in text_of(message))

    @property
    def newest(self):
        return text_of(self.public()[-1])

    @property
    def tracker(self):
        return text_of(self.find("📌"))

    @property
    def awaited(self):
        """The names on the waiting lists of the cards that still wait."""
        cards = [embed for message in self.public() for embed in message.embeds if embed.color.value == Colour.WAITING]
        return " ".join(line for card in cards for line in card.description.splitlines() if "⏳" in line)

    def pinged(self, message):
        return self.env.backend.get_message(message.channel.id, message.id).ping_user_ids
