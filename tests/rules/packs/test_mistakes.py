"""Each kind of mistake in a pack is read as it was meant, or told at its line with an example that mends it."""

import random
import re

import pytest
import tomli
import tomli_w

from rules import SYSTEMS
from rules.campaign.characters import cast
from rules.core.saved.parts import every_part
from rules.packs import library
from rules.packs.reading import routes
from rules.packs.reading.checking import advice
from rules.packs.reading.loading import BadPack, review
from tests.rules.packs.samples import BELFRY, VAULT, prepared, read
from tests.rules.table import ANN, GM

JARGON = re.compile("Input should|instance of|dictionary|valid |column|String should|TOML|pydantic")


def changed(old, new):
    """Whichever sample has the old text, with the new in its place."""
    pack = BELFRY if old in BELFRY else VAULT
    assert old in pack
    return pack, pack.replace(old, new, 1)


def mistakes(text):
    with pytest.raises(BadPack) as refused:
        read(text)
    assert not JARGON.search(str(refused.value.mistakes))
    return refused.value.mistakes


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def told_line(mistake):
    return int(re.match(r"Line (\d+)", mistake)[1])


def example_in(mistake):
    return mistake.partition(", as in: ")[2]


def reviewed(text):
    return review(text, SYSTEMS.by_key)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('{ remember = "Hymn 47", hold = 3 }', '{\n  remember = "Hymn 47", # a remark\n  hold = 3,\n}'),
        ('"Cold stone."', "“Cold stone.”"),
        ('"Cold stone."', '"Cold stone.”'),
        ('"Cold stone."', "„Cold stone.“"),
        ('"Cold stone."', "‘Cold stone.’"),
        ('"Cold stone."', "«Cold stone.»"),
        ('"Cold stone."', "“““\nCold stone.”””"),
        ('{ text = "Only dust.", hp = -99 }', "{ text = “Only dust.”, hp = −99 }"),
        ('"The sun is up.", go = "Too late"', '"The sun is up.”, go = "Too late"'),
        ('["DEX", "INT"]', "[“DEX”, “INT”]"),
        ('["DEX", "INT"]', '"DEX, INT"'),
        ('name = "The nave"', 'name\xa0=\u202f"The\xa0nave"'),
        ('name = "The nave"', 'Name = "The nave"'),
        ('name = "The nave"', 'name ＝ "The nave"'),
        ('name = "The nave"', "ｎａｍｅ＝＂The nave＂\u3000＃ a remark"),
        ('["DEX", "INT"]', "［“DEX”，“INT”］"),
        ('{ text = "Only dust.", hp = -99 }', '｛text＝"Only dust."，hp＝－９９｝'),
        ("[[scene.way]]", "［［scene．way］］"),
        ('game = "delta"', 'game = "Delta"'),
        ('game = "delta"', 'Game = "The Delta-System"'),
        ('kind = "notice"', 'kind = "Notice"'),
        ("repeat = true", "repeat = True"),
        ("per_player = 1", "per-player = 1"),
        ("per_player = 1", "per player = 1"),
        ('foes = "Ringer"', 'foes = { npc = "Ringer", count = 1 }'),
        ('to = "Caught"', 'to = ["Caught"]'),
        ("[[npc]]", "[npc]"),
        ("[[scene.way]]", "[scene.way]"),
        ("[[scene]]", "[[Scene]]"),
        ("escalation = -1", "Escalation = -1"),
    ],
)
def test_what_can_mean_only_one_thing_is_read_so(old, new):
    clean, typed = changed(old, new)
    assert read(typed) == read(clean)


def test_a_pack_typed_on_a_phone_and_copied_from_a_chat_reads_the_same():
    curly = re.sub(r'"([^"]*)"', r"“\1”", BELFRY)
    assert read(f"```toml{curly}```\n".replace("\n", "\r")) == read(BELFRY)


@pytest.mark.parametrize("quotes", ['""', "“”", "＂＂"])
def test_full_width_marks_in_a_text_stay_as_they_were_typed(quotes):
    text = "冷たい石，［鐘］＝＃１．"
    typed = BELFRY.replace('text = "Cold stone."', f"text＝{quotes[0]}{text}{quotes[1]}")
    assert read(typed).scene[0].text == text


@pytest.mark.parametrize("text", ["Cold stone.\n\nA bell.", "He says “Go”, and “Now.”\nThen he’s gone. # Really"])
@pytest.mark.parametrize("quotes", ['""', "“”"])
def test_a_text_keeps_its_line_breaks_and_inner_quotes_and_later_lines_keep_their_numbers(text, quotes):
    typed = BELFRY.replace('"Cold stone."', quotes[0] + text + quotes[1])
    assert read(typed).scene[0].text == text
    [mistake] = mistakes(typed.replace('to = "Caught"', 'to = "Cuaght"'))
    assert told_line(mistake) == line_of(typed, 'to = "Caught"')


@pytest.mark.parametrize(
    ("old", "new", "example"),
    [
        ('name = "The nave"', "name = The nave", 'name = "The nave"'),
        ('name = "The nave"', 'name = "The nave', 'name = "The nave"'),
        ('name = "The nave"', 'name: "The nave"', 'name = "The nave"'),
        ('name = "The nave"', 'name："The nave"', 'name = "The nave"'),
        ('name = "The nave"', "name: The nave", 'name = "The nave"'),
        ('name = "The nave"', 'name "The nave"', 'name = "The nave"'),
        ('name = "The nave"', 'title = "The nave"', 'name = "The nave"'),
        ('name = "The nave"', 'name = "The  nave"', 'name = "The nave"'),
        ('text = "Cold stone."', 'text = "A "cold" stone."', r'text = "A \"cold\" stone."'),
        ('text = "Cold stone."', r'text = "Cold\wet."', r'text = "Cold\\wet."'),
        ('text = "Cold stone."', 'text = "Cold stone".', 'text = "Cold stone"'),
        ('text = "Cold stone."', "text = Bob's stone", 'text = "Bob\'s stone"'),
        ('text = "Cold stone."', "text =", 'text = "Some text"'),
        ('text = "Cold stone."', 'text = ""', 'text = "Some text"'),
        ('text = "Cold stone."', 'text = ["Cold", "stone"]', 'text = "Cold"'),
        ('text = "Cold stone."', f'text = "{"x" * 2001}"', f'text = "{"x" * 40}…"'),
        ('text = "Cold stone."', "// my first scene", "# // my first scene"),
        ('skills = ["DEX", "INT"]', 'skills = "DEX", "INT"', 'skills = ["DEX", "INT"]'),
        ('skills = ["DEX", "INT"]', 'skills = "Dexterity"', 'skills = "DEX"'),
        ("[[scene.fight]]", "[[scene.fight", "[[scene.fight]]"),
        ("[[scene.fight]]", "[[scene.fights]]", "[[scene.fight]]"),
        ('[[scene.way]]\nname = "Sing"', '[[way]]\nname = "Sing"', "[[scene.way]]"),
        ('failure = { text = "Only dust.", hp = -99 }', 'failure = "Only dust."', 'failure = { text = "Only dust." }'),
        ('success = { reveal = "Ringer" }', 'success = { tick = "Dawn" }', "tick = { Dawn = 1 }"),
        ('success = { reveal = "Ringer" }', 'success = { tick = ["Dawn +2"] }', "tick = { Dawn = 2 }"),
        ('success = { reveal = "Ringer" }', 'success = { clocks = "Dawn" }', "tick = { Dawn = 1 }"),
        ('success = { reveal = "Ringer" }', 'success = { to = "Caught" }', 'go = "Caught"'),
        ('success = { reveal = "Ringer" }', 'success = { reveal = "Ringer, Ringer" }', 'reveal = ["Ringer", "Ringer"]'),
        ('success = { reveal = "Ringer" }', 'reveal = "Ringer"', 'success = { reveal = "Ringer" }'),
        ('success = { gain = "The diamond" }', 'success = { items = "The diamond" }', 'gain = "The diamond"'),
        ('when = { remembered = "Hymn 47" }', 'when = { clocks = "Dawn" }', 'full = "Dawn"'),
        ('when = { remembered = "Hymn 47" }', 'when = "rope"', 'when = { clues = "rope" }'),
        ('foes = "Ringer"', 'foes = "2 Ringers"', 'foes = [{ npc = "Ringer", count = 2 }]'),
        ('foes = "Ringer"', 'foes = "Ringer x2"', 'foes = [{ npc = "Ringer", count = 2 }]'),
        ('foes = "Ringer"', "foes = { Ringer = 2 }", 'foes = [{ npc = "Ringer", count = 2 }]'),
        ('failure = { go = "Too late" }', 'failure = "Too late"', 'failure = { go = "Too late" }'),
        ('failure = { go = "Too late" }', 'failure = { goto = "Too late" }', 'go = "Too late"'),
        ('failure = { go = "Too late" }', 'failure = { then = "Too late" }', 'go = "Too late"'),
        ('when = { remembered = "Hymn 47" }', 'when = { items = "rope" }', 'clues = "rope"'),
        ('foes = "Ringer"', 'foes = "Ringer, Ringer"', 'foes = ["Ringer", "Ringer"]'),
        ("segments = 2", "segments = 40", "segments = 12"),
        ("segments = 2", 'segments = "four"', "segments = 2"),
        ("segments = 2", "segments = 2.5", "segments = 2"),
        ("repeat = true", 'repeat = "always"', "repeat = true"),
        ('ending = "good"', 'ending = "god"', 'ending = "good"'),
        ('game = "delta"', 'game = "D&D"', 'game = "delta"'),
        ('game = "escalation"', 'game = "D&D"', 'game = "escalation"'),
        ('kind = "threat"', 'kind = "contest"', 'kind = "threat"'),
        ('kind = "notice"', 'kind = "threat"\nopponent = "Ringer"', 'kind = "contest"'),
        ('name = "Go home"', 'name = "sing"', 'name = "sing 2"'),
        ('sheet = "Porter 2 > Lifting 4, Brawling 4"', 'sheet = ""', 'sheet = "Sailor 2 > Navigation 4"'),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_told_once_at_its_line_and_its_example_mends_it(old, new, example):
    _, typed = changed(old, new)
    [mistake] = mistakes(typed)
    assert example_in(mistake) == example
    assert told_line(mistake) == line_of(changed(old, "@")[1], "@")
    wrong = new.partition("\n")[0]
    if not example.startswith(wrong.partition(" ")[0]) and "{" in wrong:
        example = f"{wrong.partition('{')[0]}{{ {example} }}"
    assert read(changed(old, new.replace(wrong, example))[1])


@pytest.mark.parametrize(
    ("old", "new", "example"),
    [
        ('failure = { go = "Too late" }', 'fail = { go = "Too late" }', 'failure = { go = "Too late" }'),
        ('failure = { go = "Too late" }', 'lose = { go = "Too late" }', 'failure = { go = "Too late" }'),
        ('when = { remembered = "Hymn 47" }', 'needs = { visited = "Caught" }', 'when = { visited = "Caught" }'),
        ("[[npc]]", '[[item]]\nname = "Lamp"\n[[npc]]', 'gain = "Lamp"'),
        ("per_player = 1", "per_player = 0,5", "per_player = 0.5"),
        ('"Cold stone."', '"A "cold".\nStone."', r'text = "A \"cold\".\nStone."'),
        ('"Cold stone."', '"Stone.\nA "cold" one."', r'text = "Stone.\nA \"cold\" one."'),
    ],
)
def test_the_example_for_a_guess_at_the_format_is_what_was_meant(old, new, example):
    assert [example_in(each) for each in mistakes(changed(old, new)[1])] == [example]


def test_a_misspelt_name_under_a_misspelt_key_is_told_in_the_same_round():
    key, name = mistakes(BELFRY.replace('to = "Caught"', 'go = "Cuaght"'))
    assert "Use “to”" in key and "Did you mean “Caught”?" in name


DRAWN = """title = "T"
game = "delta"
draw = [{ name = "thief", values = "cook, maid" }]
[[clue]]
name = "print"
text = "Flour."
"""


def test_a_draws_values_in_one_text_are_several():
    assert read(DRAWN).draw[0].values == ["cook", "maid"]


def test_a_lone_text_for_a_drawn_value_is_shown_under_a_key_that_a_draw_can_change():
    [mistake] = mistakes(DRAWN + 'if_drawn.maid = "Polish."')
    assert read(DRAWN + example_in(mistake)).clue[0].if_drawn["maid"].text == "Polish."


@pytest.mark.parametrize(("game", "sheet"), [("delta", "Sailor 2"), ("escalation", "STR +2")])
def test_a_sheet_with_something_left_out_is_advised_of_and_plays_with_no_question(game, sheet):
    sheet = f'sheet = "{sheet}\\nGear: rope"'
    text = f"""title = "T"
game = "{game}"
pc = [{{ name = "Ace", {sheet} }}]
npc = [{{ name = "Rat", {sheet} }}]
scene = [{{ name = "Hall", cast = "Rat" }}]"""
    assert [line.partition(": ")[2] for line in reviewed(text).advice] == ["Left out: “Gear: rope”."] * 2
    table = prepared(text)
    table.play(ANN, cast.create, template="Ace")
    table.play(GM, cast.add_npc, "Rat", template="Rat")
    assert table["Ace"].owner and table["Rat"].npc


def test_mistakes_of_every_kind_come_together_in_the_order_of_their_lines():
    slips = {
        'game = "delta"': 'game = "Dleta"',
        'name = "rope"': "name = rope",
        "segments = 2": "segments = 1",
        'notes = "The ringer did it."': 'notes = "The ringer did it.',
        "hold = 3 }": "hold = 3",
        "difficulty = 8": 'skills = "Lifting"',
        'reveal = "Ringer" }': 'reveal = "Wringer" }',
        'failure = { go = "Too late" }': 'failure = "Too late"',
        'name = "Too late"': 'name = "Too late"\n[[scene]]\nname = "Caught" # again',
    }
    text = BELFRY
    for old, new in slips.items():
        text = text.replace(old, new)
    marks = ["Dleta", "= rope", "segments", "notes", "hold", 'skills = "Searching"', "Wringer", 'failure = "', "again"]
    assert [told_line(each) for each in mistakes(text)] == [line_of(text, mark) for mark in marks]


def test_a_line_is_found_within_a_list_over_several_lines_and_after_a_text_that_looks_like_keys():
    text = """title = "T"
game = "delta"
[[scene]]
name = "A"
notes = '''
[[scene]]
way = 1
'''
way = [
  { name = "On", to = "A" },
  { name = "Off",
    "to" = "B" },
]
"""
    assert [told_line(each) for each in mistakes(text)] == [12]


def test_a_key_of_the_whole_pack_under_a_heading_is_sent_to_the_top():
    [mistake] = mistakes(VAULT.replace("settings = { hero-points = 2 }", "") + "settings = { hero-points = 2 }")
    assert "at the top of the file" in mistake


def test_a_list_that_is_too_long_is_told_at_its_first_entry_too_many():
    text = VAULT + "".join(f'[[clock]]\nname = "C{number}"\nsegments = 4\n' for number in range(11))
    [mistake] = mistakes(text)
    assert told_line(mistake) == line_of(text, "C10") - 1
    assert "There can be 10 of these, and there are 11" in mistake


def keys_within(table):
    for key, value in table.items():
        yield table, key
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, dict):
                yield from keys_within(each)


def fits_some_part(example):
    """Whether an example is a heading of the format, or a key with a value that some part takes."""
    [(key, value)] = tomli.loads(example).items()
    for part in every_part():
        if key in part.model_fields:
            try:
                part.__pydantic_validator__.validate_assignment(part.model_construct(), key, value)
            except (ValueError, TypeError):
                continue
            return True
    return False


def test_whatever_is_put_wherever_every_example_fits_the_format():
    for part in every_part():
        part.model_rebuild()
    values = ["x", "", 0, 99999, 1.5, True, [], ["a", "b"], [[1]], {}, {"a": 1}, [{"a": "b"}, 2], "contest", "gun"]
    chance = random.Random(1)
    examples = set()
    for _ in range(250):
        data = tomli.loads(chance.choice([BELFRY + '[[shop]]\nname = "Cane"\nkind = "thing"', VAULT]))
        table, key = chance.choice(list(keys_within(data)))
        value = table.pop(key)
        table[chance.choice([key, key, key, key + "s", "items", "kind"])] = chance.choice([*values, value])
        try:
            read(tomli_w.dumps(data))
        except BadPack as bad:
            assert not JARGON.search(str(bad.mistakes))
            examples.update(example_in(each) for each in bad.mistakes if ", as in: " in each)
    assert len(examples) > 30
    assert [each for each in examples if not each.startswith("[") and not fits_some_part(each)] == []


def test_whatever_character_is_lost_or_added_the_mistake_is_told_with_an_example_that_parses():
    chance = random.Random(2)
    examples = set()
    for _ in range(250):
        at = chance.randrange(len(BELFRY))
        try:
            read(BELFRY[:at] + chance.choice(["", *"\"'“”[]{}=,.\n\\#"]) + BELFRY[at + chance.randrange(2) :])
        except BadPack as bad:
            assert all(each.startswith("Line ") and not JARGON.search(each) for each in bad.mistakes)
            examples.update(map(example_in, bad.mistakes))
    assert len(examples) > 30
    for example in examples:
        tomli.loads(example)


# What loads, and would play wrongly


def test_skills_with_commas_between_are_several_skills():
    pack = read(BELFRY.replace('skills = "Searching"', 'skills = "Searching, Lifting"'))
    assert pack.scene[0].test[0].skills == ["Searching", "Lifting"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('skills = "Searching"', 'skills = "Forensics"', "No PC in the pack has the skill “Forensics”."),
        ('skills = "Searching"', 'skills = ["Lifting", "Serching"]', "Did you mean “Searching”?"),
        ('skills = "Searching"', 'skills = "Searching or Lifting"', 'skills = ["Searching", "Lifting"]'),
        ('"WIS +3"', '"WIS 16 (+3)"', "Left out: “16”."),
        ('reveal = "Ringer"', 'gain = "rope, lamp"', 'gain = ["rope", "lamp"]'),
    ],
)
def test_what_is_likely_unmeant_loads_with_advice_at_its_line(old, new, said):
    _, text = changed(old, new)
    [line] = reviewed(text).advice
    assert said in line
    assert told_line(line) == line_of(text, new)


LOCKED = """title = "Locked"
game = "escalation"
clue = [{ name = "key", text = "A key." }]
clock = [{ name = "Dawn", segments = 2 }]
[[scene]]
name = "Hall"
deed = [DEEDS]
[[scene.way]]
name = "Win"
to = "Won"
when = { WHEN }
[[scene.way]]
name = "Lose"
to = "Lost"
[[scene]]
name = "Won"
ending = "good"
[[scene]]
name = "Lost"
ending = "bad"
"""


def locked(when, deed):
    return LOCKED.replace("WHEN", when).replace("DEEDS", f'{{ name = "Try", {deed} }}')


@pytest.mark.parametrize(
    ("when", "never", "sometime"),
    [
        ('clues = "key"', 'outcome.text = "Dust."', 'outcome.clues = "key"'),
        ('clues = "key"', 'outcome.clues = "key", when.clues = "key"', 'outcome.clues = "key", unless.clues = "key"'),
        ('clues = "key"', 'outcome.clues = "key", opens = "then"', 'outcome.clues = "key", opens = "at once"'),
        ('items = "gem"', 'outcome.gain = "gem", when.visited = "Won"', 'outcome.gain = "gem", when.visited = "Hall"'),
        ('full = "Dawn"', "outcome.tick.Dawn = 1", "outcome.tick.Dawn = 1, repeat = true"),
        ('full = "Dawn"', "outcome.tick.Dawn = -2", "outcome.tick.Dawn = 2"),
    ],
)
def test_an_ending_behind_a_condition_that_cannot_hold_is_found(when, never, sometime):
    assert reviewed(locked(when, sometime)).traps == []
    *_, way, ending = reviewed(locked(when, never)).traps
    assert way.startswith("Line 11, scene 1 > way 1 > when") and "can never be played" in way
    assert ending.startswith("Line 15, scene 2: No way that can be taken leads to this ending")


def test_a_gms_prep_is_only_advised_of_a_clue_that_nothing_gives():
    found = reviewed(re.sub("ending = .*", "", locked('clues = "key"', 'outcome.text = "Dust."')))
    assert found.traps == []
    assert [example_in(line) for line in found.advice] == ['clues = "key"']


def test_an_unreachable_scene_and_a_dead_end_are_found():
    unreachable, dead_end = reviewed(VAULT.replace('to = "Poor"', 'to = "Rich"').replace('ending = "bad"', "")).traps
    assert "scene 3: No way that can be taken leads to this scene" in unreachable
    assert "scene 3: This scene is a dead end" in dead_end


def test_a_circle_is_found_and_its_example_ends_it_and_trying_again_is_no_circle():
    [circle] = reviewed(locked('done = "Try"', 'outcome.then = "Try"')).circles
    assert circle.startswith("Line 7, scene 1 > deed 1")
    assert reviewed(locked('done = "Try"', f'outcome.then = "Try", {example_in(circle)}')).circles == []
    again = VAULT.replace("cost = {", 'failure = { then = "Pick the lock" }\ncost = {')
    assert reviewed(again).circles == []
    assert reviewed(again.replace("success = {", 'success = { then = "Pick the lock",')).circles


def crowded(each):
    npcs = ", ".join(f'{{ name = "N{number}" }}' for number in range(6))
    present = ", ".join(f'{{ npc = "N{number}", {each} }}' for number in range(6))
    return f'title = "T"\ngame = "escalation"\nnpc = [{npcs}]\n[[scene]]\nname = "Square"\ncast = [{present}]'


def test_a_scene_with_more_npcs_than_a_game_holds_is_refused_or_advised_if_only_a_large_party_brings_them():
    assert "needs 120 NPCs, and a game holds 100" in mistakes(crowded("count = 20"))[0]
    assert "With a party of 5" in reviewed(crowded("count = 4, per_player = 4")).advice[0]
    assert reviewed(crowded("count = 16")).advice == []


@pytest.mark.parametrize("game", SYSTEMS.by_key)
def test_nothing_is_found_in_a_pack_that_ships(game):
    for pack in library.built_in(game):
        assert [*routes.traps(pack), *routes.circles(pack), *advice(pack, SYSTEMS.by_key[game])] == []


@pytest.mark.parametrize(
    ("game", "sheet"), [("delta", "A 2 > B 4 > C 6 > D 8 > E 10"), ("escalation", "STR +3, DEX +3, INT +3")]
)
def test_no_cap_of_a_new_game_refuses_a_packs_character(game, sheet):
    table = prepared(f'title = "T"\ngame = "{game}"\npc = [{{ name = "Ace", sheet = "{sheet}" }}]')
    settings = table.state.settings
    assert settings.level_cap == 6 if game == "delta" else settings.stat_points == 5
    table.play(ANN, cast.create, template="Ace")
    assert table["Ace"].owner
