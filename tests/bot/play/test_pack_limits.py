"""What a pack can make the bot post."""

from bot.table.cards.news import MOST_PAGES
from tests.bot.play.screens import says
from tests.bot.table import labels_of, text_of
from tests.rules.packs.samples import chained


async def test_one_tap_posts_a_few_messages_however_long_the_story_and_says_where_the_rest_is(table):
    gm = table.gm
    await gm.do("adventure start", file=("pack.toml", chained().encode()))
    await gm.do("character create", template="Sable")
    await gm.press("Begin")
    before = len(table.public())
    await gm.press("Step 0")
    posted = table.public()[before:]
    assert len(posted) == MOST_PAGES
    assert "H0" in text_of(posted[0])
    says(text_of(posted[-1]), "log", "journal", "Daylight at last")
    assert "Leave" in labels_of(posted[-1])
    assert "H10" not in "".join(map(text_of, posted))
    assert "H10" in await gm.do("journal")
    pages = [await gm.do("log")]
    while "H10" not in pages[-1]:
        pages.append(await gm.press("Earlier", on=gm.messages()[-1]))
