"""Forms. One is opened by an action, and submitted to the action of the same name with a "!" after it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import discord
from discord import ui

from bot.ui.controls import MAX_IDENTIFIER, Route
from bot.ui.fields import MAX_INPUT, FormField
from bot.ui.text import clip

Answers = dict[str, str]
"""What is filled in, by field. A choice is given by its key."""

_KEYS_OF_STORED_LABELS = {
    "effect": {"Harm": "harm", "Heal": "heal", "Something else": "other", "Something else, sustained": "sustained"},
    "feat": {"Run": "run", "High jump": "high-jump", "Long jump": "long-jump", "Throw": "throw"},
    "lasting": {"Only a line in the story": "told"},
    "old": {"Keep it": "keep", "Remove it": "remove"},
    "pace": {"Free: any AP move": "free", "Hurried: a few AP move": "hurried", "Sudden: no AP move": "sudden"},
    "position": {"Dominant": "dominant", "Daring": "daring", "Desperate": "desperate"},
    "readers": {"Everyone": "table", "Only the GM": "gm"},
    "seen": {"In view": "shown", "Hidden": "hidden"},
}
"""By field. Release 1.1's drafts and open forms give a choice by the label that it had then."""


def migrated(given: Mapping[str, str]) -> Answers:
    """Answers from any release, with each choice given by its key."""
    return {name: _KEYS_OF_STORED_LABELS.get(name, {}).get(text, text) for name, text in given.items()}


def _digest(contents: object) -> str:
    return blake2b(json.dumps(contents).encode(), digest_size=4).hexdigest()


@dataclass(slots=True)
class Form:
    """A form as it opens. `Action.form` makes one, so that its fields are those that its handler takes."""

    title: str
    submit: Route
    fields: dict[str, FormField]

    @property
    def subject(self) -> str:
        """A digest of what the game filled in, which shows whether that changed while the form was open."""
        return _digest([field.in_words(field.value) for field in self.fields.values()])

    def modal(self, game: int, typed: Mapping[str, str], subject: str | None = None) -> ui.Modal:
        """Build the form for discord.py, stopped, so that nothing is kept of one that is dismissed.

        Answers are routed by its identifier. That ends in `~<subject>~<contents>`, since a phone shows whatever it
        first saw under an identifier. `subject` is that of the form in which the text was first typed.
        """
        modal = ui.Modal(title=clip(self.title, 45))
        filled = migrated(typed)
        for name, field in self.fields.items():
            modal.add_item(field.labelled(name, filled.get(name, field.value)))
        contents = _digest([modal.title, modal.to_components()])
        identifier = f"{self.submit.identifier(game)}~{subject or self.subject}~{contents}"
        modal.custom_id = identifier[:MAX_IDENTIFIER]  # Nothing reads the last digest, so it can lose some digits.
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
