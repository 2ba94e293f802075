"""The fields of a form.

Each function here makes a `FormField`, but like `dataclasses.field` is typed as the value that the field gives. That is
how mypy checks a form against its handler, in `Action.form`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict, TypeVar, cast

import discord
from discord import ui

from bot.ui.controls import MAX_OPTIONS
from bot.ui.text import clip
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT

T = TypeVar("T")
Key = TypeVar("Key", bound=str)

MAX_INPUT = 4000
ONE_LINE = 200
"""A field that takes more characters is a paragraph."""


@dataclass(slots=True)
class FormField:
    label: str
    hint: str = ""
    value: str = ""
    required: bool = True
    limit: int = ONE_LINE
    """The most characters that its handler accepts. The box takes more, or Discord would cut a paste short."""
    choices: dict[str, str] = field(default_factory=dict)
    """Their labels, by key. One is picked from a menu; or typed, if there are too many for one."""
    upload: bool = False

    def in_words(self, value: str) -> str:
        return self.choices.get(value, value)

    def _menu(self, name: str, value: str) -> ui.Select[ui.Modal]:
        choices = {key[:100]: label[:100] for key, label in self.choices.items()}
        options = [discord.SelectOption(label=label, value=key, default=key == value) for key, label in choices.items()]
        return ui.Select(custom_id=name, options=options, required=self.required, min_values=int(self.required))

    def _text_box(self, name: str, value: str) -> ui.TextInput[ui.Modal]:
        if len(value) > MAX_INPUT:
            raise Refusal(
                f"That form cannot open: “{self.label}” would hold {len(value):,} characters, "
                f"and Discord allows {MAX_INPUT:,}. Nothing was changed."
            )
        is_long = max(self.limit, len(value)) > ONE_LINE
        is_text = self.limit >= NAME_LIMIT and not self.choices
        return ui.TextInput(
            custom_id=name,
            style=discord.TextStyle.paragraph if is_long else discord.TextStyle.short,
            required=self.required,
            placeholder=f"Up to {self.limit:,} characters" if is_text else None,
            max_length=MAX_INPUT,
            default=value or None,
        )

    def _control(self, name: str, value: str) -> ui.Item[ui.Modal]:
        if self.upload:
            return ui.FileUpload(custom_id=name, required=self.required, min_values=int(self.required))
        if 0 < len(self.choices) <= MAX_OPTIONS:
            return self._menu(name, value)
        return self._text_box(name, self.in_words(value))

    def labelled(self, name: str, value: str) -> ui.Label[ui.Modal]:
        control = self._control(name, value)
        return ui.Label(text=clip(self.label, 45), description=clip(self.hint, 100) or None, component=control)


def text_field(label: str, hint: str = "", value: str = "", limit: int = ONE_LINE, names: Sequence[str] = ()) -> str:
    """Text for a rule to read. With `names`, such as a character's skills, one of them is picked in place of typing."""
    return cast(str, FormField(label, hint, value, limit=limit, choices={name: name for name in names}))


def choice_field(label: str, labels: Mapping[Key, str], hint: str = "", value: Key | None = None) -> Key:
    """A menu, whose handler gets the key of the label that was picked."""
    return cast(Key, FormField(label, hint, value or "", choices=dict(labels.items())))


def file_field(label: str, hint: str = "") -> discord.Attachment:
    return cast(discord.Attachment, FormField(label, hint, upload=True))


def optional(required: T) -> T | None:
    """The same field, but it may be left empty."""
    return cast(T, replace(cast(FormField, required), required=False))


class SheetFields(TypedDict):
    """Where a character's sheet is typed. A game gives the field that it reads, and None for the other."""

    stats: str | None
    skills: str | None
