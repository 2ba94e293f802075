"""Any sheet, copied as the bot shows it, reads back as itself. A phone copies the Markdown, and a desktop its text."""

from random import Random

import pytest
from markdown_it import MarkdownIt

from bot.app.games import PRESENTERS
from bot.games.views import Views
from bot.games.waits import Waits
from bot.table.characters.sheet import sheet_message
from rules.campaign import sessions
from rules.campaign.characters import cast, notes
from rules.campaign.views import character_view
from rules.delta.gear import shop
from rules.delta.skills import outline
from rules.escalation.stats import StatsReading, read_typed
from tests.rules.properties.running import SCALE
from tests.rules.table import ANN, GM, Table

WORDS = [
    *["Sword", "Magic", "Old lore", "Hide/seek", "Hand-to-hand", "Sailor's knots", "Café", "剣術", "शक्ति", "Fire"],
    *["Position", "Gear", "Skills", "Points", "Fights", "Lock & key", "snake_case", "Q.E.D", "Bread and butter"],
]
SKILL_WORDS = [*WORDS, "C++", "C#", "AK-47", "K9 handling", "Web 2.0", "3D art", "Lore (old)"]
NAMES = ["Ada", "Guard 2", "Agent 47", "*Star*", "Dr. No", "Skills", "Smith, John", "# One", "HP 6", "💀"]
PARAGRAPHS = ["Owes the guild.\n\nDebt 4\nGrit +2", "- Spy 3\n- ~~Loyal 1~~", "His book:\n```\nOil   4\nRope  3\n```"]
MARKDOWN = MarkdownIt()


def copies(table, name):
    viewer = table.game.viewer(GM)
    presenter = next(each for each in PRESENTERS if each.system is viewer.system)
    views = Views(presenter, viewer, Waits(), game=0, channel=0, is_direct=False)
    who = views.get(character_view, name)
    message = sheet_message(views, who)
    for lines in (message.lines, [message.title, *message.lines, message.footer]):
        yield "\n".join(lines)
        yield "\n".join(map(as_seen, lines))
    yield presenter.sheet_text(views, who)


def as_seen(line):
    return "".join(token.content for token in MARKDOWN.parseInline(line)[0].children)


def make(table, random, **sheet):
    name = random.choice(NAMES)
    table.play(GM, cast.add_npc, "Extra", **sheet, confirmed=True)
    if random.random() < 0.5:
        table.play(ANN, cast.create, "Extra PC", template=table.game.viewer(GM).system.templates()[0].name)
        who = table["Extra PC"].id
    else:
        who = table["Extra"].id
    table.play(GM, cast.edit, who, name, **sheet, confirmed=True)
    for note in random.sample(["Limps 2", "STR +3, *cursed*"], random.randint(0, 2)):
        table.play(GM, notes.add, who, note, secret=random.random() < 0.5)
    for note in random.sample(PARAGRAPHS, random.randint(0, 2)):
        table.play(GM, notes.add, who, note, secret=True)
    return who


def any_tree(random):
    names = random.sample(SKILL_WORDS, random.randint(1, 10))
    written = [f"{name} {random.randint(1, 10)}{random.choice(['', '', ' [magic]'])}" for name in names]
    paths = list(written)
    for at, skill in enumerate(written):
        paths += [f"{parent} > {skill}" for parent in random.sample(written[:at], min(at, random.randint(0, 2)))]
    return "\n".join(paths)


def wear_in(move, who, random):
    sheet = move.characters[who].sheet
    sheet.hp = random.randint(-3, sheet.max_hp)
    sheet.wounds = random.randint(0, sheet.missing_hp)
    sheet.advances = random.randint(0, 2)
    sheet.items = [item.model_copy(deep=True) for item in random.sample(shop.SHOP, random.randint(0, 6))]
    for item in sheet.items:
        item.equipped = random.random() < 0.7
        if item.boosts:
            item.skill = random.choice(sheet.skills).name


def shape(skills):
    return {skill.name: (skill.level, set(skill.parents), skill.magic) for skill in skills}


@pytest.mark.parametrize("seed", range(3 * SCALE))
def test_a_delta_sheet_reads_back_as_itself(seed):
    random = Random(seed)
    for _ in range(25):
        table = Table("delta")
        who = make(table, random, skills=any_tree(random))
        table.play(GM, wear_in, who, random)
        for copy in copies(table, who):
            reading = outline.read(copy)
            assert (reading.mistakes, reading.doubts) == ([], []), copy
            assert shape(reading.skills) == shape(table[who].sheet.skills), copy


@pytest.mark.parametrize("seed", range(3 * SCALE))
def test_an_escalation_sheet_reads_back_as_itself(seed):
    random = Random(seed)
    for _ in range(25):
        table = Table("escalation")
        if random.random() < 0.7:
            names = ", ".join(["Grit", *random.sample(WORDS, random.randint(1, 10))])
            table.play(GM, sessions.change_setting, "stats", names)
        names = table.state.settings.stats
        stats = {name: random.randint(-1, 3) for name in names}
        who = make(table, random, stats=", ".join(f"{name} {value}" for name, value in stats.items()))
        for copy in copies(table, who):
            assert read_typed(copy, names) == StatsReading(stats, doubts=[]), copy
