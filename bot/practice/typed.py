"""A command typed or pasted whole, as the manual prints it: `/roll stat:STR points:1`."""

import re
from collections.abc import Mapping, Sequence

from pydantic import BaseModel, Field

from rules.core.words.matching import pick
from rules.core.words.refusals import Refusal
from rules.core.words.text import LONGEST_TYPED

LONGEST_MESSAGE = 2000

TypedValue = str | bool


class OptionChoice(BaseModel):
    name: str
    value: str | int


class CommandOption(BaseModel):
    name: str
    type: str
    required: bool
    choices: list[OptionChoice]
    least: int | None = Field(alias="minValue")
    most: int | None = Field(alias="maxValue")
    longest: int | None = Field(alias="maxLength")


class Command(BaseModel):
    path: list[str]
    options: list[CommandOption]

    def __str__(self) -> str:
        return f"/{' '.join(self.path)}"

    def usage(self) -> str:
        options = [f"{each.name}:…" if each.required else f"[{each.name}:…]" for each in self.options]
        return " ".join([str(self), *options])


def is_command(text: str) -> bool:
    return text.strip().strip("`").startswith("/")


def check_message(text: str) -> None:
    """Refuse an ordinary message that Discord would not send."""
    if len(text) > LONGEST_MESSAGE:
        raise Refusal(f"A message takes up to {LONGEST_MESSAGE:,} characters, and that has {len(text):,}.")


def read(text: str, commands: Sequence[Command], people: Mapping[str, int]) -> tuple[Command, dict[str, TypedValue]]:
    """Read typed text as a command and its options, refusing what Discord would not let a person send."""
    command, rest = _command(text.strip().strip("`"), commands)
    typed = _options(command, rest)
    values = {}
    for option in command.options:
        if option.name in typed:
            values[option.name] = _value(option, typed[option.name], people)
        elif option.required:
            raise Refusal(f"That needs {option.name}. Write {command.usage()}")
    return command, values


def _command(text: str, commands: Sequence[Command]) -> tuple[Command, str]:
    for command in commands:
        name = r"\s+".join(command.path)
        if found := re.match(rf"/{name}(\s+|$)", text, re.IGNORECASE):
            return command, text[found.end() :]
    raise Refusal("There is no such command. Type / alone to see them all.")


def _options(command: Command, text: str) -> dict[str, str]:
    """Split text into options. A value runs to the next option's name, and one with no name is the first option's."""
    if not command.options:
        if text:
            raise Refusal(f"{command} takes no options.")
        return {}
    names = "|".join(option.name for option in command.options)
    unnamed, *parts = re.split(rf"(?<!\S)({names}):", text, flags=re.IGNORECASE)
    if unknown := re.match(r"(\w+):\S", unnamed):
        raise Refusal(f"There is no option {unknown[1]}. Write {command.usage()}")
    if unnamed.strip():
        parts = [command.options[0].name, unnamed, *parts]
    typed = {}
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        if name.lower() in typed:
            raise Refusal(f"That gives {name} twice. Write {command.usage()}")
        typed[name.lower()] = value.strip()
    return {name: value for name, value in typed.items() if value}


def _value(option: CommandOption, text: str, people: Mapping[str, int]) -> TypedValue:
    if option.choices:
        return _one_of(option, text, {each.name: str(each.value) for each in option.choices})
    match option.type:
        case "integer":
            return _number(option, text)
        case "boolean":
            return _one_of(option, text, {"True": "true", "False": "false"}) == "true"
        case "user":
            return _one_of(option, text.removeprefix("@"), {name: str(id) for name, id in people.items()})
        case "attachment":
            raise Refusal(f"To attach {option.name}, type only the command's name, and pick it from the list.")
    longest = option.longest or LONGEST_TYPED
    if len(text) > longest:
        raise Refusal(f"{option.name} takes up to {longest:,} characters, and that has {len(text):,}.")
    return text


def _one_of(option: CommandOption, text: str, values: Mapping[str, str]) -> str:
    if text.lower() in values.values():
        return text.lower()
    try:
        return pick(text, values.items(), option.name)
    except Refusal:
        raise Refusal(f"{option.name} is one of: {', '.join(values)}.") from None


def _number(option: CommandOption, text: str) -> str:
    try:
        number = int(text)
    except ValueError:
        raise Refusal(f"{option.name} takes a whole number, and not “{text}”.") from None
    if option.least is not None and number < option.least:
        raise Refusal(f"{option.name} is at least {option.least}.")
    if option.most is not None and number > option.most:
        raise Refusal(f"{option.name} is at most {option.most}.")
    return str(number)
