"""What happens in Escalation, in words."""

from bot.escalation import fight_wording
from bot.games.outcomes import OutcomeLook
from bot.ui import Colour, count, die, joined, minus, named, signed, typed
from rules.escalation import events
from rules.escalation.chart import RollBand
from rules.escalation.dice import USUAL_POSITION, Die
from rules.escalation.events import EscalationEvent

BANDS: dict[RollBand, OutcomeLook] = {
    "fail": OutcomeLook("❌", "Fail", Colour.BAD),
    "cost": OutcomeLook("⚠️", "Succeed at a Cost", Colour.MIXED),
    "success": OutcomeLook("✅", "Succeed", Colour.GOOD),
    "style": OutcomeLook("🌟", "Succeed with Style", Colour.GOOD),
}


def look_of(band: RollBand, by_a_foe: bool) -> OutcomeLook:
    return BANDS[band].for_a_foe() if by_a_foe else BANDS[band]


def outcome(band: RollBand, ands: int) -> str:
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
        case events.RolledTogether():
            return _rolled_together(event)
        case events.Consequence():
            return _consequence(event)
        case events.Asked():
            return _asked(event)
        case events.Lapsed():
            return f"⌛ The call on {named(event.names)} lapses. Nothing was rolled for them."
        case events.DieSet():
            icon = "🔻" if event.face < event.before else "🔺"
            return f"{icon} The {event.die.title()} die goes from {die(event.before)} to **{die(event.face)}**."
        case events.DiceRestored():
            return f"The dice are back at {both_dice(event.dice)}."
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
            return fight_wording.words(event)


def _rolled_together(event: events.RolledTogether) -> str:
    result = "succeeds" if event.succeeded else "fails"
    text = f"👥 The party **{result}**: {event.passed} of {event.rolled} passed, and half must."
    if event.covered:
        return f"{text} A clean roll covers the Cost for {named(event.covered)}."
    return text


def _consequence_name(event: events.Consequence) -> str:
    if event.cost:
        return "The Cost"
    return "An And" if event.ands == 1 else count(event.ands, "And")


def _consequence(event: events.Consequence) -> str:
    who = named(event.who) if event.who else "**the opposition**"
    mark = look_of("cost" if event.cost else "style", event.by_a_foe).mark
    if event.text is None:
        return f"{mark} {count(event.ands, 'And')} spent, for {who}."
    return f"{mark} {_consequence_name(event)} for {who}: {typed(event.text)}"


def task_lines(event: events.Asked) -> list[str]:
    """What a call is for, if it is a prepared test."""
    return [f"*{typed(event.task)}*"] if event.task else []


def _asked(event: events.Asked) -> str:
    lines = [_called_on(event), *task_lines(event)]
    if len(event.fits) > 1:
        lines.append(f"Stats that fit: {joined([typed(stat) for stat in event.fits])}.")
    return "\n".join(lines)


def _called_on(event: events.Asked) -> str:
    caller = "The story" if event.task else "The GM"
    names = named(event.names)
    if event.stat and event.position:
        return f"{caller} calls on {names} to roll {named(event.stat)}, from a {event.position.title()} position."
    if event.stat:
        return f"{caller} calls on {names} to roll {named(event.stat)}."
    if event.position:
        return f"{caller} calls on {names} to roll, from a {event.position.title()} position."
    return f"{caller} calls on {names} to roll."


def _rolled(roll: events.Rolled) -> str:
    """A roll in words: its outcome, what was attempted, and the working."""
    who = named(roll.who) if roll.who else "**The opposition**"
    lines = [f"{look_of(roll.band, roll.by_a_foe).mark} {who}: **{outcome(roll.band, roll.ands)}**"]
    if roll.action:
        lines.append(f"*{typed(roll.action)}*")
    lines.append(" · ".join([_sum(roll), *_remarks(roll)]))
    if roll.spared:
        lines.append(f"Not spent: {count(roll.spared, 'point')} that would have added nothing here.")
    if roll.turned_over:
        lines.append(f"🔄 The {roll.die.title()} die turns over to {roll.dice[roll.die]}.")
    return "\n".join(lines)


def _term(source: str, value: int) -> str:
    sign = "−" if value < 0 else "+"
    return f"{sign} {source} {abs(value)}"


def _sum(roll: events.Rolled) -> str:
    terms = [f"{roll.die.title()} {die(roll.face)}"]
    if roll.stat:
        terms.append(_term(typed(roll.stat), roll.added - roll.bonus))
        if roll.bonus:
            terms.append(_term("bonus", roll.bonus))
    elif roll.added:
        terms.append(_term("bonus", roll.added))
    if roll.price:
        terms.append(f"− {roll.price} for an unlisted stat")
    if roll.points:
        terms.append(f"+ {count(roll.points, point_name(roll.opposition))}")
    return f"{' '.join(terms)} = **{minus(roll.total)}**"


def _leaves_position(roll: events.Rolled) -> bool:
    """Whether the GM had named a position, and this is another."""
    named_one = roll.called_position or roll.given != USUAL_POSITION
    return named_one and roll.given != roll.position


def departures(roll: events.Rolled) -> list[str]:
    """How a roll differs from what the GM asked for."""
    remarks = []
    if roll.stat and roll.called_stat:
        remarks.append(f"{typed(roll.stat)}, though the GM had called for {typed(roll.called_stat)}")
    if _leaves_position(roll):
        remarks.append(f"{roll.position.title()}, though the GM had said {roll.given.title()}")
    return remarks


def _remarks(roll: events.Rolled) -> list[str]:
    """The notes after a roll's sum: how it departs from the call, any unusual position, and points left if it spent."""
    remarks = departures(roll)
    if roll.position != USUAL_POSITION and not _leaves_position(roll):
        remarks.append(roll.position.title())
    if roll.points:
        remarks.append(f"{count(roll.left, 'point')} left")
    return remarks
