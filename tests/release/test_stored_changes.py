"""A change to a sheet that 1.1 stored, as `test_requests.py` describes it, is made to the sheet as it has become."""

from tests.bot.play.screens import form
from tests.release.saved import reopen
from tests.release.test_requests import RELEASE, press


async def test_a_skill_learnt_since_the_request_is_kept(table):
    gm, ann = table.gm, table.ann
    await reopen(table, "waiting", release=RELEASE)
    await gm.do("session end")
    await gm.press("Confirm")
    await ann.do("character grow", skill="Whittling")
    await press(gm, "change", "GM: allow")
    await ann.do("character edit")
    assert form(ann)["skills"] == "Cook 1\nWhittling 1"
