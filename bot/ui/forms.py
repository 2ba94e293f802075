"""Forms. One is opened by an action, and submitted to the action of the same name with a "!" after it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import discord
from discord import ui

from bot.ui.controls import MAX_OPTIONS, Route
from bot.ui.text import clip
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT

MAX_INPUT = 4000
ONE_LINE = 200
"""A field that takes more characters is a paragraph."""

Answers = dict[str, str]
"""What is filled in, by field."""


def _digest(contents: object) -> str:
    return blake2b(json.dumps(contents).encode(), digest_size=4).hexdigest()


@dataclass(slots=True)
class Field:
    name: str
    """That of a keyword parameter of the form's handler."""
    label: str
    hint: str = ""
    value: str = ""
    required: bool = True
    limit: int = ONE_LINE
    """The most characters that its handler accepts. The box takes more, or Discord would cut a paste short."""
    choices: Sequence[str] = ()
    """Picked from a menu; or typed, if there are too many for one."""
    upload: bool = False
    """Whether it takes a file, which its handler gets as a `discord.Attachment`."""

    def _menu(self, value: str) -> ui.Select[ui.Modal]:
        choices = dict.fromkeys(choice[:100] for choice in self.choices)
        options = [discord.SelectOption(label=choice, default=choice == value) for choice in choices]
        return ui.Select(custom_id=self.name, options=options, required=self.required, min_values=int(self.required))

    def _text_box(self, value: str) -> ui.TextInput[ui.Modal]:
        if len(value) > MAX_INPUT:
            raise Refusal(
                f"That form cannot open: “{self.label}” would hold {len(value):,} characters, "
                f"and Discord allows {MAX_INPUT:,}. Nothing was changed."
            )
        is_long = max(self.limit, len(value)) > ONE_LINE
        is_text = self.limit >= NAME_LIMIT and not self.choices
        return ui.TextInput(
            custom_id=self.name,
            style=discord.TextStyle.paragraph if is_long else discord.TextStyle.short,
            required=self.required,
            placeholder=f"Up to {self.limit:,} characters" if is_text else None,
            max_length=MAX_INPUT,
            default=value or None,
        )

    def _control(self, value: str) -> ui.Item[ui.Modal]:
        if self.upload:
            return ui.FileUpload(custom_id=self.name, required=self.required, min_values=int(self.required))
        if 0 < len(self.choices) <= MAX_OPTIONS:
            return self._menu(value)
        return self._text_box(value)

    def labelled(self, value: str) -> ui.Label[ui.Modal]:
        control = self._control(value)
        return ui.Label(text=clip(self.label, 45), description=clip(self.hint, 100) or None, component=control)


@dataclass(slots=True)
class Form:
    title: str
    submit: Route
    fields: list[Field]

    @property
    def subject(self) -> str:
        """A digest of what the game filled in, which shows whether that changed while the form was open."""
        return _digest([field.value for field in self.fields])

    def modal(self, game: int, typed: Mapping[str, str], subject: str | None = None) -> ui.Modal:
        """Build the form for discord.py, stopped, so that nothing is kept of one that is dismissed.

        Answers are routed by its identifier. That ends in `~<subject>~<contents>`, since a phone shows whatever it
        first saw under an identifier. `subject` is that of the form in which the text was first typed.
        """
        modal = ui.Modal(title=clip(self.title, 45))
        for field in self.fields:
            modal.add_item(field.labelled(typed.get(field.name, field.value)))
        contents = _digest([modal.title, modal.to_components()])
        modal.custom_id = f"{self.submit.identifier(game)}~{subject or self.subject}~{contents}"
        modal.stop()
        return modal


def fit_a_form(typed: Mapping[str, str]) -> bool:
    """Whether these texts all fit a form's fields, which take fewer characters than a command's options do."""
    return all(len(text) <= MAX_INPUT for text in typed.values())


def opener_of(submit: Route) -> Route:
    return Route(submit.action.removesuffix("!"), submit.args)


def subject_of(identifier: str) -> str | None:
    """The `Form.subject` in a form's identifier, or None for release 1.0's forms, which have none."""
    _, *digests = identifier.split("~")
    return digests[0] if digests else None


def _controls(data: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return [label.get("component", {}) for label in data.get("components", [])]


def _is_upload(control: Mapping[str, Any]) -> bool:
    return bool(control.get("type") == discord.ComponentType.file_upload.value)


def uploads(data: Mapping[str, Any]) -> dict[str, Any]:
    """Discord's description of each file in a submission, by field."""
    filled = [control for control in _controls(data) if _is_upload(control) and control.get("values")]
    return {control["custom_id"]: data["resolved"]["attachments"][control["values"][0]] for control in filled}


def answers(data: Mapping[str, Any]) -> Answers:
    """The text of each field in a submission as Discord sends it. A field left empty is left out."""
    found = {}
    for control in _controls(data):
        picked = control.get("values") or [""]
        value = control.get("value") or picked[0]
        if value.strip() and not _is_upload(control):
            found[control["custom_id"]] = value
    return found
