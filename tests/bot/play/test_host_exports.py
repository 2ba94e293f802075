"""An adventure's host plays it, and so cannot both read its secrets and play on."""

from tests.bot.play.screens import download, offers, says, taps


async def begun(table):
    await table.ann.do("adventure start", name="Slow Proof")
    await taps(table.ann, "Play ", "Begin")
    return table.ann


async def test_a_host_exports_an_adventure_in_play_only_from_the_gms_seat(table):
    host = await begun(table)
    says(await host.do("game export"), "secrets", "GM's seat")
    assert not host.last.response.attachments
    await taps(host, "Host", "Take the GM's seat", "Confirm")
    await host.do("game export")
    assert b"Slow Proof" in download(host)[1]


async def test_an_exported_adventure_resumes_only_with_its_host_as_the_gm(table):
    host = await begun(table)
    await host.do("game end")
    await host.do("game export")
    says(await host.do("game resume"), "exported", "GM's seat")
    await taps(host, "Host", "Take the GM's seat", "Confirm")
    says(await host.do("game resume"), "taken up again")
    says(await host.do("game status"), "You are the GM")


async def test_an_ending_is_not_undone_once_it_has_been_exported(table):
    pack = b"""
        title = "Short"
        game = "escalation"
        scene = [{ name = "Start", way = [{ name = "Leave", to = "End" }] }, { name = "End", ending = "good" }]
    """
    host = table.ann
    await host.do("adventure start", file=("short.toml", pack))
    await taps(host, "Play ", "Begin", "Leave")
    says(await host.do("undo"), "takes back")
    await host.press("Leave")
    await host.do("game export")
    assert download(host)
    says(await host.do("undo"), "exported", "GM's seat")


async def test_whoever_imports_an_unfinished_adventure_is_its_gm(table):
    host = await begun(table)
    await host.do("game end")
    await host.do("game export")
    elsewhere = host.at(table.guild.create_text_channel("annex"))
    await elsewhere.do("game import", file=download(host))
    says(await elsewhere.do("game status"), "You are the GM")
    await elsewhere.do("gm panel")
    assert offers(elsewhere, "Notes and outcomes")
