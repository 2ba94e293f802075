"""What happens in a fight, in words."""

from typing import assert_never

from bot.ui import count, die, named
from rules.escalation import fight_events as events
from rules.escalation.fight_events import Camp, HarmTrack, SkirmishEvent

_SIDES: dict[Camp, str] = {"party": "the party", "foes": "the foes"}
_ENDINGS: dict[Camp | None, str] = {"party": "The heroes win", "foes": "The heroes lose", None: "The fight ends"}


def boxes(left: int, of: int) -> str:
    """A harm track in brief."""
    return f"❤️ {left}/{of}" if left else "💤 out"


def words(event: SkirmishEvent) -> str:
    match event:
        case events.FightBegan():
            return _began(event)
        case events.RoundBegan():
            return ""  # It is the card's title.
        case events.OppositionIsUp():
            return "The heroes have had their turns."
        case events.Struck():
            return _struck(event)
        case events.HeldBack():
            return _held_back(event)
        case events.FoughtBack():
            return f"⌛ {named(event.who)} has not acted, and so fights back, spending no points."
        case events.Fled():
            return f"🏃 {named(event.names)} fled."
        case events.DeEscalated():
            why = "That side fled" if event.fled else "Nobody on its side rolled"
            return f"🔻 The {event.die.title()} die goes down to **{die(event.face)}**. {why}."
        case events.SideTaken():
            if event.team is None:
                return f"Out of the fight: {named(event.names)}."
            return f"⚔️ Fighting with {_SIDES[event.team]}: {named(event.names)}."
        case events.HarmChanged():
            return _track(event.track)
        case events.FightOver():
            return f"🏁 **{ending(event)}**, after {count(event.rounds, 'round')}."
        case _:
            assert_never(event)


def ending(event: events.FightOver) -> str:
    """How a fight ended, as a headline."""
    if event.fled and event.winner == "foes":
        return "The heroes give ground"
    return _ENDINGS[event.winner]


def _began(event: events.FightBegan) -> str:
    text = f"⚔️ A fight: {named(event.party)} against {named(event.foes)}."
    if len(event.foes) > 1 and event.surprised == event.foes:
        return f"{text} The foes are surprised, and so Desperate for one roll."
    if len(event.party) > 1 and event.surprised == event.party:
        return f"{text} The heroes are surprised, and so Desperate for one roll."
    if event.surprised:
        return f"{text} Surprised, and so Desperate for one roll: {named(event.surprised)}."
    return text


def _held_back(event: events.HeldBack) -> str:
    if event.lapsed:
        return f"⌛ The round goes on without {named(event.names)}. Nothing was rolled for them."
    return f"✋ {named(event.names)} held back."


def _track(track: HarmTrack) -> str:
    who = named(track.who)
    if track.change > 0:
        return f"💚 {who} heals {track.change}: {track.left}/{track.boxes} left."
    if track.left:
        return f"🩸 {who} takes {-track.change}: {track.left}/{track.boxes} left."
    return f"💤 {who} takes {-track.change}, and is **out of the fight**."


def _struck(event: events.Struck) -> str:
    lines = [_track(track) for track in (event.dealt, event.taken) if track]
    if event.opening:
        lines.append("🎯 An opening: the next ally to roll is Dominant.")
    if event.thrown:
        lines.append(f"🌀 {named(event.thrown)} is thrown: their next roll is Desperate.")
    return "\n".join(lines)
