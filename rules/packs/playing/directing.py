"""The end of every move in a game with a pack: what the pack says follows, and then the bot's turn as GM.

A player's choice changes nothing by itself. It leaves a `Cue`, which `play_next_cue` plays here, within the same move.
"""

import logging

from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.saved.events import EVERYONE, GM
from rules.core.saved.pack import PackTest, Scene
from rules.core.saved.story import Cue, Running, Verdict
from rules.core.saved.story_events import AdventureEnded, PackStalled, Prompted
from rules.core.words.refusals import Refusal
from rules.packs.playing import adventures, choices, conditions, outcomes, prompts, roles, scenes
from rules.story import pleas

MOST_STEPS = 60
"""In one move. A pack that needs more is going round in a circle."""
MOST_TOLD = 400_000
"""Characters of stored events, after which a move plays no more of the pack."""


class Stalled(Refusal):
    """The pack cannot be played on from a move that must stand. Make the move afresh, marked as `stalled`."""


def direct(move: TableMove) -> None:
    """Play out what follows from a move. Only one that asks something of the pack is refused if that fails."""
    # An undo can bring back a test whose pack has gone, and this calls it off.
    if move.table.pack is None and move.state.story.running is None:
        return
    roles.settle(move)
    if move.table.ended or not move.state.in_session or not move.table.holders(GM):
        return
    if move.stalled:
        _give_up(move)
        return
    try:
        _play_out(move)
    except Exception as fault:
        if move.asks_of_the_pack:
            raise
        if not isinstance(fault, Refusal):
            logging.getLogger(__name__).exception("A pack could not be played")
        raise Stalled(str(fault)) from fault


def _play_out(move: TableMove) -> None:
    told = 0
    room = move.room if move.gm.leads else EVERYONE  # An adventure never splits.
    with move.as_gm(), move.quoting_the_pack(), move.within(room):
        for _ in range(MOST_STEPS):
            earlier = len(move.records)
            if not _step(move):
                return
            system_of(move).settle(move)
            told += sum(len(record.model_dump_json()) for record in move.records[earlier:])
            if told > MOST_TOLD:
                raise Refusal("The pack has too much to tell at once, so nothing was changed. Choose something else.")
    raise Refusal("The pack goes round in a circle from here, so nothing was changed. Choose something else.")


def _give_up(move: TableMove) -> None:
    """Drop whatever the pack was about to play, say so, and leave the table free to go on."""
    story = move.state.story
    scene = scenes.current(move)
    with move.as_gm(), move.quoting_the_pack():
        prompts.close(move)
        if story.running and (beat := scenes.running_beat(move)):
            scenes.stop(move, beat, story.running)
        story.running = None
        story.cues = []
        story.kept_votes = {}
        outcomes.spend_full_clocks(move)
        if move.gm.leads:
            move.whisper([GM], PackStalled(adventure=False))
            return
        move.announce(PackStalled(adventure=True))
        system_of(move).staging.rally(move)
        if scene is None:
            adventures.ask_to_begin(move)
        else:
            _turn_to_the_players(move, scene)


def _step(move: TableMove) -> bool:
    """Do one thing, and say whether there was any to do."""
    story = move.state.story
    if story.running and _follow(move, story.running):
        return True
    if move.gm.leads:
        return outcomes.strike(move)
    return _take_the_gms_turn(move)


def _take_the_gms_turn(move: TableMove) -> bool:
    """As the bot, do the first thing that a person in its seat would, and say whether there was any."""
    story = move.state.story
    if system_of(move).staging.play_gm(move):
        return True
    if story.running:
        return False
    if story.prompt:
        if story.prompt.purpose != "choose":
            return False
        return choices.count_votes(move, story.prompt) or choices.offer_afresh(move, story.prompt)
    if not move.party():
        return False  # The story waits for someone to come back.
    return outcomes.strike(move) or play_next_cue(move) or _carry_on(move)


def _follow(move: TableMove, running: Running) -> bool:
    """Conclude a test or a fight whose verdict is in."""
    story = move.state.story
    scene = scenes.current(move)
    beat = scenes.running_beat(move)
    verdict = scenes.verdict(move, beat, running) if beat else None
    if scene is None or beat is None or (verdict is None and not _is_waiting(move)):
        # It has been called off, or its pack has gone.
        prompts.close(move)
        story.running = None
        if isinstance(beat, PackTest) and beat.opens == "then" and not move.gm.leads:
            story.cues.insert(0, Cue(kind="beat", name=beat.name))  # Nothing else would lead to it again.
        return True
    running.verdict = verdict
    if plea := pleas.unanswered(move):
        if verdict is None:
            choices.put_plea(move, plea)
            return False
        choices.answer_plea(move, accepted=False)  # The test has been played without it.
    if verdict is None:
        prompts.close(move)
        return False
    if not verdict.final and not _accepted(move, verdict):
        return False
    prompts.close(move)
    scenes.conclude(move, scene, beat, verdict)
    return True


def _is_waiting(move: TableMove) -> bool:
    return any(card.stage != "done" for card in move.state.game_cards())


def _accepted(move: TableMove, verdict: Verdict) -> bool:
    """Whether a failure stands. Those who could still turn it are asked, if they have not been."""
    if _is_waiting(move):
        return False
    prompt = move.state.story.prompt
    if prompt is None:
        seats = sorted({move.characters[id].owner for id in verdict.people})
        prompts.ask(move, Prompted(purpose="accept"), seats)
        prompt = move.state.story.prompt
    return prompt is not None and all(each.answered for each in move.awaited(prompt))


def play_next_cue(move: TableMove) -> bool:
    """Enter the scene, or begin the deed, test or fight, that a choice or an outcome has cued."""
    story = move.state.story
    if not story.cues:
        return False
    cue = story.cues.pop(0)
    if cue.kind == "scene":
        scenes.enter(move, scenes.loaded(move).scenes[cue.name])
        return True
    scene = scenes.current(move)
    beat = scene.beat(cue.name) if scene else None
    if scene and beat and conditions.allows(move, scene, beat):
        if conditions.was_played(move, scene, beat) and not scenes.able_party(move):
            system_of(move).staging.rally(move)  # They are to try again, and would fail for ever where they lie.
        scenes.begin(move, beat, [move.characters[id] for id in cue.people if id in move.characters])
    return True


def _carry_on(move: TableMove) -> bool:
    scene = scenes.current(move)
    if scene is None or move.state.story.ending:
        return False
    for beat in conditions.open_beats(move, scene):
        if beat.opens == "at once":
            scenes.begin(move, beat, [])
            return True
    _turn_to_the_players(move, scene)
    prompt = move.state.story.prompt
    return prompt is not None and choices.count_votes(move, prompt)  # Votes that were kept may settle it.


def _turn_to_the_players(move: TableMove, scene: Scene) -> None:
    """Offer the scene's choices, or its ending. The game then stays open, so the host can undo and try another way."""
    if not scene.ending:
        choices.offer_choices(move, scene)
    elif move.state.story.ending is None:
        move.state.story.ending = scene.ending
        move.announce(AdventureEnded(ending=scene.ending))
        system_of(move).staging.reward(move)
