"""A GM with no file prepares three scenes at a phone's width, runs them, and saves them."""

import pytest

from tests.browser.driver import CHROMIUM, open_browser
from tests.browser.test_practice_table import practice
from tests.rules.packs.samples import read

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


def test_three_scenes_are_prepared_run_and_saved(tmp_path):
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
        saved = read(file.read_text(encoding="utf-8"))
        assert list(saved.scenes) == ["The gate", "The yard", "Home"]
