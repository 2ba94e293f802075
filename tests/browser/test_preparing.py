"""A GM with no file prepares three scenes at a phone's width, runs them, saves them, and plays them with no GM."""

import pytest

from tests.browser.driver import CHROMIUM, open_browser
from tests.browser.test_practice_table import practice

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")


def prepare(table):
    table.run("/scene prepare")
    table.click("New scene…")
    table.fill_form({"Name": "The gate", "Text": "A dog sleeps.", "Cast": "Dog", "Things to watch": "the dog"})
    table.click("+ Test")
    table.fill_form({"Name": "Creep by", "Skills or stats that fit": "Stealth", "On a success": "{who} is in."})
    table.click("+ Way on")
    table.fill_form({"Name": "Go in", "Leads to": "The yard"})
    table.click("All scenes")
    table.choose("The yard")
    table.click("Write it…")
    table.fill_form({"Text": "Pears hang low."})
    table.click("+ Way on")
    table.fill_form({"Name": "Run for it", "Leads to": "Home"})
    table.click("All scenes")
    table.choose("Home")
    table.choose("🌕 A good ending")


def test_three_scenes_are_prepared_run_saved_and_played_as_an_adventure(tmp_path):
    with open_browser() as browser, practice(browser) as table:
        gm = table.seated
        table.run("/game start system:delta")
        table.seat("Blair")
        table.run("/character create template:Wren")
        table.seat(gm)
        prepare(table)

        table.run("/scene start name:The gate")
        table.choose("Test: Creep by")
        table.seat("Blair")
        table.run("/bid skill:Stealth ap:4")
        assert "Wren is in." in table.text()
        table.seat(gm)
        table.run("/gm panel")
        table.choose("Go: Go in")
        table.choose("Go: Run for it")
        assert "Pears hang low." in table.text()

        table.run("/pack save")
        file = tmp_path / "pears.toml"
        with table.page.expect_download() as download:
            table.messages.last.get_by_role("button", name="Download").last.click()
        download.value.save_as(file)
        table.run("/game end")

        table.type("/adventure start", "Tab")
        table.tap(table.page.locator(".command-ghost"))
        table.tap(table.page.locator(".command-popup-list").get_by_text("file", exact=True))
        table.attach(file)
        table.send()
        table.run("/character create name:Vera skills:Thief 2 > Sneaking 4, Darts 3")
        table.click("Begin")
        table.click("Creep by")
        table.click("Bid")
        table.click("Sneaking 4 + 4 AP → 8")
        assert "Vera is in." in table.text()
        table.click("Go in")
        table.click("Run for it")
        assert "The end." in table.text()
