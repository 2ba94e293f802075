"""Discord's documented limits, checked on every payload that the bot sends in a test. SimCord enforces only some."""

from tools.loopback.messages import MOST_BYTES, bytes_in

FILE_UPLOAD = 19


def check_message(payload):
    assert len(payload.get("content") or "") <= 2000
    embeds = payload.get("embeds") or []
    for embed in embeds:
        assert len(embed.get("title", "")) <= 256
        assert len(embed.get("description", "")) <= 4096
        assert embed.get("title") or embed.get("description")
    texts = (e.get("title", "") + e.get("description", "") + e.get("footer", {}).get("text", "") for e in embeds)
    assert sum(map(len, texts)) <= 6000
    rows = payload.get("components") or []
    assert bytes_in([payload.get("content"), embeds, rows]) <= MOST_BYTES
    assert len(rows) <= 5
    controls = [control for row in rows for control in row["components"]]
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for row in rows:
        assert 1 <= len(row["components"]) <= 5
    for control in controls:
        _check_control(control)
    assert not (payload.get("allowed_mentions") or {}).get("parse")


def _check_control(control):
    assert 1 <= len(control["custom_id"]) <= 100
    if control["type"] == 2:
        assert 1 <= len(control["label"]) <= 80
    elif control["type"] == 3:
        options = control["options"]
        assert 1 <= len(options) <= 25
        assert len({option["value"] for option in options}) == len(options)
        assert len(control.get("placeholder", "")) <= 150
        for option in options:
            assert option["label"] and option["value"]
            assert max(len(option.get(part, "")) for part in ("label", "value", "description")) <= 100
    else:
        assert len(control.get("value", "")) <= control["max_length"] <= 4000


def check_form(form):
    assert 1 <= len(form["title"]) <= 45
    assert len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    for label in form["components"]:
        assert 1 <= len(label["label"]) <= 45
        assert len(label.get("description", "")) <= 100
        if label["component"]["type"] != FILE_UPLOAD:
            _check_control(label["component"])


def check_request(body):
    """A message, or an interaction's callback that may hold one."""
    data = body.get("data") or {} if "type" in body else body
    if "choices" in data:
        assert len(data["choices"]) <= 25
        assert all(1 <= len(choice["name"]) <= 100 and len(choice["value"]) <= 100 for choice in data["choices"])
    elif "custom_id" in data:
        check_form(data)
    else:
        check_message(data)
