"""Playing a pack's scenes, and their deeds, tests and fights. These moves are made from the GM's seat."""

from rules.core.play.move import Happening, TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import GM
from rules.core.saved.pack import PROSE_LIMIT, Beat, Deed, Pack, PackFight, PackTest, Scene, is_a_win
from rules.core.saved.state import Figure
from rules.core.saved.story import FinishedBeat, Running, Verdict
from rules.core.saved.story_events import ForTheGM, LetStand
from rules.core.words.refusals import Refusal
from rules.packs.playing import casting, outcomes
from rules.story import telling


def loaded(viewer: TableViewer) -> Pack:
    if viewer.pack is None:
        raise Refusal("This game has no pack. The GM can bring one in with /pack load.")
    return viewer.pack


def current(viewer: TableViewer) -> Scene | None:
    at = viewer.state.story.at
    if at is None or viewer.pack is None:
        return None
    return viewer.pack.scenes.get(at)


def running_beat(viewer: TableViewer) -> Beat | None:
    """The test or fight that is being played."""
    scene = current(viewer)
    running = viewer.state.story.running
    return scene.beat(running.beat) if scene and running else None


def is_cornered(viewer: TableViewer) -> bool:
    """Whether the party is in a fight that cannot be fled, since neither the pack nor a GM would say what follows."""
    if viewer.gm.gives_rulings:
        return False
    beat = running_beat(viewer)
    return isinstance(beat, PackFight) and beat.fled is None


def check_can_flee(viewer: TableViewer) -> None:
    if is_cornered(viewer):
        raise Refusal("There is nowhere to run from this fight. Choose something else.")


def enter(move: TableMove, scene: Scene) -> None:
    pack = loaded(move)
    story = move.state.story
    staging = system_of(move).staging
    staging.start_scene(move, scene.name, scene)
    telling.leave_prepared_scene(move)
    story.at = scene.name
    story.kept_votes = {}
    move.happenings.append(Happening(scene.name))
    if scene.ending and not move.gm.leads:
        outcomes.spend_full_clocks(move)  # One that was waiting is too late to undo an ending.
    casting.clear_stage(move, pack, scene.cast)
    if scene.name in story.visited:
        outcomes.read_out(move, scene.again or scene.text, move.party())
    else:
        story.visited.append(scene.name)
        outcomes.read_out(move, scene.text, move.party())
    if not move.gm.leads and not scene.ending:
        staging.rally(move)
    if move.gm.leads and scene.notes:
        move.whisper([GM], ForTheGM(text=move.prose(scene.notes, "The notes", PROSE_LIMIT)))
    for presence in scene.cast:
        casting.summon(move, presence)
    for name in scene.clocks:
        outcomes.clock(move, pack, name)


def able_party(viewer: TableViewer) -> list[Figure]:
    return [who for who in viewer.party() if who.can_act]


def taking_part(viewer: TableViewer, beat: Beat, offered: list[Figure]) -> list[Figure]:
    """The PCs who take part in a beat. Where a test needs one and it is not said who, the best at it steps up."""
    able = able_party(viewer)
    if beat.takes_everyone:
        return able
    people = [who for who in offered if who in able] or able
    if isinstance(beat, PackTest) and beat.kind != "threat" and people:
        return [max(people, key=lambda who: system_of(viewer).staging.aptitude(who, beat))]
    return people


def begin(move: TableMove, beat: Beat, offered: list[Figure]) -> None:
    people = taking_part(move, beat, offered)
    running = Running(beat=beat.name, people=[who.id for who in people], room=move.room)
    move.state.story.running = running
    staging = system_of(move).staging
    outcomes.read_out(move, beat.text, people)
    if isinstance(beat, Deed):
        running.verdict = Verdict(grade="success", people=running.people)
    elif not people:
        running.verdict = Verdict(grade="failure", people=[])
    elif isinstance(beat, PackTest) and beat.opponent:
        staging.open(move, beat, running, casting.reveal(move, beat.opponent)[0])
    else:
        staging.open(move, beat, running, None)


def verdict(move: TableMove, beat: Beat, running: Running) -> Verdict | None:
    """A beat's verdict, or None while it is being played. One that is not final may change with the next move."""
    if running.verdict and running.verdict.final:
        return running.verdict
    return system_of(move).staging.verdict(move, beat, running)


def stop(move: TableMove, beat: Beat, running: Running) -> None:
    """End a test or a fight that is being played, so that nobody is left answering it."""
    system_of(move).staging.stop(move, beat, running)
    if isinstance(beat, PackTest) and running.verdict and not running.verdict.final:
        move.whisper([running.room], LetStand())
    move.state.story.running = None


def conclude(move: TableMove, scene: Scene, beat: Beat, verdict: Verdict) -> None:
    """Play what follows from a verdict, in the room where its test was opened."""
    story = move.state.story
    room = move.room
    if story.running:
        room = story.running.room
        stop(move, beat, story.running)
    move.happenings.append(Happening(scene.name, beat.name, verdict.grade))
    latest = FinishedBeat(scene=scene.name, beat=beat.name, passed=is_a_win(verdict.grade), grade=verdict.grade)
    if latest in story.played:
        story.played.remove(latest)
    story.played.append(latest)
    people = [move.characters[id] for id in verdict.people if id in move.characters]
    with move.within(room):
        for outcome in beat.following(verdict.grade):
            outcomes.play(move, loaded(move), outcome, people)
