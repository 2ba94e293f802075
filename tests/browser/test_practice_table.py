"""The practice table, as `diceless demo` serves it, in a real browser at a phone's width."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image
from playwright.sync_api import expect

from bot import pack_tools
from tests.browser.driver import CHROMIUM, REACHABLE, open_browser, open_table

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")


@contextmanager
def practice(browser, *arguments):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", *arguments]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with (
        TemporaryDirectory() as folder,  # The table keeps its game in the folder where it is opened.
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder, env=env) as demo,
    ):
        try:
            with open_table(browser, re.search(r"http://\S+", demo.stdout.readline())[0], phone=True) as table:
                yield table
        finally:
            demo.terminate()


@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


def is_all_in_sight(message):
    ends = [message.locator(".embed-title").first, message.locator("button.component-button").last]
    return all(each.evaluate(REACHABLE) for each in ends)


def test_a_newcomer_gets_in_by_buttons_and_by_keyboard(browser):
    with practice(browser) as table:
        table.click("Play an adventure alone")
        assert "Slow Proof" in table.text()
        assert is_all_in_sight(table.messages.last)

        table.run("/tutorial system:delta")
        for label in ("Locks 4 + 4 AP → 8", "Next", "The corridor +3", "Make a mental note", "Next"):
            table.click(label)
            assert is_all_in_sight(table.messages.last)

        table.type("/tutorial")
        table.send()
        assert "Learn by playing" in table.text()
        table.tap(table.messages.locator(".command-mention", has_text="/help"))
        table.enter()
        assert "There is no game here yet" in table.text()

        table.type("/game st", "Enter", "Enter")
        table.send()
        table.seat("Blair")
        table.run("/character create template:Brannoch")
        table.run("/roll points:one")
        expect(table.mistake).to_contain_text("whole number")
        expect(table.composer).to_have_value("/roll points:one")
        table.type("/roll", "Tab")
        table.page.keyboard.type("stat:STR points:1")
        table.enter()
        assert "Blair used /roll" in table.text()

        table.reload()
        assert table.seated == "Blair"

        table.type("/character switch", "Enter")
        expect(table.page.locator(".command-suggestion")).to_contain_text(["Brannoch"])
        table.page.keyboard.type("Bran")
        field = table.page.locator(".command-option-input")
        assert field.evaluate("field => field.scrollWidth <= field.clientWidth")


def test_a_game_shows_pictures_and_keeps_time_and_secrets(browser, tmp_path):
    Image.new("RGB", (600, 300), "teal").save(tmp_path / "map.png")
    with practice(browser, "--system", "delta") as table:
        for _ in range(2):
            table.run("/narrate")
            table.attach(tmp_path / "map.png")
            table.fill_form({"What happens": "Fog."})
            expect(table.messages.last.locator("img.embed-image")).to_have_js_property("naturalWidth", 600)

        table.click("GM")
        table.page.locator("#channel-timeline").evaluate("timeline => timeline.scrollTop = timeline.scrollHeight")
        menu = table.messages.last.locator(".select-trigger").last
        place = menu.bounding_box()
        table.tap(menu)
        table.wait_ready()
        expect(table.page.locator(".preview-select.is-open")).to_have_count(1)
        assert menu.bounding_box() == place
        table.page.keyboard.press("Escape")

        table.run("/game settings name:deadline value:1m")
        table.run("/contest character:Wren opponent:Guard")
        deadline = table.messages.last.locator("time.discord-timestamp")
        expect(deadline).to_have_text(re.compile(r"in \d+ seconds"))
        expect(deadline).not_to_have_text(deadline.inner_text())

        table.seat("Casey")
        table.click("Bid")
        table.choose("Locks 6 + 6 AP → 12")
        table.seat("Alex")
        assert "Sealed: Wren" in table.text()
        assert "Locks" not in table.text()
        table.run("/bid ap:3 skill:Keeping watch")
        assert "Locks 6 + 6 AP = 12" in table.text()

        table.click("GM")
        table.choose("Hurt or heal…")
        table.cancel_form()
        table.choose("Hurt or heal…")
        expect(table.page.locator(".modal-dialog")).to_be_visible()


def test_a_long_paste_is_sent_whole_or_refused_whole(browser):
    with practice(browser, "--system", "escalation") as table:
        table.run(f"/narrate text:{'The rain falls. ' * 212}The end.")
        assert "The end." in table.text()
        table.run("/session recap")
        expect(table.messages.last.locator(".attachment-name")).to_be_visible()
        expect(table.messages.last.locator(".attachment-preview")).to_be_hidden()

        for text, limit in [("word " * 500, "2,000"), (f"/narrate text:{'word ' * 1300}", "6,000")]:
            table.run(text)
            expect(table.mistake).to_contain_text(limit)
            expect(table.composer).to_have_value(text)


def test_a_writer_plays_a_new_pack_and_sees_a_saved_change_with_no_reload(browser, tmp_path):
    file = tmp_path / "mine.toml"
    pack_tools.new("delta", file)
    with practice(browser, "--pack", str(file)) as table:
        table.click("Play Miss Marsh")
        table.click("Begin")
        file.write_text(file.read_text(encoding="utf-8").replace("Pick the lock", "Try a hatpin"), encoding="utf-8")
        table.messages.get_by_role("button", name="Try a hatpin").wait_for()
        table.click("Try a hatpin")
        assert "Bid" in table.text()
