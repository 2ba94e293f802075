"""A pack's draws: what follows one, and who may know it."""

import pytest
from pydantic_core import from_json

from rules.campaign import erasure
from rules.campaign.characters import cast
from rules.core.saved.pack import pack_from
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.packs.playing import draws, prep
from rules.packs.reading.loading import BadPack
from rules.packs.saving.writing import start_writing
from tests.rules.packs.samples import MANOR, PackTable, adventure, narrated, prepared, read
from tests.rules.table import ANN, GM


def with_drawn(*values):
    table = prepared(MANOR, "Ada")
    for value in values:
        table.play(GM, draws.change, value)
    return table


def drawn_at(table):
    return table.game.viewer(None).table.drawn


def npcs_at(table):
    return sorted(who.role for who in table.state.characters.values() if who.npc)


@pytest.mark.parametrize(("chance", "values"), [(min, ["Cook", "dry"]), (max, ["Vicar", "wet"])])
def test_one_value_of_each_draw_is_drawn_by_chance_as_the_pack_is_loaded(chance, values):
    table = PackTable(MANOR)
    table.chance = chance
    table.play(GM, prep.load, "pack", table.pack)
    assert [each.value for each in table.game.look(GM, draws.draws_view)] == values


@pytest.mark.parametrize(
    ("values", "text", "present"),
    [
        (["Cook", "dry"], "A cold hall.", ["Maid"]),
        (["Cook", "wet"], "Rain drums on the skylight.", ["Maid"]),
        (["Vicar", "wet"], "Rain drums on the skylight.", ["Dog", "Dog", "Maid"]),
    ],
)
def test_a_scenes_text_and_its_cast_each_follow_their_own_draw(values, text, present):
    table = with_drawn(*values)
    assert narrated(table.play(GM, prep.start_scene, "The hall")) == [text]
    assert npcs_at(table) == present


@pytest.mark.parametrize(
    ("culprit", "text", "clues"),
    [
        ("Cook", "A print.", ["It is floury."]),
        ("Butler", "A gloved print.", ["It smells of polish."]),
        ("Vicar", "A print.", []),
    ],
)
def test_an_outcome_and_its_clue_follow_a_draw_and_keep_the_keys_that_it_does_not_give(culprit, text, clues):
    table = with_drawn(culprit)
    table.play(GM, prep.start_scene, "The hall")
    assert narrated(table.play(GM, prep.rule_on, "Dust the rail", "success")) == [text]
    assert [clue.text.text for clue in table.state.story.clues] == clues


@pytest.mark.parametrize(("culprit", "event"), [("Cook", "A door shuts."), ("Butler", "A tray rattles.")])
def test_a_meanwhile_follows_a_draw(culprit, event):
    table = with_drawn(culprit)
    table.play(GM, prep.start_scene, "The hall")
    table.play(ANN, attending.attend, "the stair", 3)
    table.play(GM, prep.begin, "Dust the rail")
    told = table.play(ANN, bidding.bid, 4, "Searching")
    assert [each.event.event.text for each in told if each.kind == "noticed"] == [event]


@pytest.mark.parametrize(("weather", "foes"), [("dry", ["Dog", "Maid"]), ("wet", ["Maid"])])
def test_a_fights_foes_follow_a_draw(weather, foes):
    table = with_drawn("Cook", weather)
    table.play(GM, prep.start_scene, "The hall")
    table.play(GM, prep.begin, "Force the door")
    assert npcs_at(table) == foes


def test_a_condition_takes_any_of_one_draws_values_and_a_way_leads_where_the_draw_says():
    seen = {}
    for seed in range(12):
        table = adventure(MANOR, "Ada", seed=seed)
        ways = table.offered()[1]
        table.vote(GM, "Accuse the cook")
        seen[drawn_at(table)[0]] = (ways, table.state.story.ending)
    assert seen == {
        "Cook": (["Accuse the cook", "Go below stairs"], "good"),
        "Butler": (["Accuse the cook", "Go below stairs"], "bad"),
        "Vicar": (["Accuse the cook"], "bad"),
    }


def test_undo_never_draws_again_and_never_takes_back_the_gms_change():
    table = with_drawn("Cook", "dry")
    table.play(GM, prep.start_scene, "The hall")
    table.play(GM, draws.change, "Vicar")
    table.undo(GM)
    assert table.state.story.at is None
    assert drawn_at(table) == ["Vicar", "dry"]


def test_a_change_of_draw_changes_nothing_in_play_and_tells_nobody():
    table = with_drawn("Cook")
    table.play(GM, prep.start_scene, "The hall")
    table.play(GM, prep.rule_on, "Dust the rail", "success")
    before = table.game.snapshot
    assert table.play(GM, draws.change, "Butler") == []
    assert table.game.snapshot == before


def test_no_player_nor_an_adventures_host_can_see_or_change_a_draw():
    for table, person in ((with_drawn(), ANN), (adventure(MANOR, "Ada"), GM)):
        with pytest.raises(Refusal, match="Only the GM"):
            table.game.look(person, draws.draws_view)
        with pytest.raises(Refusal, match="Only the GM"):
            table.play(person, draws.change, "Cook")


def test_a_pack_that_is_loaded_again_keeps_what_was_drawn_and_draws_only_what_is_new():
    table = with_drawn("Vicar", "wet")
    table.chance = min
    table.play(GM, prep.load, "pack", table.pack)
    mended = read(MANOR + '[[draw]]\nname = "hour"\nvalues = ["nine", "ten"]')
    table.play(GM, prep.load, "mended", mended, confirmed=True)
    assert drawn_at(table) == ["Vicar", "wet", "nine"]


def test_what_was_drawn_is_erased_with_the_pack():
    table = with_drawn("Vicar")
    assert b"Vicar" in table.game.seating
    table.play(GM, erasure.erase)
    assert b"Vicar" not in table.game.seating


def test_a_stored_or_saved_pack_has_every_value_whichever_was_drawn():
    pack = read(MANOR)
    stored = pack_from(from_json(pack.model_dump_json(exclude_unset=True)))
    files = {with_drawn(value).game.look(GM, start_writing).written().text for value in ("Cook", "Vicar")}
    [saved] = map(read, files)
    for values in (["Cook", "dry"], ["Butler", "dry"], ["Vicar", "wet"]):
        assert stored.as_drawn(values).model_dump() == pack.as_drawn(values).model_dump()
        assert saved.as_drawn(values).model_dump()["scene"] == pack.as_drawn(values).model_dump()["scene"]


def test_an_npcs_new_name_is_carried_through_every_value():
    table = with_drawn("Cook", "dry")
    table.play(GM, prep.start_scene, "The hall")
    table.play(GM, cast.edit, "Maid", "Nanny")
    saved = read(table.game.look(GM, start_writing).written().text)
    hall = saved.as_drawn(["Vicar", "wet"]).scenes["The hall"]
    assert [each.npc for each in hall.cast] == ["Nanny", "Dog"]
    assert [each.npc for each in hall.fight[0].foes] == ["Nanny"]
    assert saved.as_drawn(["Butler"]).scenes["The hall"].test[0].success.reveal == ["Nanny"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("if_drawn.Cook.to", "if_drawn.Cok.to", "no value of a draw called “Cok”. Did you mean “Cook”?"),
        ('drawn = ["Cook", "Butler"]', 'drawn = "culprit"', "no value of a draw called “culprit”"),
        ('["dry", "wet"]', '["dry", "wet", "cook"]', "The value “cook” is used already"),
        ('name = "weather"', 'name = "culprit"', "The name “culprit” is used already"),
        ('if_drawn.Cook.to = "Right"', 'if_drawn.Cook.to = "Rihgt"', "no scene called “Rihgt”"),
        ('if_drawn.Cook.to = "Right"', 'if_drawn.Cook.name = "Run"', "A draw cannot change “name”"),
        ('if_drawn.wet.foes = "Maid"', 'if_drawn.wet.foes = "Cat"', "no NPC called “Cat”"),
        ("if_drawn.wet.text", "if_drawn.wet.txt", "Use “text”"),
        ("if_drawn.wet.text", "if_drawn.wet.if_drawn.Cook.text", "cannot be inside another"),
        ("if_drawn.Vicar.success.clues = []", 'if_drawn.Vicar.difficulty = "lots"', "if_drawn > Vicar > difficulty"),
        ("if_drawn.Vicar.success.clues = []", 'if_drawn.Vicar.success.gear = "Rake"', "The shop has no “Rake”"),
        ("if_drawn.Butler.event", "if_drawn.Butler.target", "not in this scene's watch or cast"),
    ],
)
def test_a_mistake_in_a_draw_is_told_once_at_its_line(right, wrong, said):
    with pytest.raises(BadPack) as refused:
        read(MANOR.replace(right, wrong))
    [mistake] = refused.value.mistakes
    assert said in mistake
    assert mistake.startswith(f"Line {MANOR[: MANOR.index(right)].count(chr(10)) + 1},")


def test_a_mistake_that_only_one_value_brings_about_elsewhere_names_that_value():
    with pytest.raises(BadPack, match="meanwhile > target: With “Butler”, “wet” drawn: “the stair” is not in"):
        read(MANOR.replace("if_drawn.wet.text", "if_drawn.wet.watch"))


def test_a_pack_whose_only_ending_follows_a_draw_is_an_adventure():
    table = adventure(
        """title = "Toss"
        game = "escalation"
        draw = [{ name = "Coin", values = ["heads", "tails"] }]
        pc = [{ name = "Ada", sheet = "STR +1" }]
        [[scene]]
        name = "It lands"
        if_drawn = { heads = { ending = "good" }, tails = { ending = "bad" } }
        """,
        "Ada",
    )
    assert table.state.story.ending == {"heads": "good", "tails": "bad"}[drawn_at(table)[0]]
