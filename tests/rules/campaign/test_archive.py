"""Characters and games as files."""

import json
from io import StringIO

import pytest

from rules import SYSTEMS
from rules.campaign import approvals, lifetime, sessions, views
from rules.campaign.approvals import Newcomer
from rules.campaign.files import archive, character_files
from rules.core.play.sheets import NeedsGM
from rules.core.saved.format import FORMAT
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.delta.fights import plans
from rules.delta.gear import carrying
from rules.delta.sheets import growth
from rules.delta.views.tests import bid_view
from rules.story import whispers
from tests.rules.campaign import files
from tests.rules.campaign.kept import KeptTable
from tests.rules.campaign.tables import delta, escalation, mid_contest
from tests.rules.delta.fights.arena import Arena
from tests.rules.table import ANN, BOB, CAT, GM, facts


def file_of(table, person=ANN, character=None):
    return table.look(person, character_files.export_character, character).text


def edited(text, path, value):
    """A file with one value changed, at a path such as "sheet.hp"."""
    data = part = json.loads(text)
    *steps, last = path.split(".")
    for step in steps:
        part = part[int(step) if isinstance(part, list) else step]
    part[last] = value
    return json.dumps(data)


def forged(path, value):
    """A game's file with one value changed, and a checksum to match."""
    text = edited(files.export_game(mid_contest().game, []), path, value)
    return files.signed(json.loads(text))


def imported(text, system="delta", name=None):
    table = KeptTable(system)
    table.play(CAT, character_files.import_character, text, name)
    return table


def moved(table, importer=GM):
    other = KeptTable(table.state.system)
    other.game, _ = files.import_game(files.export_game(table.game, table.entries), importer)
    return other


def test_a_hero_goes_to_another_table_unchanged():
    text = file_of(escalation())
    assert file_of(imported(text, "escalation"), CAT) == text


def test_a_delta_character_goes_to_another_table_with_gear_and_cash_unchanged():
    table = delta()
    table.play(ANN, carrying.buy, "Bowgun")
    table.play(ANN, carrying.buy, "Arrows")
    table.play(ANN, carrying.buy, "Drug", "Climbing", 2)
    table.play(ANN, carrying.pack, "Sextant")
    table.play(ANN, carrying.give, "Bram", cash="0.25")
    assert file_of(imported(file_of(table)), CAT) == file_of(table)


def test_a_characters_file_never_holds_their_board():
    table = delta()
    before = file_of(table, BOB, "Ada")
    table.play(ANN, attending.remember, "The code is 1234")
    assert file_of(table, BOB, "Ada") == before


def test_only_the_gm_exports_an_npc():
    with pytest.raises(Refusal, match="Only the GM"):
        file_of(delta(), ANN, "Guard")


def test_a_file_saved_by_an_editor_with_a_bom_and_crlf_imports_under_a_new_name():
    table = imported("\ufeff" + file_of(delta()).replace("\n", "\r\n"), name="さくら")
    assert table["さくら"].sheet == delta()["Ada"].sheet


def test_a_plain_outline_imports_too():
    table = imported("\ufeffSailor ２\r\n\t• Climbing: 4\r\n\r\n", name="Ada")
    assert [(s.name, s.level, s.parents) for s in table["Ada"].sheet.skills] == [
        ("Sailor", 2, []),
        ("Climbing", 4, ["Sailor"]),
    ]


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("sheet.cash", "11", "11 C"),
        ("sheet.max_hp", 21, "21 HP"),
        ("sheet.advances", 1, "advances"),
        ("sheet.skills.1.level", 5, "too high for depth"),
        ("sheet.items", [{"name": {"text": "Sword", "by": 0}, "kind": "weapon", "power": 9}], "not as the shop"),
    ],
)
def test_a_character_beyond_the_creation_rules_needs_the_gm_to_accept_it(path, value, why):
    table, text = KeptTable("delta"), edited(file_of(delta()), path, value)
    with pytest.raises(NeedsGM, match=why):
        table.play(CAT, character_files.import_character, text)
    with pytest.raises(Refusal, match="Only the GM"):
        table.play(CAT, approvals.grant, 1, Newcomer(text, None, (CAT.id, CAT.name), why))
    table.play(GM, approvals.grant, 1, Newcomer(text, None, (CAT.id, CAT.name), why))
    assert table.look(CAT, views.character_view).player == "Cat"


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("format", FORMAT + 1, "newer Diceless"),
        ("system", "escalation", "is for Escalation"),
        ("diceless", "game", "/game import"),
        ("sheet", None, "no sheet"),
        ("sheet.hp", 21, "maximum HP"),
        ("sheet.hp", -(10**15), "cannot be below"),
        ("sheet.cash", "NaN", "sheet.cash"),
        ("sheet.wings", 2, "sheet.wings"),
        ("sheet.skills.0.level", 11, "“Sailor”.level"),
        ("sheet.skills.0.parents", ["Climbing"], "own ancestor"),
        ("sheet.skills.0.parents", ["Nothing"], "on the sheet"),
        ("sheet.skills", [{"name": f"S{n}", "level": 1} for n in range(201)], "at most 200"),
        ("name", "everyone", "meaning of its own"),
    ],
)
def test_not_even_the_gm_can_import_a_damaged_character(path, value, why):
    with pytest.raises(Refusal, match=why):
        KeptTable("delta").play(GM, character_files.import_character, edited(file_of(delta()), path, value))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{\n"name": }', "Line 2"),
        ("{}", "not a Diceless character"),
        ('{"a":' * 5000, "nested too deeply|not valid JSON"),  # Python 3.14 reads on to the end.
        ('{"a": ' + "9" * 5000 + "}", "too long a number"),
        ("{" + " " * character_files.MAX_CHARACTER_BYTES, "256 KB"),
        ('{"diceless": "character", "name": "\\ud800"}', "changed or damaged"),
        ('{"diceless": "character", "name": "\ud800"}', "changed or damaged"),
    ],
    ids=["broken", "foreign", "deep", "huge number", "too big", "escaped surrogate", "raw surrogate"],
)
def test_a_file_that_is_no_export_is_refused_with_the_cause(text, why):
    with pytest.raises(Refusal, match=why):
        imported(text)


def test_a_hero_with_a_stat_that_the_table_lacks_or_out_of_range_is_refused():
    for stats, why in (({"Luck": 1}, "not a stat here"), ({"STR": 4}, "from -1 to")):
        with pytest.raises(Refusal, match=why):
            imported(edited(file_of(escalation()), "stats", stats), "escalation")


def test_a_full_export_is_the_gms_alone_tells_the_table_and_makes_their_seal_final():
    table = mid_contest()
    with pytest.raises(Refusal, match="Only the GM"):
        table.play(ANN, archive.announce_export)
    assert table.play(GM, archive.announce_export)[0].public
    with pytest.raises(Refusal, match="final"):
        table.play(GM, bidding.bid, 1)


def test_ending_the_game_to_export_it_does_not_let_the_gm_seal_against_known_bids():
    table = Arena().foe().start()
    table.play(ANN, plans.submit, "attack")
    table.play(GM, lifetime.end)
    table.play(GM, archive.announce_export)
    table.play(GM, lifetime.resume)
    assert [each.answered for each in table.card.awaited] == [False, False]


def test_a_game_moves_in_the_middle_of_a_round_and_plays_on_just_as_it_would_have():
    table = Arena("Sword", dice="1d6").foe().foe("Spy", hidden=True).start()
    table.play(ANN, plans.submit, "attack")
    other = moved(table)
    assert other.game.snapshot == table.game.snapshot
    assert other.play(GM, plans.submit, "attack") == table.play(GM, plans.submit, "attack")


def test_the_log_comes_along_with_its_audiences():
    table = delta()
    table.play(GM, whispers.tell, "Ada", "He is lying")
    assert files.import_game(files.export_game(table.game, table.entries), GM)[1] == table.entries


def test_whoever_imports_a_game_is_a_gm_of_it_and_players_keep_their_seats():
    table = mid_contest()
    table.play(GM, lifetime.end)
    other = moved(table, CAT)
    assert other.look(None, views.table_view).gms == ["Gwen", "Cat"]
    assert other.look(ANN, bid_view).name == "Ada"


def test_a_game_file_may_be_indented_but_not_edited():
    text = files.export_game(delta().game, [])
    assert files.import_game(json.dumps(json.loads(text), indent=4), GM)[0].snapshot == delta().game.snapshot
    with pytest.raises(Refusal, match="since it was exported"):
        files.import_game(edited(text, "state.session", 2), GM)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("state.characters.1.owner", 7),
        ("state.characters.1.name", "bram"),
        ("state.characters.1.hidden", True),
        ("state.characters.1.board.on", {"luck": 16}),
        ("state.characters.1.fighter", {"team": "party"}),
        ("state.tests.4.sides.0.character", 99),
        ("state.tests.4.stage", "done"),
        ("table.last_id", 0),
        ("table.seats.2.person", 1),
    ],
)
def test_a_game_that_play_could_not_have_produced_is_refused_whatever_its_checksum(path, value):
    with pytest.raises(Refusal, match="do not agree"):
        files.import_game(forged(path, value), GM)


def test_a_game_with_attention_on_something_that_is_no_target_is_refused_by_its_place():
    with pytest.raises(Refusal, match=r"board\.on\.cat.*not a target's key"):
        files.import_game(forged("state.characters.1.board.on", {"cat": 1}), GM)


def test_a_state_past_the_limit_is_refused_before_the_rest_is_read():
    text = StringIO('{"diceless": "game", "state": "' + "?" * 2 * archive.MAX_STATE)
    with pytest.raises(Refusal, match="larger than any game"):
        archive.Reader(SYSTEMS, text.read).head()
    assert text.tell() < 1.01 * archive.MAX_STATE


def test_a_save_from_a_newer_version_is_refused():
    game = delta().game
    with pytest.raises(Refusal, match="newer Diceless"):
        SYSTEMS.open_game(FORMAT + 1, game.snapshot, game.seating, chance=min)


def test_a_grown_character_is_offered_to_the_gm_in_the_open():
    table = delta()
    table.play(GM, sessions.end)
    table.play(ANN, growth.grow, "Brawling")
    other = KeptTable("delta")
    with pytest.raises(NeedsGM) as reasons:
        other.play(ANN, character_files.import_character, file_of(table))
    other.play(ANN, approvals.introduce, 7, Newcomer(file_of(table), None, (ANN.id, ANN.name), str(reasons.value)))
    assert "earlier sessions" in facts(other.log(GM), "offered")[0]["reasons"]["text"]
