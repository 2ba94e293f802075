"""Every declared move and view refuses every kind of seat that may not use it."""

import pkgutil
from functools import cache
from importlib import import_module

import pytest

import rules
from rules import Person, Refusal
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.play.access import DeclaredMove, DeclaredView, Who, view_for
from rules.packs import library
from rules.packs.playing import adventures
from rules.story import clocks
from rules.story.views import clocks_view
from tests.rules.table import ANN, BOB, CAT, GM, Table

MANAGER = Person(5, "Morgan", manager=True)
WATCHER = Person(6, "Wyn")

SEATS = {
    "a GM": (False, GM),
    "an adventure's host": (True, GM),
    "an adventure's player": (True, BOB),
    "the character's player": (False, ANN),
    "another player": (False, BOB),
    "a player who has left": (False, CAT),
    "a server's manager": (False, MANAGER),
    "a watcher": (False, WATCHER),
    "nobody": (False, None),
}
"""Whether each sits in an adventure, and who it is."""

ADMITTED = {
    Who.GM: {"a GM"},
    Who.HOST: {"a GM", "an adventure's host"},
    Who.MANAGER: {"a GM", "an adventure's host", "a server's manager"},
    Who.PLAYER: {"a GM", "the character's player"},
    Who.SEATED: {"a GM", "an adventure's host", "an adventure's player", "the character's player", "another player"},
    Who.ANYONE: set(SEATS),
    Who.CLOCK: {"nobody"},
}


def everything_declared():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(rules.__path__, "rules.")]
    found = (each for module in modules for each in vars(module).values())
    return {
        f"{each.__module__}.{each.__name__}": each for each in found if isinstance(each, DeclaredMove | DeclaredView)
    }


DECLARED = everything_declared()


@cache
def game(system, adventure):
    """Ann plays Ada."""
    table = Table(system)
    if adventure:
        pack = library.built_in(system)[0]
        table.play(GM, adventures.open_adventure, "pack", pack)
    for person, name in ((ANN, "Ada"), (BOB, "Bo"), (CAT, "Cy")):
        template = next(each.name for each in table.game.viewer(None).templates())
        table.play(person, cast.create, name, template=template)
    table.play(CAT, seating.leave)
    return table.game


class Admitted(Exception):
    pass


def admits(declared, seat, monkeypatch):
    """Whether the function itself is reached."""

    def reached(*args, **options):
        raise Admitted

    monkeypatch.setattr(declared, "_function", reached)
    adventure, person = SEATS[seat]
    played = game("escalation" if "escalation" in declared.__module__ else "delta", adventure)
    use = played.play if isinstance(declared, DeclaredMove) else played.look
    with pytest.raises((Admitted, Refusal)) as stopped:
        use(person, declared, **({"character": "Ada"} if declared.who is Who.PLAYER else {}))
    return stopped.type is Admitted


@pytest.mark.parametrize("name", DECLARED)
def test_it_is_open_to_those_that_it_names_and_to_no_other_seat(name, monkeypatch):
    for system in rules.SYSTEMS.by_key:
        for adventure in (False, True):
            game(system, adventure)  # Before any of the moves that set it up is replaced.
    declared = DECLARED[name]
    assert {seat for seat in SEATS if admits(declared, seat, monkeypatch)} == ADMITTED[declared.who]


def test_both_games_and_every_kind_of_access_are_among_them():
    assert {each.who for each in DECLARED.values()} == set(Who)
    assert {name.split(".")[1] for name in DECLARED} >= {"campaign", "delta", "escalation"}


def test_a_player_can_neither_remove_a_hidden_clock_nor_learn_of_it_by_trying():
    table = Table("delta")
    table.play(ANN, cast.create, template="Wren")
    table.play(GM, clocks.add, "Doom", 4, hidden=True)
    for name in ("Doom", "No such clock"):
        with pytest.raises(Refusal, match=r"^Only the GM can do that\.$"):
            table.play(ANN, clocks.remove, name)
    assert [clock.name for clock in table.look(GM, clocks_view)] == ["Doom"]


def test_a_move_for_a_characters_player_must_take_the_character():
    with pytest.raises(ValueError, match="character"):
        view_for(Who.PLAYER)(lambda viewer, who: None)
