"""What happens in the rounds of a fight."""

from typing import Any

from bot.ui import die
from bot.wording.delta import skill_of, total_of
from bot.wording.facts import Facts, Phrase

OBSTACLES = {
    "unattended": "no attention is on the target",
    "out_of_range": "the target is out of range",
    "empty": "the gun needs reloading",
    "no_target": "nobody attended is left to strike",
    "spell_failed": "the spell lacks the attention or HP that it needs",
}
TEAMS = {"party": "the party", "foes": "the foes", "others": "a third side"}


def _harm(f: Facts) -> str:
    return f"**{f.damage} {'stun' if f.stun else 'damage'}**" if f.damage else "no damage"


def _tally(score: dict[str, Any]) -> str:
    """A sum in figures alone, so that a round of many blows fits a phone: skill + AP + dice + luck."""
    if not score["tested"]:
        return "0, unwatched"
    parts = [str(score["level"]), *([str(score["ap"])] * bool(score["ap"])), *map(die, score["dice"])]
    parts += [f"🍀{score['luck']}"] * bool(score["luck"])
    return f"{'+'.join(parts)} = {total_of(score)}"


def _attacked(f: Facts) -> str:
    if f.hit:
        told = f"{'🎯' if f.shot else '⚔️'} {f['who']} {'shoots' if f.shot else 'hits'} {f['target']}: {_harm(f)}"
    else:
        told = f"🛡️ {f['who']} misses {f['target']}"
    if f.score:
        far = f.shot and f.range > total_of(f.against)
        told += f"\n↳ {skill_of(f.score)} {_tally(f.score)} vs {f'range {f.range}' if far else _tally(f.against)}"
        if f.hit:
            armour = f" − armour {f.armour}" if f.armour else ""
            told += f"\n↳ {f['weapon'] or 'Unarmed'} {f.power} + SI {f.si}{armour}{f.some('burst', ', × 5')}"
    return told


def _moved(f: Facts) -> str:
    way = f.some("target", " toward {}") + f.some("text", ": *{}*")
    return f"🏃 {f['who']} {'flees' if f.flee else 'moves'}{way}{f.some('metres', ' (up to {} m without a test)')}"


PHRASES: dict[str, Phrase] = {
    "fight_started": lambda f: f"A fight begins, at {f.distance} m.{f.some('names', ' Surprised: {}.')}",
    "round": "⚔️ **Round {number}**",
    "planned": lambda f: f"🔒 The plan of {f['who'] or 'the NPCs'} for round {f.round} is sealed.",
    "enlisted": lambda f: f"{f['who']} is in the fight, with {TEAMS[f.team]}.",
    "withdrew": "{who} is out of the fight.",
    "distance": lambda f: f"📏 {f['who'] or 'Everyone'} is now at {f.metres} m.",
    "attacked": _attacked,
    "countered": lambda f: f"↪️ {f['who']} counters {f['target']}: {_harm(f)}",
    "aimed": "🔭 {who} aims at {target}",
    "reloaded": lambda f: f"🔄 {f['who']} {'has nothing to reload with' if f.dry else 'reloads'}",
    "moved": _moved,
    "held": lambda f: f"✋ {f['who']} holds" + (f": {OBSTACLES[f.why]}" if f.why else ""),
    "ruling": "⏸️ {who}: *{text}*",
    "standoff": (
        "🧱 **A standoff:** two rounds have passed with no HP lost. The ways out are luck, ganging up on one target, "
        "the counter-attacks setting, or talk. No deadline runs until something gives."
    ),
    "idle": "💤 Nobody answered by the deadline, so the fight is paused. Any plan starts it again.",
    "unsealed": "🚫 A rule has changed, so the plans for this round must be sealed again.",
    "won": lambda f: f"🏁 Only {TEAMS[f.team]} can fight on." if f.team else "🏁 Nobody is left standing.",
    "fight_ended": "🏁 The fight is over.",
}
