"""Speaking, pictures, handouts, clocks and threads."""

from io import BytesIO

from PIL import Image

from tests.bot.play.screens import download, offered, says, step_away, taps, thread_under
from tests.bot.table import text_of


def picture(colour, size=(900, 600)):
    data = BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return "picture.png", data.getvalue()


def shown(table, message):
    (file,) = message.attachments
    return Image.open(BytesIO(table.contents(file)))


async def test_a_line_is_said_under_a_name_and_a_portrait_that_travels_and_is_erased(table):
    gm, ann = table.gm, table.ann
    await table.start("delta", "Maren")
    says(await ann.do("character edit", portrait=("face.png", b"<svg/>")), "PNG")
    says(await ann.do("character edit", about="Tall, and tired.", portrait=picture("red")), "Tall, and tired")
    await ann.do("say")
    await ann.fill(text="Who goes there?\n# @everyone")
    said = table.public()[-1]
    assert text_of(said) == "Maren\nWho goes there?\n\\# \\@everyone"
    assert (shown(table, said).format, shown(table, said).width) == ("WEBP", 256)

    await gm.do("game export")
    file = download(gm)
    elsewhere = gm.at(table.guild.create_text_channel("annex"))
    await elsewhere.do("game import", file=file)
    await elsewhere.do("character show", character="Maren")
    assert shown(table, elsewhere.last.response).width == 256

    await gm.do("npc add", name="Guard")
    await gm.do("npc edit", character="Guard", portrait=picture("blue"))
    await gm.do("privacy erase")
    await gm.press("Erase my data")
    await ann.do("npc show", character="NPC 1")
    assert not ann.last.response.attachments


async def test_a_question_keeps_the_picture_and_the_person_that_came_with_its_command(table):
    gm, bob = table.gm, table.bob
    await table.start("delta", "Maren")
    await gm.do("npc add", name="Guard", count=2)
    await gm.do("npc edit", character="Guar", portrait=picture("blue"))
    await gm.press("Guard 2")
    assert shown(table, gm.last.response).width == 256
    await step_away(table)
    await gm.do("character give", character="Guar", user=bob.member)
    await gm.press("Guard 2")
    assert table.pinged(table.find("offers")) == [bob.id]
    says(await table.ann.press("Accept"), "someone else")
    says(await bob.press("Accept"), "Guard 2", "Played by Bob")
    says(await bob.do("attention"), "free")


async def test_a_long_narration_is_never_cut_short(table):
    await table.start("escalation", "Brute")
    await table.gm.do("narrate", text="[]" * 1700 + " End", picture=picture("green"))
    assert "".join(map(text_of, table.public())).count("\\[\\]") >= 1699
    says(table.newest, "End")
    assert shown(table, table.public()[-2]).size == (900, 600)


async def test_a_handout_for_a_character_called_all_is_theirs_alone(table):
    gm, ann, bob = table.people[:3]
    await table.start("escalation", "Brannoch")
    await bob.do("character create", name="All", template="Sable")
    await taps(gm, "GM", "The story", "New handout")
    await gm.fill(title="The letter", text="Come at nine.")
    await gm.do("handout give", title="The letter", character="All")
    await gm.press("Only All")
    says(await bob.do("journal"), "The letter")
    assert "letter" not in await ann.do("journal")


async def test_a_handout_reaches_only_the_journals_of_those_who_are_given_it(table):
    gm, ann, bob = table.people[:3]
    await table.start("delta", "Maren", "Wren")
    await taps(gm, "GM", "The story", "New handout")
    await gm.fill(title="The letter", text="Come at nine.", picture=[picture("white")])
    says(await gm.do("journal"), "Not given yet", "The letter")
    await taps(gm, "The letter", "Maren")
    says(await taps(ann, "For you", "Journal", "The letter"), "Come at nine")
    assert ann.last.response.attachments
    await bob.do("journal")
    await bob.press("Add a note")
    says(await bob.fill(text="Ask about the paper"), "Your notes", "Ask about the paper")
    assert "letter" not in bob.screen()
    await gm.do("handout remove", title="letter")
    says(await ann.do("journal"), "Nothing yet")
    await gm.do("undo")
    says(await ann.do("journal"), "The letter")
    says(await bob.do("journal"), "Ask about the paper")


async def test_clocks_are_on_the_tracker_and_npcs_come_back_from_offstage(table):
    gm = table.gm
    await table.start("escalation")
    await gm.do("clock add", name="Alarm", segments=4)
    await gm.do("clock add", name="Betrayal", segments=6, hidden=True)
    await gm.do("npc add", name="Butler", stats="STR 1")
    await taps(gm, "GM", "The story", "Tick Alarm")
    await gm.do("npc offstage", character="Butler")
    says(table.tracker, "Alarm", "1/4")
    assert "Betrayal" not in table.tracker and "Butler" not in table.tracker
    says(await gm.do("gm panel"), "Betrayal", "Offstage", "Butler")
    await gm.do("npc reveal", character="butl")
    says(table.tracker, "Butler")


async def test_what_is_opened_in_a_thread_is_posted_there(table):
    await table.start("delta")
    await table.ann.do("character create", name="Maren", skills="Sailor 2")
    thread = await thread_under(table)
    gm = table.gm.at(thread)
    assert "Maren" in await gm.suggestions("check", "character")
    await gm.do("check", character="Maren", task="Force the hatch", difficulty="2", failure="Stuck", success="Stairs")
    says(table.ann.at(thread).screen(), "Force the hatch")
    await table.restart()
    await table.ann.do("bid", ap=3, skill="Sailor")
    says(table.ann.at(thread).screen(), "Stairs")
    assert not any("Stairs" in text_of(message) for message in table.public())
    says(await table.bob.do("journal"), "Clues", "Stairs")
    await gm.do("game start", system="escalation")
    await gm.do("game status")
    assert "Roll" in offered(gm)
