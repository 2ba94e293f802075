"""Splitting the party between scenes, and bringing it together again. Each character is in one scene."""

from rules.campaign.scenes import MAX_SCENES
from rules.campaign.seats import rooms
from rules.core.play import naming
from rules.core.play.access import Who, move_by
from rules.core.play.finding import Finder
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.saved.events import EVERYONE, is_private
from rules.core.saved.state import Figure, names_of
from rules.core.saved.story_events import Arrived, Departed
from rules.core.words.matching import loose, pick
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold
from rules.packs.playing import prep, scenes
from rules.story import stage

MOST_OFFERED = 20
"""PCs, as the answers to who is in a scene."""


@move_by(Who.GM)
def start_scene(move: TableMove, name: str | None, watch: str | None = None, who: str | None = None) -> None:
    """Start a scene where the GM is, with the characters there and those in `who`.

    If it has no name, or that of the scene under way there, they join that one.
    """
    move.in_session()
    people = _named(move, who) if who else _asked_for(move, name)
    if not people:
        if not name:
            raise Refusal("Give the scene a name. Or, to bring characters into this one, say who.")
        prep.start_scene(move, name, watch)
        return
    if _is_in_a_free_thread(move):
        _open(move, name, people)
    travellers = [each for each in people if each.id not in move.characters]
    if name and not _is_called(move, name):
        _depart(move, travellers)
        _check_room_is_free(move)
        _make_way(move)
        _place(move, travellers)
        prep.start_scene(move, name, watch)
    else:
        if not travellers:
            raise Refusal("They are in this scene already. To start another here, give it a new name.")
        _depart(move, travellers)
        _place(move, travellers)
        if watch:
            system_of(move).staging.name_targets(move, watch)
    _tell_arrival(move, travellers)


@move_by(Who.GM)
def start_prepared_scene(move: TableMove, name: str) -> None:
    """Start one of the pack's scenes, as `start_scene` does. A name that the pack lacks is refused."""
    start_scene(move, pick(name, scenes.loaded(move).scenes.items(), "prepared scene").name)


@move_by(Who.GM)
def end_scene(move: TableMove, day_ends: bool = False) -> None:
    """End the scene. If it is not the table's own, its PCs go back there, and its NPCs offstage."""
    prep.end_scene(move, day_ends)
    if move.scene == EVERYONE:
        return
    pcs = [who for who in move.characters.values() if not who.npc]
    _send_npcs_off(move)
    move.state.close_scene()
    move.room = EVERYONE
    _place(move, pcs)
    _tell_arrival(move, pcs)


# Who goes, and where


def _is_in_a_free_thread(move: TableMove) -> bool:
    """Whether the GM writes from a place that could have a scene of its own, and has none."""
    assert move.person
    place = move.person.private_place or move.person.open_place
    return place is not None and move.scene == EVERYONE and move.table.room_of(place) not in move.state.scenes


def _is_called(move: TableMove, name: str) -> bool:
    current = move.state.scene_name
    return current is not None and loose(name) == loose(current.text)


def _named(move: TableMove, who: str) -> list[Figure]:
    """The characters of any scene whom a list means. An NPC's name is its own only within its scene."""
    by_name = {fold(each.name): each for each in sorted(move.state.everyone(), key=lambda each: not each.npc)}
    offstage = list(move.state.offstage.values())
    people = Finder(list(by_name.values()), move.table, offstage, with_those_away=True).several(who)
    for npc in (each for each in people if each.npc):
        homes = [cast for cast in move.state.casts().values() if any(_are_alike(npc, each) for each in cast.values())]
        if len(homes) > 1:
            raise Refusal(f"More than one scene has someone called {npc.name}. Rename one first, with /npc edit.")
    return people


def _are_alike(one: Figure, other: Figure) -> bool:
    return fold(one.name) == fold(other.name)


def _asked_for(move: TableMove, name: str | None) -> list[Figure]:
    """Ask who is in a scene that is started in a thread, if it matters. With nobody, it is the table's own."""
    party = move.party()
    if not name or not party or not _is_in_a_free_thread(move):
        return []
    private = is_private(move.room)
    if not private and (len(party) < 2 or move.state.scene_name is None):
        return []
    choices = [Meaning(who.id, f"Only {who.name}", [who]) for who in party[:MOST_OFFERED]]
    if private and len(party) > 1:
        choices.append(Meaning("party", "Everyone, in private", party))
    choices.append(Meaning("table", "The whole table", []))
    question = (
        "Who is in this scene? Those who come here leave the others where they are. "
        "If it is the whole table's, it ends the table's scene, and everyone sees it. To take several, use who."
    )
    people = ask("who-goes", question, choices, about=name)
    if not people:
        move.room = EVERYONE
    return people


def _open(move: TableMove, name: str | None, people: list[Figure]) -> None:
    """Open an empty scene in the GM's thread, and go on with the move there."""
    assert move.person
    if not name:
        raise Refusal("This thread has no scene to join. Give a name to start one.")
    if all(who.npc for who in people):
        raise Refusal("A scene of its own needs a player's character. Name one in who.")
    if len(move.state.scenes) >= MAX_SCENES:
        raise Refusal(f"The party can be split between {MAX_SCENES} scenes. End one first, with /scene end.")
    if move.person.open_place:
        move.room = move.table.room_at(move.person.open_place, private=False)
    move.state.turn_to(move.room)


def _check_room_is_free(move: TableMove) -> None:
    """Refuse a scene in a thread that still holds a card of the table's own scene."""
    if move.scene != EVERYONE and any(card.room == move.scene for card in move.state.turned_to(EVERYONE).cards()):
        raise Refusal(
            "Someone who stays behind has a test in this thread that is not over. "
            "Take them along, or start the scene in another thread."
        )


# Leaving


def _depart(move: TableMove, travellers: list[Figure]) -> None:
    """Take characters out of their scenes. One in a thread closes when its last PC has gone."""
    ids = {who.id for who in travellers}
    for scene, cast in move.state.casts().items():
        leaving = [who for who in cast.values() if who.id in ids]
        if not leaving:
            continue
        with move.in_scene(scene):
            _leave(move, leaving)
            if scene != EVERYONE and all(who.npc for who in move.characters.values()):
                prep.end_scene(move)
                _send_npcs_off(move)
                move.state.close_scene()


def _leave(move: TableMove, people: list[Figure]) -> None:
    running = move.state.story.running
    if running and any(who.id in running.people for who in people):
        prep.let_verdict_stand(move)
    for batch in stage.told_apart(people):
        move.mention(batch[0], Departed(names=names_of(batch)))
    system_of(move).leave_scene(move, people)
    for who in people:
        del move.characters[who.id]
        if not who.npc:
            seat = move.table.seats[who.owner]
            seat.notices = [record for record in seat.notices if not record.type.passing]


def _send_npcs_off(move: TableMove) -> None:
    stage.send_off(move, [who for who in move.characters.values() if who.npc])


# Arriving


def _make_way(move: TableMove) -> None:
    """End the scene under way before newcomers are in it, so that they pay nothing for it."""
    if not system_of(move).scene_has_begun(move.state):
        return
    if any(card.stage != "done" for card in move.state.cards()):
        move.confirm("A new scene ends this one, and any test or fight with it.")
    prep.end_scene(move)


def _place(move: TableMove, people: list[Figure]) -> None:
    for who in people:
        naming.bring_in(move, who)
        if not who.npc:
            rooms.enter(move.table.seats[who.owner], move.scene)


def _tell_arrival(move: TableMove, people: list[Figure]) -> None:
    for batch in stage.told_apart(people):
        players = sorted({who.owner for who in batch if not who.npc})
        move.mention(batch[0], Arrived(names=names_of(batch), players=players))
