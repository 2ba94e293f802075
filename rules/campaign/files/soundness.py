"""Whether an imported game could have come from play, so that no edited file can wedge a table."""

from collections.abc import Iterator

from rules.campaign.scenes import MAX_SCENES
from rules.core.play.gm import gm_of
from rules.core.play.naming import MAX_NPCS, MAX_PCS
from rules.core.play.system import AnySystem
from rules.core.saved.events import EVERYONE
from rules.core.saved.seats import MAX_SEATS, Table
from rules.core.saved.state import Figure, State
from rules.core.saved.story import StoryTurn
from rules.core.saved.story_events import Prompted, TurnGiven
from rules.core.words.text import NAME_LIMIT, fold
from rules.packs.playing import prompts, votes


def is_sound(system: AnySystem, state: State[Figure], table: Table) -> bool:
    if not all(_seats(table)) or not all(_scenes(state, table)):
        return False
    scenes = map(state.turned_to, state.scenes)
    return all(all(_play(scene, table)) and system.is_sound(scene) for scene in scenes)


def _scenes(state: State[Figure], table: Table) -> Iterator[bool]:
    yield state.room == EVERYONE
    yield len(state.scenes) <= MAX_SCENES
    yield all(room < EVERYONE and room in table.rooms for room in state.elsewhere)
    yield gm_of(table).leads or not state.elsewhere
    people = state.everyone()
    yield len(people) <= MAX_PCS + MAX_NPCS
    yield len({who.id for who in people}) == len(people)
    cards = state.all_cards()
    yield len({card.id for card in cards}) == len(cards)
    yield all(card.told for card in cards)
    for room in state.elsewhere:
        yield all(card.room == room for card in state.turned_to(room).cards())
    yield not any(card.room in state.elsewhere for card in state.cards())


def _seats(table: Table) -> Iterator[bool]:
    seats = table.seats.values()
    persons = [seat.person for seat in seats if seat.person is not None]
    yield list(table.seats) == [seat.id for seat in seats]
    yield all(0 < number < 10**9 for number in table.seats)
    yield len(seats) <= MAX_SEATS
    yield 0 <= table.last_id < 10**9
    yield len(set(persons)) == len(persons)
    yield all(0 < person < 2**63 for person in persons)
    yield gm_of(table).is_seated_soundly()


def _play(state: State[Figure], table: Table) -> Iterator[bool]:
    people = state.characters
    cards = state.cards()
    yield 1 <= state.session < 2**30
    yield len({fold(who.name) for who in people.values()}) == len(people)
    for id, who in people.items():
        yield id == who.id
        yield 0 < id <= table.last_id or 10**9 <= id < 10**11
        if who.npc:
            yield 0 < len(who.group) <= NAME_LIMIT
        else:
            yield who.owner in table.seats and table.seats[who.owner].person is not None
            yield not who.hidden
    for id, npc in state.offstage.items():
        yield id == npc.id and id not in people
        yield npc.npc and 0 < len(npc.group) <= NAME_LIMIT
    yield all(0 < card.id <= table.last_id for card in cards)
    prompt = state.story.prompt
    for card in cards:
        yield (card is prompt) == any(record.type is Prompted for record in card.told[:1])
        yield isinstance(card, StoryTurn) == any(record.type is TurnGiven for record in card.told[:1])
    yield all(turn.stage == "open" and turn.characters for turn in state.story.turns)
    if prompt and prompt.purpose == "choose":
        offered = votes.options(prompts.opening(prompt))
        yield all(0 <= option < len(offered) for option in prompt.votes.values())
