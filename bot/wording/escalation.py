"""What happens in Escalation."""

from bot.ui import Colour, count, die, signed
from bot.wording.facts import Facts, Phrase

BANDS = {
    "fail": ("❌", "Fail", Colour.BAD),
    "cost": ("⚠️", "Succeed at a Cost", Colour.MIXED),
    "success": ("✅", "Succeed", Colour.GOOD),
    "style": ("🌟", "Succeed with Style", Colour.GOOD),
}


def outcome(band: str, ands: int) -> str:
    return BANDS[band][1] + (f", {count(ands, 'And')}" if ands else "")


def points_name(opposition: bool) -> str:
    return "Trouble Point" if opposition else "Hero Point"


def dice(faces: dict[str, int]) -> str:
    return f"Escalation {die(faces['escalation'])} · Trouble {die(faces['trouble'])}"


def _rolled(f: Facts) -> str:
    added = f" {'−' if f.added < 0 else '+'} {f['stat'] or 'bonus'} {abs(f.added)}" if f.stat or f.added else ""
    spent = f" + {count(f.points, points_name(f.opposition))}" if f.points else ""
    told = [
        f"{BANDS[f.band][0]} {f['who'] or '**The opposition**'}: **{outcome(f.band, f.ands)}**",
        f.some("action", "*{}*"),
        f"{f.die.title()} {die(f.face)}{added}{spent} = **{f['total']}**"
        + (f" · {f.position.title()}" if (f.position, f.given) != ("daring", "daring") else "")
        + (f", though the GM had said {f.given.title()}" if f.given not in ("daring", f.position) else "")
        + (f" · {count(f.left, 'point')} left" if f.points else ""),
    ]
    return "\n".join(filter(None, told))


def _asked(f: Facts) -> str:
    position = f", from a {f.position.title()} position" if f.position else ""
    return f"The GM calls on {f['names']} to roll{f.some('stat', ' **{}**')}{position}."


PHRASES: dict[str, Phrase] = {
    "rolled": _rolled,
    "asked": _asked,
    "lapsed": "⌛ The call on {names} lapses. Nothing was rolled for them.",
    "die_set": lambda f: (
        f"{'🔻' if f.face < f.before else '🔺'} The {f.die.title()} die goes from {die(f.before)} to **{die(f.face)}**."
    ),
    "hero_points": lambda f: f"{f['who']}: Hero Points {signed(f.change)}, now **{f.points}**.",
    "trouble_points": lambda f: f"Trouble Points {signed(f.change)}, now **{f.points}**.",
    "positioned": lambda f: f"{f['who']} is now in a **{f.position.title()}** position.",
    "refilled": lambda f: (
        f"Both dice are back at 1. Each player has {count(f.hero_points, 'Hero Point')}, "
        f"and the GM {count(f.trouble_points, 'Trouble Point')}."
    ),
}
