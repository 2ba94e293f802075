"""A doubted sheet that 1.1 left open, in the game that `test_requests.py` describes. The draft is in 1.1's shape."""

import json

from tests.bot.play.screens import form, says
from tests.release.saved import post, reopen, sqlite_of
from tests.release.test_requests import RELEASE

GAME = 1456074443980800038
DRAFT = 1456074443980800069
"""The GM's one draft, whose body is replaced."""
TYPED = {"name": "Diver", "skills": "Sailor 2 > Knots 3/4"}


def request(**given):
    blank = {"route": None, "fields": None, "subject": None, "command": None, "options": {}, "moment": None}
    return {**blank, "chosen": {}, **given}


async def press(table, body, action):
    with sqlite_of(table) as database:
        database.execute("UPDATE drafts SET body = ? WHERE id = ?", (json.dumps(body), DRAFT))
    button = {"type": 2, "style": 1, "label": "Go", "custom_id": f"d1:{GAME}:{action}:{DRAFT}"}
    return await table.gm.press("Go", on=await post(table.gm, [{"type": 1, "components": [button]}]))


async def test_a_doubted_sheet_can_be_corrected_or_saved_as_read(table):
    await reopen(table, "waiting", release=RELEASE)
    doubted = {"save": request(command="npc add", options=TYPED), "fix": request(route="npc", fields=TYPED)}
    await press(table, doubted, "misread")
    assert form(table.gm).items() >= TYPED.items()
    await press(table, doubted, "as-read")
    says(await table.gm.do("npc show", character="Diver"), "Knots", 3)
