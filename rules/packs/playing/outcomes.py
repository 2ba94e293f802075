"""Playing out what follows from a deed, a test, a fight or a full clock."""

from rules.core.play.move import Strike, TableMove
from rules.core.play.system import system_of
from rules.core.saved.events import GM, events_of
from rules.core.saved.pack import PROSE_LIMIT, Outcome, Pack
from rules.core.saved.state import Figure, names_of
from rules.core.saved.story import MAX_CLOCKS, ROOM_FOR_PACKS, Clock, Cue
from rules.core.saved.story_events import Cued, HandoutGiven, Narrated
from rules.core.words.text import fold
from rules.packs.playing import casting
from rules.story import clocks, holdings, stage


def read_out(move: TableMove, text: str | None, people: list[Figure]) -> None:
    if text:
        who = names_of(people) if "{who}" in text else None
        move.announce(Narrated(text=move.prose(text, "A narration", PROSE_LIMIT), picture=None, who=who))


def clock(move: TableMove, pack: Pack, name: str) -> Clock:
    """One of the pack's clocks, which is started if need be."""
    if running := clocks.called(move, name):
        return running
    prepared = next(each for each in pack.clock if each.name == name)
    return clocks.start(move, name, prepared.segments, prepared.hidden, most=ROOM_FOR_PACKS * MAX_CLOCKS)


def _was_just_shown(move: TableMove, title: str) -> bool:
    return any(fold(given.title.text) == fold(title) for given in events_of(move.records, HandoutGiven))


def _hand_over(move: TableMove, pack: Pack, outcome: Outcome) -> None:
    for name in outcome.clues:
        text = next(clue.text for clue in pack.clue if clue.name == name)
        holdings.find_clue(move, move.prose(text, "A clue", PROSE_LIMIT), [move.room], name)
    for title in outcome.handouts:
        if not _was_just_shown(move, title):
            holdings.show_handout(move, title)
    for item in outcome.gain:
        holdings.gain(move, item)
    for item in outcome.lose:
        holdings.lose(move, item)


def _cue(move: TableMove, cue: Cue) -> None:
    """Tell a GM who leads what the pack suggests next. Otherwise leave it for `directing.play_next_cue`."""
    if move.gm.leads:
        move.whisper([GM], Cued(name=move.words(cue.name, "A name")))
    else:
        move.state.story.cues.append(cue)


def play(move: TableMove, pack: Pack, outcome: Outcome, people: list[Figure]) -> None:
    read_out(move, outcome.text, people)
    _hand_over(move, pack, outcome)
    for npc in outcome.reveal:
        casting.reveal(move, npc)
    for npc in outcome.dismiss:
        stage.send_off(move, casting.on_stage(move, npc))
    system_of(move).staging.befall(move, outcome, people)
    for name, change in outcome.tick.items():
        clocks.advance(move, clock(move, pack, name), change)
    if outcome.then:
        _cue(move, Cue(kind="beat", name=outcome.then, people=[who.id for who in people]))
    if outcome.go:
        _cue(move, Cue(kind="scene", name=outcome.go))


def strike(move: TableMove) -> bool:
    """Play the outcome of one clock that is full, as the scene has it, and say whether there was one."""
    due = [each for each in move.state.story.clocks if each.full and not each.has_struck]
    if not due or move.pack is None:
        return False
    scene = move.pack.scenes.get(move.state.story.at or "")
    waiting = {fold(name) for name in scene.clocks_wait} if scene else set()
    full = next((each for each in due if fold(each.name.text) not in waiting), None)
    if full is None:
        return False
    full.has_struck = True
    prepared = next((each for each in move.pack.clock if fold(each.name) == fold(full.name.text)), None)
    if prepared is None:
        return True
    if scene and prepared.name in scene.if_full:
        move.strikes.append(Strike(prepared.name, scene.name))
        _interrupt(move, move.pack, scene.if_full[prepared.name])
    elif prepared.full:
        move.strikes.append(Strike(prepared.name, None))
        _interrupt(move, move.pack, prepared.full)
    return True


def _interrupt(move: TableMove, pack: Pack, outcome: Outcome) -> None:
    if outcome.go or outcome.then:
        move.state.story.cues = []  # Time has run out for whatever was to come next.
    play(move, pack, outcome, move.party())


def spend_full_clocks(move: TableMove) -> None:
    """See that nothing comes of the clocks that are full."""
    for each in move.state.story.clocks:
        each.has_struck |= each.full
