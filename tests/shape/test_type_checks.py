"""Mistakes at the seams are caught by mypy, and the same lines written rightly are not."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

SOURCE = """
from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.interactions.call import Call, TableCall
from bot.table.cards.going_on import go_on
from bot.table.inputs.options import READERS
from bot.table.story.clocks import add_clock
from bot.ui import Step
from bot.ui.fields import choice_field, file_field, optional, text_field
from rules.core.saved.table_events import SessionEnded
from rules.core.play.viewer import TableViewer
from rules import DELTA, Person, new_game
from rules.campaign.views import status_view
from rules.core.play.access import move_by
from rules.delta.attention import health
from rules.delta.bids import bidding
from rules.delta.state import DeltaMove
from rules.escalation.events import EscalationEvent, Refilled
from rules.escalation.state import Escalation, Hero
from rules.escalation.system import ESCALATION


def events(move: DeltaMove) -> None:
    move.announce(SessionEnded(number=1))
    move.announce("no_such_kind")  # mistake
    move.announce(SessionEnded(numbr=1))  # mistake
    move.announce(Refilled(hero_points=1, trouble_points=1))  # mistake: another game's, which Delta has no words for


def controls() -> None:
    Step("Go on", go_on.route(1, "open0"))
    Step("Bid", "no-such-action")  # mistake
    Step("Go on", go_on.route("x", 1.5))  # mistake


def forms() -> None:
    text = text_field("Text")
    readers = choice_field("Who sees it", READERS, value="table")
    add_clock.form("A clock", name=text, segments=text, readers=readers)
    add_clock.form("A clock", title=text, segments=text, readers=readers)  # mistake: a renamed field
    add_clock.form("A clock", name=text, segments=text)  # mistake: a missing field
    add_clock.form("A clock", name=file_field("File"), segments=text, readers=readers)  # mistake: of another type
    add_clock.form("A clock", name=optional(text), segments=text, readers=readers)  # mistake: it may be left empty
    add_clock.form("A clock", name=text, segments=text, readers=text)  # mistake: words are not a choice
    print(readers == "gm")
    print(readers == "Only the GM")  # mistake: a label is not a key


def state(viewer: TableViewer) -> None:
    print(viewer.state.settings)
    print(viewer.state.setings)  # mistake


async def handler(call: TableCall) -> None:
    views = await call.views()
    print(views.state)  # mistake
    print(call.bot)  # mistake
    await call.view(status_view)
    await call.view(lambda viewer: viewer.state)  # mistake: only a declared view
    views.get(state)  # mistake
    await call.play(state)  # mistake: only a declared move, so none can lack its access
    await call.play(status_view)  # mistake


@move_by()  # mistake: there is no default
def open_to_nobody_in_particular(move: DeltaMove) -> None:
    pass


def at_the_prompt(ann: Person) -> None:
    game = new_game(DELTA, ann, chance=min)
    game.play(ann, bidding.bid, 3, "Locks").game.look(ann, status_view)
    game.play(ann, bidding.bid, "Locks", 3)  # mistake
    new_game(ESCALATION, ann, chance=min).play(ann, bidding.bid, 3, "Locks")  # mistake


@action("rest", ESCALATION)
async def another_games_rule(call: Call[Escalation, Hero, EscalationEvent]) -> None:
    await call.play(health.rest)  # mistake


@action("rest", ESCALATION)  # mistake
async def another_games_call(call: DeltaCall) -> None:
    await call.play(health.rest)


@action("rest")
async def one_games_rule_at_any_table(call: TableCall) -> None:
    await call.play(health.rest)  # mistake
"""


def test_mypy_fails_each_mistake_and_nothing_else(tmp_path):
    file = tmp_path / "mistakes.py"
    file.write_text(SOURCE, encoding="utf-8")
    checked = subprocess.run([sys.executable, "-m", "mypy", file], cwd=ROOT, capture_output=True, text=True)
    failed = {int(line) for line in re.findall(r"mistakes\.py:(\d+): error", checked.stdout)}
    marked = {number for number, line in enumerate(SOURCE.splitlines(), 1) if "# mistake" in line}
    assert failed == marked, checked.stdout + checked.stderr


def test_the_architecture_pages_session_passes_mypy(tmp_path):
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    typed = [example.source for example in doctest.DocTestParser().get_examples(page)]
    assert typed
    file = tmp_path / "session.py"
    file.write_text("".join(typed), encoding="utf-8")
    checked = subprocess.run([sys.executable, "-m", "mypy", file], cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr
