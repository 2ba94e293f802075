"""The architecture page stays true."""

import doctest
import re
from pathlib import Path
from textwrap import dedent

from bot.escalation.presenter import PRESENTER
from bot.games.presenter import TrackerPart

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_the_map_names_every_folder():
    """Each under its own top folder, where a namesake under another does not stand in for it."""
    parts = re.split(r"^(\w+)/", PAGE.split("## The folders")[1].split("```")[1], flags=re.MULTILINE)
    maps = dict(zip(parts[1::2], parts[2::2], strict=True))
    for top in ("bot", "rules", "storage", "tools", "benchmarks"):
        files = [file for file in (ROOT / top).rglob("*.*") if "__pycache__" not in file.parts]
        folders = {folder for file in files for folder in file.relative_to(ROOT / top).parts[:-1]}
        assert set(re.findall(r"(\w+)/", maps[top])) == folders


def test_the_session_at_the_prompt_goes_as_it_is_written():
    session = doctest.DocTestParser().get_doctest(PAGE, {}, "architecture.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted
    assert not failed


def test_every_path_that_it_names_exists():
    paths = re.findall(r"`((?:bot|rules|storage|tests|tools)/[\w/.]+)`", PAGE)
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


async def test_the_example_move_plays_and_has_undo_the_log_and_the_tracker(table):
    example = {"__name__": __name__}
    section = PAGE.partition("## Adding a move and its command")[2].partition("\n## ")[0]
    for block in re.findall(r"```python\n(.*?)```", section, re.DOTALL):
        exec(dedent(block), example)

    class WithSwapping(type(PRESENTER)):
        cogs = [*PRESENTER.cogs, example["Swapping"]]

        def words(self, event):
            return example["swapped"](event) if isinstance(event, example["Swapped"]) else super().words(event)

        def tracker(self, views):
            return TrackerPart(super().tracker(views).lines, [example["SWAP"]])

    await table.restart(presenters=[WithSwapping()])
    await table.start("escalation", "Sable")
    await table.ann.do("roll", stat="DEX")
    assert "Only the GM" in await table.ann.do("gm swap")
    assert "Trouble is at 2" in await table.gm.do("gm swap")
    assert "Trouble **⚁ 2**" in table.tracker
    await table.gm.press("Swap the dice")
    assert "Trouble **⚀ 1**" in table.tracker
    await table.gm.do("undo")
    assert "Trouble **⚁ 2**" in table.tracker
    assert "Trouble is at 2" in await table.ann.do("log")
