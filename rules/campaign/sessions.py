"""Sessions, house rules, and going on without those who have not answered."""

from rules.campaign.scenes import scene_of
from rules.campaign.seats import absence
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.system import set_house_rule, system_of
from rules.core.saved.events import EVERYONE, Card
from rules.core.saved.story import Prompt, StoryTurn
from rules.core.saved.story_events import SceneResumed, WentOn
from rules.core.saved.table_events import SessionEnded, SessionStarted
from rules.core.words.matching import pick
from rules.core.words.refusals import Refusal
from rules.packs.playing import choices
from rules.story import turns


@move_by(Who.GM)
def start(move: TableMove) -> None:
    state = move.state
    if state.in_session:
        raise Refusal(f"Session {state.session} is still running. Close it with /session end.")
    state.session += 1
    state.in_session = True
    move.announce(SessionStarted(number=state.session))
    system_of(move).start_session(move)
    for scene in state.scenes:
        if scene != EVERYONE:
            move.whisper([scene], SceneResumed(name=state.turned_to(scene).scene_name))


@move_by(Who.GM)
def end(move: TableMove) -> None:
    move.in_session()
    for _ in move.each_scene():
        system_of(move).end_session(move)
    move.state.in_session = False
    move.announce(SessionEnded(number=move.state.session))


@move_by(Who.HOST)
def change_setting(move: TableMove, name: str, value: str) -> None:
    """Change a house rule. An adventure's host sets its deadline and seats, and its pack the rest."""
    name = pick(name, ((each, each) for each in move.state.settings.options()), "setting")
    if name not in ("deadline", "seats"):
        move.gm_only()
    set_house_rule(move, name, value)


def _go_on(move: TableMove, cards: list[Card], skill: str | None) -> None:
    for card in cards:
        if isinstance(card, StoryTurn):
            turns.go_on(move, card)
    if others := [card for card in cards if not isinstance(card, StoryTurn)]:
        _take_defaults(move, others, skill)


def _take_defaults(move: TableMove, cards: list[Card], skill: str | None) -> None:
    """Take cards' defaults. The story's own question waits for the game's cards, unless they await its answer."""
    prompt = move.state.story.prompt
    own = [card for card in cards if not isinstance(card, Prompt)]
    if prompt and (not own or prompt.purpose == "allow"):
        choices.go_on(move, prompt)
    elif move.is_host:
        with move.as_gm():
            system_of(move).go_on(move, own, skill)
    else:
        system_of(move).go_on(move, own, skill)


@move_by(Who.HOST)
def resolve(
    move: TableMove,
    card: int | None = None,
    progress: str | None = None,
    skill: str | None = None,
    seen: dict[int, str] | None = None,
) -> None:
    """Take the defaults of one card, or of everything that is waiting, if each has the progress that was `seen`."""
    cards = [each for each in move.state.cards() if each.stage != "done" and card in (None, each.id)]
    if card is None and not cards:
        raise Refusal("The table is not waiting for anything.")
    overtaken = seen is not None and any(seen.get(each.id) != each.progress for each in cards)
    if not cards or overtaken or progress not in (None, cards[0].progress):
        raise Refusal("That has already been settled.")
    if move.is_host:
        move.announce(WentOn(seat=move.seated().words))
    _go_on(move, cards, None if move.is_host else skill)


@move_by(Who.CLOCK)
def expire(move: TableMove, card: int) -> None:
    """Go on with a card whose deadline has passed. One that has been overtaken changes nothing."""
    with move.in_scene(scene_of(move, card)):
        for each in move.state.cards():
            if each.id == card and each.stage != "done" and move.timed(each):
                with absence.counting_misses(move, each):
                    _go_on(move, [each], None)


@move_by(Who.CLOCK)
def pass_time(move: TableMove, time: float, expired: int | None) -> None:
    """Welcome back whoever was away until now, and go on with a card whose deadline has passed."""
    absence.return_on_time(move, time)
    if expired is not None:
        expire(move, expired)
