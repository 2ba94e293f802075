"""Sessions, house rules, and going on without those who have not answered."""

from rules.core.events import Card
from rules.core.move import AnyMove, AnyViewer
from rules.core.refusals import Refusal
from rules.core.text import Words, pick
from rules.delta import scenes, waiting
from rules.delta.combat import rounds
from rules.delta.state import Delta, Round
from rules.escalation import pacing, rolls
from rules.escalation.state import Call, Escalation


def start(move: AnyMove) -> None:
    """Escalation refills its points and resets its dice. In Delta, a new session heals nothing."""
    move.gm_only()
    state = move.state
    if state.in_session:
        raise Refusal(f"Session {state.session} is still running. Close it with /session end.")
    state.session, state.in_session = state.session + 1, True
    move.announce("session_started", number=state.session)
    if isinstance(state, Escalation):
        pacing.start_session(move)


def end(move: AnyMove) -> None:
    move.gm_only()
    move.in_session()
    (scenes.end_session if isinstance(move.state, Delta) else pacing.end_session)(move)
    move.state.in_session = False
    move.announce("session_ended", number=move.state.session)


def change_setting(move: AnyMove, name: str, value: str) -> None:
    move.gm_only()
    settings = move.state.settings
    name = pick(name.replace("_", "-").replace(" ", "-"), ((each, each) for each in settings.options()), "setting")
    before = settings.shown(name)
    setattr(settings, name.replace("-", "_"), settings.options()[name].read(value))
    if settings.shown(name) == before:
        raise Refusal(f"The setting {name} is already {before}.")
    (scenes.change_rule if isinstance(move.state, Delta) else pacing.change_rule)(move, name)
    move.announce("setting", name=name, value=Words(text=settings.shown(name), by=move.seated().id * (name == "stats")))


def _go_on(move: AnyMove, card: Card, skill: str | None = None) -> None:
    if isinstance(card, Call):
        rolls.withdraw(move, card.heroes)
    else:
        waiting.go_on(move, card, skill)


def resolve(move: AnyMove, card: int | None = None, stage: str | None = None, skill: str | None = None) -> None:
    """Take the defaults of one card, or of every test that is waiting; a round waits for its tests."""
    move.gm_only()
    cards = [each for each in move.state.cards() if each.stage != "done" and card in (None, each.id)]
    if not cards or stage not in (None, progress(cards[0])):
        raise Refusal("The table is not waiting for anything." if card is None else "That has already been settled.")
    fight = move.state.fight if isinstance(move.state, Delta) else None
    for each in [each for each in cards if not fight or each is not fight.round] or cards:
        _go_on(move, each, skill)


def progress(card: Card) -> str:
    """Tells one wait on a card from the next, as when a round pauses twice. It counts only what is public."""
    return f"{card.stage}{sum(event.kind == 'ruling' for event in card.told)}"


def timed(viewer: AnyViewer, card: Card) -> bool:
    fight = viewer.state.fight if isinstance(card, Round) else None
    return not fight or rounds.timed(viewer.state, fight)


def expire(move: AnyMove, card: int) -> None:
    """A deadline has passed. One that has been overtaken changes nothing."""
    for each in move.state.cards():
        if each.id == card and each.stage != "done" and timed(move, each):
            _go_on(move, each)
