"""The practice table, as `diceless demo` serves it, in a real browser at a phone's width."""

import re
import subprocess
import sys

import pytest

from tests.browser.driver import CHROMIUM, open_table


@pytest.fixture
def url(tmp_path):
    command = [sys.executable, "-m", "bot", "demo", "--system", "delta", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as demo:
        try:
            yield re.search(r"http://\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")
def test_a_bid_stays_secret_from_the_other_seat_until_the_screens_lift(url):
    with open_table(url, phone=True) as table:
        table.slash("contest", character="Wren", opponent="Guard")
        table.seat("Player 2")
        table.click("Bid")
        table.choose("Locks 6 + 6 AP → 12")
        table.seat("GM")
        assert "Sealed: Wren" in table.text()
        assert "Locks" not in table.text()
        table.slash("bid", ap=3, skill="Keeping watch")
        assert "Wren beats Guard" in table.text()
        assert "Locks 6 + 6 AP = 12" in table.text()
