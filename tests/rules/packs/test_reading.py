import pytest

from rules import SYSTEMS
from rules.packs.reading.loading import MAX_PACK_BYTES, BadPack, is_sound
from tests.rules.packs.samples import BELFRY, VAULT, read


def mistakes(text):
    with pytest.raises(BadPack) as refused:
        read(text)
    return refused.value.mistakes


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def test_windows_line_ends_read_the_same():
    assert read(BELFRY.replace("\n", "\r\n")) == read(BELFRY)


def test_mistakes_come_together_each_with_its_place_and_a_suggestion():
    text = BELFRY.replace('to = "Caught"', 'to = "Cuaght"').replace('focus = "the stair"', 'focus = "the stairs"')
    assert mistakes(text) == [
        f"Line {line_of(text, 'the stairs')}, scene 1 > test 2 > focus: “the stairs” is not in this scene's watch or "
        "cast. Did you mean “the stair”?",
        f"Line {line_of(text, 'Cuaght')}, scene 1 > way 1 > to: There is no scene called “Cuaght”. "
        "Did you mean “Caught”?",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BELFRY.replace("difficulty = 8", "dificulty = 8"), "Use “difficulty”"),
        (BELFRY.replace("Searching 4,", "Searching 9,"), "too high"),
        (BELFRY.replace("hp = -99", "hero_points = 1"), "no meaning in the Delta-System"),
        (BELFRY.replace('name = "Too late"', 'name = "caught"'), "used already"),
        (VAULT.replace("hero-points = 2", "hero-points = 99"), "from 0 to 20"),
        (VAULT.replace('skills = "WIS"', 'skills = "Luck"'), "not a stat here"),
        (VAULT.replace('title = "The Vault"', ""), "title: This is missing."),
        (VAULT.replace('"The Vault"', "The Vault"), "Text goes in quotes"),
        (VAULT.replace('to = "Poor"', ""), "to: This is missing."),
        ("format = 2\n" + VAULT, "newer Diceless"),
        ("a." * 5000 + "b = 1", "full stops"),
        ("a = " + "[" * 5000, "never closed"),
        ("#" * (MAX_PACK_BYTES + 1), "256 KB"),
    ],
    ids=range(13),
)
def test_a_mistake_is_named(text, said):
    assert said in "\n".join(mistakes(text))


def test_a_name_that_a_game_would_tidy_is_a_mistake_and_an_accent_is_the_same_however_it_is_saved():
    with pytest.raises(BadPack, match="single spaces"):
        read(VAULT.replace("Watchman", "Night  watchman"))
    assert read(VAULT.replace("Rich", "Cafe\u0301")) == read(VAULT.replace("Rich", "Caf\xe9"))


def test_a_house_rule_can_be_a_number_or_a_switch():
    pack = read('title = "T"\ngame = "delta"\nsettings = { hp = 1, deadline = 0, ammunition = false }')
    assert pack.house_rules() == {"hp": "1", "deadline": "0", "ammunition": "False"}


def test_mistakes_of_shape_and_of_meaning_come_together_and_none_is_told_twice():
    text = VAULT.replace("gain =", "gian =").replace('opponent = "Watchman"', "opponent = true")
    text = text.replace('ending = "good"', 'ending = "happy"\nmusic = "loud"').replace('to = "Poor"', 'to = "Pour"')
    places = [mistake.partition(":")[0].rpartition(" ")[2] for mistake in mistakes(text)]
    assert places == ["gian", "opponent", "to", "ending", "music"]


def test_an_imported_pack_may_break_todays_creation_rules_but_its_names_must_lead_somewhere():
    stored = read(BELFRY).model_dump_json(exclude_unset=True).encode()
    delta = SYSTEMS.by_key["delta"]
    assert is_sound(stored.replace(b"Searching 4", b"Searching 9"), delta)
    assert not is_sound(stored.replace(b'"to":"Caught"', b'"to":"Nowhere"'), delta)
