"""What happens in Escalation, in words."""

from dataclasses import dataclass
from typing import assert_never

from bot.ui import Colour, count, die, minus, named, signed, typed
from rules.escalation import events
from rules.escalation.chart import Band
from rules.escalation.dice import USUAL_POSITION, Die
from rules.escalation.events import EscalationEvent


@dataclass(frozen=True)
class Look:
    icon: str
    name: str
    colour: Colour


BANDS: dict[Band, Look] = {
    "fail": Look("❌", "Fail", Colour.BAD),
    "cost": Look("⚠️", "Succeed at a Cost", Colour.MIXED),
    "success": Look("✅", "Succeed", Colour.GOOD),
    "style": Look("🌟", "Succeed with Style", Colour.GOOD),
}


def outcome(band: Band, ands: int) -> str:
    if ands:
        return f"{BANDS[band].name}, {count(ands, 'And')}"
    return BANDS[band].name


def point_name(opposition: bool) -> str:
    return "Trouble Point" if opposition else "Hero Point"


def both_dice(faces: dict[Die, int]) -> str:
    return f"Escalation {die(faces['escalation'])} · Trouble {die(faces['trouble'])}"


def words(event: EscalationEvent) -> str:
    match event:
        case events.Rolled():
            return _rolled(event)
        case events.Asked():
            return _asked(event)
        case events.Lapsed():
            return f"⌛ The call on {named(event.names)} lapses. Nothing was rolled for them."
        case events.DieSet():
            icon = "🔻" if event.face < event.before else "🔺"
            return f"{icon} The {event.die.title()} die goes from {die(event.before)} to **{die(event.face)}**."
        case events.HeroPointsChanged():
            return f"{named(event.who)}: Hero Points {signed(event.change)}, now **{event.points}**."
        case events.TroublePointsChanged():
            return f"Trouble Points {signed(event.change)}, now **{event.points}**."
        case events.Positioned():
            return f"{named(event.who)} is now in a **{event.position.title()}** position."
        case events.Refilled():
            each_players = count(event.hero_points, "Hero Point")
            the_gms = count(event.trouble_points, "Trouble Point")
            return f"Both dice are back at 1. Each player has {each_players}, and the GM {the_gms}."
        case _:
            assert_never(event)


def _asked(event: events.Asked) -> str:
    names = named(event.names)
    if event.stat and event.position:
        return f"The GM calls on {names} to roll {named(event.stat)}, from a {event.position.title()} position."
    if event.stat:
        return f"The GM calls on {names} to roll {named(event.stat)}."
    if event.position:
        return f"The GM calls on {names} to roll, from a {event.position.title()} position."
    return f"The GM calls on {names} to roll."


def _rolled(roll: events.Rolled) -> str:
    """The outcome, what was attempted, and the working."""
    who = named(roll.who) if roll.who else "**The opposition**"
    lines = [f"{BANDS[roll.band].icon} {who}: **{outcome(roll.band, roll.ands)}**"]
    if roll.action:
        lines.append(f"*{typed(roll.action)}*")
    lines.append(" · ".join([_sum(roll), *_remarks(roll)]))
    return "\n".join(lines)


def _sum(roll: events.Rolled) -> str:
    terms = [f"{roll.die.title()} {die(roll.face)}"]
    if roll.stat or roll.added:
        sign = "−" if roll.added < 0 else "+"
        source = typed(roll.stat) if roll.stat else "bonus"
        terms.append(f"{sign} {source} {abs(roll.added)}")
    if roll.points:
        terms.append(f"+ {count(roll.points, point_name(roll.opposition))}")
    return f"{' '.join(terms)} = **{minus(roll.total)}**"


def _remarks(roll: events.Rolled) -> list[str]:
    """The usual position goes without saying, unless the GM had set another."""
    remarks = []
    if roll.given not in (USUAL_POSITION, roll.position):
        remarks.append(f"{roll.position.title()}, though the GM had said {roll.given.title()}")
    elif roll.position != USUAL_POSITION:
        remarks.append(roll.position.title())
    if roll.points:
        remarks.append(f"{count(roll.left, 'point')} left")
    return remarks
