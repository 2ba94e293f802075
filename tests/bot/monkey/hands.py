"""Using one command, control or form, and following its answer. Here is what the monkey checks beyond the table."""

import logging
import re
from collections import Counter
from typing import NamedTuple

from bot.games.tutorials import OLD_STORY
from bot.ui.controls import parse
from tests.bot import tree
from tests.bot.monkey.experience import action_of
from tests.bot.monkey.inputs import VEILED
from tests.bot.onlooker import files_of
from tests.bot.table import controls_of

SECRET_OPTIONS = {"ap", "skill", "skills", "stats", "difficulty", "rung", "memory", "target", "text", "luck", "hidden"}
SPOKEN = {"say", "narrate", "roll", "gm roll"}
"""Their text, or their target, is for the whole table."""
LIVE_MARKUP = re.compile(r"```py|\|\||(?<!\\)(?:\]\(|@everyone|<@&)|^(?!> ).*\bNone\b|^> None$", re.MULTILINE)
"""A quoted story may have the word None, and no other line does."""


def _answers(player):
    return [each for each in [player.last.response, *player.last.followups] if each]


def _action_in(identifier):
    _game, route = parse(identifier)
    return action_of(route)


def controls_on(messages):
    return [Control(message, *control) for message in messages for control in controls_of(message)]


class Control(NamedTuple):
    message: object
    label: str
    identifier: str
    value: str | None

    @property
    def action(self):
        return _action_in(self.value or self.identifier)


class Hands:
    def __init__(self, table, inputs, experience):
        self._table, self._inputs, self._experience = table, inputs, experience
        self._random, self._often = inputs.random, inputs.often
        self.commands = tree.commands(table.env.bot)
        self.open_forms = []
        """Each with the person who left it open."""
        self.done = Counter()
        self.trail = []
        # A control that is not understood is only a warning, and so is an answer that Discord turns down.
        table.errors.setLevel(logging.WARNING)

    def note(self, what, *details):
        self.done[what] += 1
        self.trail.append(f"{what} {' '.join(map(str, details))}"[:300])

    def _read_answer(self, player):
        answers = _answers(player)
        offers = [control.action for control in controls_on(answers)]
        if form := player.last.modal:
            offers.append(_action_in(form["custom_id"]))
        self._experience.note_offers(offers)
        for answer in answers:
            self._inputs.files += files_of(self._table, answer)
        for embed in (embed for message in player.recent(4) for embed in message.embeds):
            described = (embed.description or "").replace(VEILED, "")
            assert not LIVE_MARKUP.search(f"{embed.title or ''}\n{described}"), embed.to_dict()

    async def suggested(self, player, command, option):
        """One of the values that the bot suggests, if there are any."""
        return self._random.choice(await player.suggestions(command, option) or [None])

    async def send(self, player, command, /, **options):
        """Use a slash command. Any option that is None is given a value at random."""
        for key, value in options.items():
            if value is None:
                given = {name: each for name, each in options.items() if each is not None}
                options[key] = await self._inputs.option(player, command, self.commands[command]["options"][key], given)
        self.note("command", player.member.name, command, options)
        await player.do(command, **options)
        self._read_answer(player)
        secret = SECRET_OPTIONS & options.keys() and command not in SPOKEN
        if secret or "(hidden" in str(options):
            answer = player.last.response
            assert answer is None or answer.ephemeral

    async def apply(self, player, command, message):
        self.note("message command", player.member.name, command)
        await player.apply(command, message)
        self._read_answer(player)

    async def say(self, player, text):
        self.note("direct message", player.member.name, text)
        await player.say(text)

    async def edit_direct_message(self, player, text):
        self.note("edited direct message", player.member.name, text)
        sent = [each for each in player.dm.messages() if each.author.id == player.id][-1]
        self._table.env.backend.edit_message(sent.channel.id, sent.id, {"content": text})
        await self._table.wait(1)

    async def use(self, player, control):
        message, label, identifier, value = control
        self.note("option" if value else "button", player.member.name, label, value or identifier)
        assert OLD_STORY not in await player.use(message, identifier, value)
        self._read_answer(player)

    async def fill(self, player, form, /, **given):
        values = self._inputs.answers(form.modal) | given
        self.note("form", player.member.name, form.modal["custom_id"], values)
        await player.fill(form, **values)
        self._read_answer(player)

    async def press_action(self, player, action):
        """Whether the newest messages offered it."""
        controls = [each for each in controls_on(player.recent(3)) if each.action == action]
        if controls:
            await self.use(player, self._random.choice(controls))
        return bool(controls)

    async def confirm(self, player):
        """Go ahead, if the last answer asked."""
        for control in controls_on(_answers(player)):
            if control.action == "confirm":
                await self.use(player, control)

    async def press_any(self, player, messages):
        """Whether there was anything to press. What is new is likeliest, and then coloured buttons, which lead on."""
        controls = controls_on(messages)
        if not controls:
            return False
        rows = [row["components"] for message in messages for row in message.components]
        odds = {
            each["custom_id"]: 2 / len(each["options"]) if "options" in each else 1 if each["style"] == 2 else 5
            for row in rows
            for each in row
        }
        actions = [each.action for each in controls]
        appeal = {action: self._experience.appeal(action) / count for action, count in Counter(actions).items()}
        weights = [odds[each.identifier] + appeal[action] for each, action in zip(controls, actions, strict=True)]
        await self.use(player, self._random.choices(controls, weights)[0])
        return True

    async def go_on(self, player):
        """Follow an answer for a while, as someone who is trying to get something done."""
        while True:
            panels = [each for each in _answers(player) if each.ephemeral or not player.channel]
            if player.last.modal and self._often(0.15):
                self.open_forms.append((player, player.last))
                return
            if player.last.modal:
                await self.fill(player, player.last)
            elif not self._often(0.75) or not await self.press_any(player, panels):
                return
