"""The recap's file and chart, and the picture of a sheet."""

from io import BytesIO

from markdown_it import MarkdownIt
from PIL import Image

from bot.ui import canvas
from tests.bot.play.screens import says
from tests.bot.table import text_of


def files_of(table, message):
    return {each.filename: (table.contents(each), each.description) for each in message.attachments}


async def three_rolls(table, action="Hold the bridge"):
    await table.start("escalation", "Brannoch")
    await table.gm.do("scene start", name="The bridge")
    for _ in range(3):
        await table.ann.do("roll", stat="STR", points=0, action=action)


async def test_a_recap_is_sent_first_and_its_chart_is_added_with_alt_text(table):
    await three_rolls(table)
    before = len(table.env.http_requests)
    await table.ann.do("session recap")
    assert [each.method for each in table.env.http_requests[before:]] == ["POST", "PATCH", "PATCH"]
    says(table.newest, "The bridge", "Hold the bridge", "Escalation", "peak 4")
    files = files_of(table, table.public()[-1])
    assert list(files) == ["session-1.md", "chart.png"]
    picture, alt = files["chart.png"]
    assert Image.open(BytesIO(picture)).width == canvas.WIDTH * canvas.SCALE
    says(alt, "Escalation", "peak 4", "Trouble", "peak 1")


async def test_a_recap_from_a_button_gets_its_chart_in_private(table):
    await three_rolls(table)
    await table.gm.do("session end")
    await table.ann.press("Recap")
    assert list(files_of(table, table.ann.messages()[-1])) == ["session-1.md", "chart.png"]
    assert not table.public()[-1].attachments


async def test_what_people_typed_is_only_text_in_a_recaps_file(table):
    typed = "<b>x</b> &amp; [a](b) ![c](d) `e` *f* #"
    await three_rolls(table, action=typed)
    await table.gm.do("scene start", name=typed)
    await table.ann.do("session recap")
    story, _ = files_of(table, table.public()[-1])["session-1.md"]
    blocks = [token.children for token in MarkdownIt().parse(story.decode()) if token.children]
    pieces = [piece for block in blocks for piece in block]
    assert sum(typed in piece.content for piece in pieces) == 4
    assert {piece.type.split("_")[0] for piece in pieces} == {"text", "strong", "em", "hardbreak"}


async def test_anyone_can_have_a_pcs_sheet_as_a_picture_and_the_words_stay(table):
    await table.start("delta", "Wren", "Sergeant Ito")
    words = await table.bob.do("character show", character="Wren")
    await table.bob.press("Picture")
    *_, sheet, answer = table.bob.messages()
    picture, alt = files_of(table, answer)["sheet.png"]
    assert text_of(sheet) == words and answer.flags.ephemeral
    assert Image.open(BytesIO(picture)).width == canvas.WIDTH * canvas.SCALE
    says(alt, "Wren", "20/20 HP", "Locks 6", "Knife")


async def test_a_former_gm_gets_no_picture_of_an_npc(table):
    await table.start("delta", "Wren")
    await table.gm.do("npc add", name="Thug", skills="Brawling 3")
    await table.gm.do("game gm add", user=table.ann.member)
    await table.ann.do("npc show", character="Thug")
    sheet = table.ann.messages()[-1]
    await table.gm.do("game gm remove", user=table.ann.member)
    says(await table.ann.press("Picture", on=sheet), "Only the GM")
    assert not any(message.attachments for message in table.ann.messages())
