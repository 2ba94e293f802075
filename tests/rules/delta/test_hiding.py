import pytest

from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.checks import starting
from rules.delta.gear import carrying
from rules.delta.magic import casting
from rules.delta.sheets import corrections
from rules.delta.views.boards import board_view
from tests.rules.table import ANN, BOB, GM, facts


@pytest.fixture(autouse=True)
def spy(party):
    party.play(GM, cast.add_npc, "Spy", skills="Magic 2", hidden=True, direction="North")


def test_ap_on_a_direction_pass_to_the_first_to_come_out_of_it(party):
    party.play(GM, cast.add_npc, "Wolf", hidden=True, direction="north")
    party.attend(ANN, north=3)
    party.play(GM, starting.contest, "Ada", "Spy")
    party.play(GM, cast.reveal, "Wolf")
    assert party.board("Ada") == {"Spy": 3}


@pytest.mark.parametrize(
    ("rule", "args"),
    [
        (health.adjust, ("Spy", -20)),
        (health.rest, ("Spy",)),
        (carrying.give, ("Spy", "Knife")),
        (corrections.correct, ("Spy", "hp", "3")),
        (attending.attend, ("Ada", 2, "Spy")),
        (attending.startle, ("A creak", "Spy")),
        (scenes.add_targets, ("Spy", "South")),
        (cast.edit, ("Spy", "Mole", None, "Magic 9")),
    ],
)
def test_nothing_done_to_a_hidden_npc_reaches_a_player(party, rule, args):
    before = party.look(ANN, board_view)
    events = party.play(GM, rule, *args)
    assert events and not any(party.game.viewer(ANN).hears(event) for event in events)
    assert party.look(ANN, board_view) == before


@pytest.mark.parametrize(
    ("person", "rule", "options"),
    [
        (GM, starting.check, {"character": "Ada", "task": "Look", "difficulty": "6", "focus": "Spy (hidden)"}),
        (GM, attending.startle, {"event": "spy (hidden)"}),
        (BOB, casting.cast, {"spell": "Fire", "target": "Spy (hidden)"}),
        (BOB, casting.cast, {"spell": "Fire", "target": "Nobody (hidden 2)"}),
    ],
)
def test_a_hidden_name_is_never_made_a_target_whether_or_not_it_exists(party, person, rule, options):
    with pytest.raises(Refusal, match="Nobody can attend to a hidden"):
        party.play(person, rule, **options)


@pytest.mark.parametrize("focus", ["Spy (hidden)", "spy"])
def test_a_secret_check_to_notice_the_hidden_uses_the_ap_on_their_direction(party, focus):
    party.attend(ANN, north=2)
    events = party.play(GM, starting.check, "Ada", "Notice", "4", focus, secret=True, skill="Explorer")
    assert facts(events, "secret_check")[0]["band"] == "narrow"
