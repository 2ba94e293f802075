"""Forms. One is opened by an action, and submitted to the action of the same name with a "!" after it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.ui.controls import MAX_OPTIONS, Step
from bot.ui.text import clip

MAX_INPUT = 4000


@dataclass(slots=True)
class Field:
    name: str
    label: str
    hint: str = ""
    value: str = ""
    required: bool = True
    limit: int = 200
    choices: Sequence[str] = ()
    """Picked from a menu; or typed, if there are too many for one."""

    def render(self, value: str) -> dict[str, Any]:
        control: dict[str, Any] = {"custom_id": self.name, "required": self.required}
        if 0 < len(self.choices) <= MAX_OPTIONS:
            choices = dict.fromkeys(choice[:100] for choice in self.choices)
            options = [{"label": choice, "value": choice, "default": choice == value} for choice in choices]
            control |= {"type": 3, "options": options, "min_values": int(self.required)}
        else:
            control |= {"type": 4, "style": 2 if self.limit > 200 else 1, "max_length": self.limit}
            control |= {"value": value[: self.limit]} if value else {}
        about = {"description": clip(self.hint, 100)} if self.hint else {}
        return {"type": 18, "label": clip(self.label, 45), "component": control, **about}


@dataclass(slots=True)
class Form:
    title: str
    opener: Step
    fields: list[Field]

    def modal(self, game: int, typed: Mapping[str, str]) -> discord.ui.Modal:
        action, colon, args = self.opener.route.partition(":")
        return _Modal(
            {
                "title": clip(self.title, 45),
                "custom_id": Step("", f"{action}!{colon}{args}").identifier(game),
                "components": [each.render(typed.get(each.name, each.value)) for each in self.fields],
            }
        )


class _Modal(discord.ui.Modal):
    """Finished from the start, so a dismissed form leaves nothing in memory, and a restart forgets nothing."""

    def __init__(self, data: dict[str, Any]) -> None:
        super().__init__(title=data["title"], custom_id=data["custom_id"])
        self._data = data

    def to_dict(self) -> dict[str, Any]:
        return self._data

    def is_finished(self) -> bool:
        return True


def answers(data: Mapping[str, Any]) -> dict[str, str]:
    """What was filled in, by field. A field left empty is left out."""
    controls = [each["component"] for each in data.get("components", []) if "component" in each]
    values = {each["custom_id"]: each.get("value") or next(iter(each.get("values") or []), "") for each in controls}
    return {name: value for name, value in values.items() if value.strip()}
