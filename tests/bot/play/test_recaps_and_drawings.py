"""The recap's file and chart, and the picture of a sheet."""

import subprocess
import sys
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


async def test_a_recap_holds_the_handouts_that_everyone_has_and_no_others(table):
    await three_rolls(table)
    for title, holder in (("The notice", "everyone"), ("The love letter", "Brannoch")):
        await table.gm.do("handout add", title=title, text=f"Text of {title}")
        await table.gm.do("handout give", title=title, character=holder)
    await table.ann.do("session recap")
    card = table.newest
    story, _ = files_of(table, table.public()[-1])["session-1.md"]
    says(card, "The notice")
    assert b"> Text of The notice" in story and "letter" not in card + story.decode()


async def test_a_recap_from_a_button_gets_its_chart_in_private(table):
    await three_rolls(table)
    await table.gm.do("session end")
    await table.ann.press("Recap")
    assert list(files_of(table, table.ann.messages()[-1])) == ["session-1.md", "chart.png"]
    assert not table.public()[-1].attachments


async def test_what_people_typed_is_never_html_a_heading_or_a_link_in_a_recaps_file(table):
    typed = "<b>x</b> &amp; [a](b) ![c](d) #"
    await three_rolls(table, action=typed)
    await table.gm.do("scene start", name=typed)
    await table.gm.do("narrate", text=f"{typed}\n===\n# No heading")
    await table.ann.do("say", text=typed)
    await table.ann.do("session recap")
    story, _ = files_of(table, table.public()[-1])["session-1.md"]
    tokens = MarkdownIt().parse(story.decode())
    assert [token.tag for token in tokens if token.type == "heading_open"] == ["h1", "h2", "h2"]
    blocks = [token.children for token in tokens if token.children]
    pieces = [piece for block in blocks for piece in block]
    assert sum(typed in piece.content for piece in pieces) == 6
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


def test_a_bot_that_draws_nothing_does_not_load_pillow():
    check = "import sys, bot.app.client, bot.app.games; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
