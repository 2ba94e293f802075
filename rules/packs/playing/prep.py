"""A GM's use of a pack. They can always depart from it."""

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.system import set_house_rule, system_of
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.events import GM
from rules.core.saved.pack import Beat, Grade, Pack, Scene
from rules.core.saved.story import Verdict
from rules.core.saved.story_events import PackLoaded, PackRemoved
from rules.core.words.matching import existing, pick
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY
from rules.packs import library
from rules.packs.playing import draws, mending, prompts, scenes
from rules.story import telling

NO_SCENE = "No prepared scene is being played. Start one with /scene start."
UNSAVED = "Whatever was written in it with /scene prepare is lost, unless you first use /pack save."


def put_away(move: TableMove) -> None:
    for _ in move.each_scene():
        prompts.close(move)
        telling.leave_prepared_scene(move)
    move.table.pack = None
    move.table.drawn = []
    move.table.pack_by = NOBODY
    move.table.pack_untold = False


def forget_other_packs(move: TableMove) -> None:
    """Drop other packs' progress, for an erasure: it outlives a pack, and is kept by names that are not `Words`."""
    story = move.state.story
    prepared = move.pack.scenes if move.pack else {}
    beats = {(scene.name, beat.name) for scene in prepared.values() for beat in scene.beats}
    clues = {clue.name for clue in move.pack.clue} if move.pack else set()
    stray_test = story.running is not None and (story.at, story.running.beat) not in beats
    if stray_test or (story.at is not None and story.at not in prepared):
        prompts.close(move)
        telling.leave_prepared_scene(move)
    move.state.revision = None
    story.visited = [name for name in story.visited if name in prepared]
    story.played = [each for each in story.played if (each.scene, each.beat) in beats]
    for clue in story.clues:
        if clue.name not in clues:
            clue.name = None


@move_by(Who.GM)
def load(move: TableMove, name: str, pack: Pack) -> None:
    """Load a pack, which the host keeps under `name`. Like the seats, it is outside the snapshots: undo leaves it.

    A mended pack keeps what was drawn. Where it changes what is in play, undo takes that back.
    """
    if pack.game != move.system.key:
        raise Refusal(f"That pack is for {pack.game.title()}, and this table plays {move.system.name}.")
    is_loaded = move.table.pack == name
    earlier = None if is_loaded else move.pack
    if earlier:
        move.confirm(f"This takes the place of the pack “{earlier.title}”. {UNSAVED}")
    if is_loaded and move.table.pack_by not in (NOBODY, move.seated().id):
        move.table.also_brought[move.table.pack_by] = name
    move.table.pack = name
    move.table.pack_untold = False
    move.table.pack_by = NOBODY if pack in library.built_in(pack.game) else move.seated().id
    move.packs = lambda name: pack
    move.announce(PackLoaded(title=move.words(pack.title, "A title")))
    if earlier and not mending.is_a_version_of(pack, earlier):
        earlier = None
    draws.make(move, kept=move.table.drawn if earlier or is_loaded else [])
    move.housekeeping = not mending.follow(move, earlier, scenes.loaded(move))


@view_for(Who.GM)
def house_rules_to_adopt(viewer: TableViewer) -> dict[str, str]:
    settings = viewer.state.settings
    options = settings.options()
    wanted = scenes.loaded(viewer).house_rules()
    return {
        name: value
        for name, value in wanted.items()
        if options[name].show(options[name].read(value)) != settings.shown(name)
    }


@move_by(Who.GM)
def adopt_house_rules(move: TableMove) -> None:
    """Adopt the pack's house rules. It is a move apart from loading, so that it can be undone."""
    for name, value in house_rules_to_adopt(move).items():
        set_house_rule(move, name, value)


@move_by(Who.GM)
def remove(move: TableMove) -> None:
    """Remove the game's pack. What it has brought into play stays."""
    title = scenes.loaded(move).title
    move.confirm(f"This removes the pack “{title}”. Whatever is already in play stays. {UNSAVED}")
    move.housekeeping = True
    if move.table.pack_untold:
        move.whisper([GM], PackRemoved())
    else:
        move.announce(PackRemoved())
    put_away(move)


def let_verdict_stand(move: TableMove) -> None:
    """Play the outcome of a failure that was waiting on luck, or of a fight that only needed ending."""
    scene = scenes.current(move)
    running = move.state.story.running
    beat = scenes.running_beat(move)
    prompts.close(move)
    if scene and beat and running and running.verdict:
        with move.quoting_the_pack():
            scenes.conclude(move, scene, beat, running.verdict)


@move_by(Who.GM)
def start_scene(move: TableMove, name: str, watch: str | None = None) -> None:
    """Start the prepared scene of this name, if there is one, or else one of the GM's own making."""
    move.in_session()
    prepared = move.pack.scenes if move.pack else {}
    scene = existing(name, prepared.items(), "scene")
    let_verdict_stand(move)
    if scene:
        with move.quoting_the_pack():
            scenes.enter(move, scene)
    else:
        telling.start_scene(move, name)
    if watch:
        system_of(move).staging.name_targets(move, watch)


@move_by(Who.GM)
def end_scene(move: TableMove, day_ends: bool = False) -> None:
    move.in_session()
    let_verdict_stand(move)
    telling.end_scene(move, day_ends)


def beat_called(viewer: TableViewer, name: str) -> tuple[Scene, Beat]:
    scene = scenes.current(viewer)
    if scene is None:
        raise Refusal(NO_SCENE)
    return scene, pick(name, ((beat.name, beat) for beat in scene.beats), "prepared test or fight")


def _finish_running(move: TableMove, scene: Scene) -> None:
    running = move.state.story.running
    if running and running.verdict is None and scene.beat(running.beat):
        raise Refusal(f"“{running.beat}” is still being played. Finish it first, or go on with /gm resolve.")
    let_verdict_stand(move)


@move_by(Who.GM)
def begin(move: TableMove, name: str, character: Ref | None = None) -> None:
    """Begin one of the scene's deeds, tests or fights, whatever its conditions say."""
    scene, beat = beat_called(move, name)
    move.in_session()
    move.asks_of_the_pack = True
    _finish_running(move, scene)
    with move.quoting_the_pack():
        scenes.begin(move, beat, [] if character is None else move.find_all(character))


@move_by(Who.GM)
def rule_on(move: TableMove, name: str, grade: Grade, character: Ref | None = None) -> None:
    """Play an outcome without its test or fight, which ends if it is open."""
    scene, beat = beat_called(move, name)
    move.in_session()
    move.asks_of_the_pack = True
    running = move.state.story.running
    if running and running.beat != beat.name:
        _finish_running(move, scene)
    prompts.close(move)
    if character is not None:
        people = [who.id for who in move.find_all(character)]
    elif running and running.beat == beat.name:
        people = running.people
    else:
        people = [who.id for who in scenes.able_party(move)]
    with move.quoting_the_pack():
        scenes.conclude(move, scene, beat, Verdict(grade=grade, people=people))
