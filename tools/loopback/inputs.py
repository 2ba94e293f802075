"""What a person typed, pressed or filled in, as the `data` of an interaction."""

from dataclasses import dataclass

from tools.loopback.messages import controls_of
from tools.loopback.payloads import User


@dataclass(frozen=True)
class Attachment:
    """A file that the server holds, as Discord describes it."""

    payload: dict[str, object]


OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, float: 10, Attachment: 11}
SUBCOMMAND = 1
GROUP = 2
TEXT_INPUT = 4
RADIO_GROUP = 21
CHECKBOX = 23


def command(invocation, values, channel, focused=None):
    """Each option's type comes from its Python value, so nothing has to be synced first."""
    options = [{"name": name, "type": OPTION_TYPES[type(v)], "value": _wire(v)} for name, v in values.items()]
    for option in options:
        if option["name"] == focused:
            option["focused"] = True
    name, *path = invocation.split()
    for kind, part in zip((SUBCOMMAND, GROUP), reversed(path), strict=False):
        options = [{"name": part, "type": kind, "options": options}]
    return {"id": "1", "type": 1, "name": name, "options": options} | _resolved(values.values(), channel)


def component(message, name, values, channel):
    control = _find(message, name)
    data = {"custom_id": control["custom_id"], "component_type": control["type"]}
    if values is not None:
        data |= {"values": [_option_value(control, value) for value in values]} | _resolved(values, channel)
    return data


def form(modal, values, channel):
    """Fields that `values` leaves out keep their defaults."""
    given = {_find(modal, name)["custom_id"]: value for name, value in values.items()}
    rows = []
    for row in modal["components"]:
        for control in controls_of({"components": [row]}):
            field = {"type": control["type"], "custom_id": control["custom_id"]}
            field |= _filled(control, given.get(control["custom_id"]))
            rows.append(
                {"type": row["type"]} | ({"component": field} if "component" in row else {"components": [field]})
            )
    chosen = [item for value in given.values() for item in _as_list(value)]
    return {"custom_id": modal["custom_id"], "components": rows} | _resolved(chosen, channel)


def _filled(control, value):
    if control["type"] == TEXT_INPUT:
        return {"value": control.get("value", "") if value is None else value}
    if control["type"] == CHECKBOX:
        return {"value": control.get("default", False) if value is None else value}
    if value is None:
        value = [option["value"] for option in control.get("options", ()) if option.get("default")]
    chosen = [_option_value(control, item) for item in _as_list(value)]
    return {"value": next(iter(chosen), None)} if control["type"] == RADIO_GROUP else {"values": chosen}


def _find(container, name):
    known = []
    for control in controls_of(container):
        if name in (control["custom_id"], control.get("label"), control.get("placeholder")):
            return control
        known.append(control.get("label") or control["custom_id"])
    raise LookupError(f"No control {name!r} among {known}")


def _option_value(control, chosen):
    return next((option["value"] for option in control.get("options", ()) if option["label"] == chosen), _wire(chosen))


def _as_list(value):
    return value if isinstance(value, list) else [value]


def _wire(value):
    if isinstance(value, Attachment):
        return value.payload["id"]
    return str(value.id) if isinstance(value, User) else value


def _resolved(values, channel):
    users = [value for value in values if isinstance(value, User)]
    resolved = {"users": {str(user.id): user.payload() for user in users}}
    if channel.guild_id:
        resolved["members"] = {str(user.id): user.member() for user in users}
    files = [value.payload for value in values if isinstance(value, Attachment)]
    if files:
        resolved["attachments"] = {file["id"]: file for file in files}
    return {"resolved": resolved} if users or files else {}
