"""What happens in the Delta-System, outside fights."""

from decimal import Decimal
from typing import Any

from bot.ui import Colour, count, die, escape, signed
from bot.wording.facts import Facts, Phrase, joined

BANDS = {
    "outstanding": ("🌟", "Outstanding success", Colour.GOOD),
    "good": ("✅", "Good success", Colour.GOOD),
    "success": ("✅", "Success", Colour.GOOD),
    "narrow": ("✅", "Narrow success", Colour.GOOD),
    "tie": ("🟰", "Tie", Colour.MIXED),
    "near": ("❌", "Narrow failure", Colour.BAD),
    "failure": ("❌", "Failure", Colour.BAD),
    "utter": ("❌", "Utter failure", Colour.BAD),
    "wrong": ("💥", "Fundamentally wrong", Colour.BAD),
}
PACES = {"free": "", "hurried": "Hurried: only a few AP can move.", "sudden": "Sudden: no AP can move."}
NUMBERS = {"hp": "HP", "max-hp": "maximum HP", "ap": "AP", "luck": "Luck", "skill-points": "extra skill points"}


def cash(amount: Decimal | str) -> str:
    return f"{Decimal(amount).normalize():f} C"


def skill_of(score: dict[str, Any]) -> str:
    return escape(score["skill"]["text"]) if score["skill"] else "no skill"


def total_of(score: dict[str, Any]) -> int:
    return int(score["level"] + score["ap"] + sum(score["dice"]) + score["luck"])


def _sum(score: dict[str, Any]) -> str:
    if not score["tested"]:
        return "no attention = **0**"
    parts = [
        f"{skill_of(score)} {score['level']}",
        *([f"{score['ap']} AP"] * bool(score["ap"])),
        *map(die, score["dice"]),
    ]
    parts += [f"🍀 {score['luck']}"] * bool(score["luck"])
    return f"{' + '.join(parts)} = **{total_of(score)}**"


def _notes(f: Facts) -> str:
    notes = [
        f.some("focus", "AP on **{}** count."),
        f.some("skill", "Suggested skill: {}."),
        PACES[f.pace],
        f.some("hearing", "It can be heard with no AP on it."),
    ]
    return "".join(f"\n{note}" for note in notes if note)


def _checked(f: Facts) -> str:
    told = f"{BANDS[f.band][0]} {f['who']}: **{BANDS[f.band][1]}**"
    if f.score:
        told += f"\n↳ {_sum(f.score)} vs {f['number']} · SI {signed(f.si)}"
    if f.research:
        found = f.band in ("outstanding", "good", "success", "narrow")
        rungs = joined([rung.lower() for rung in f.rungs or []])
        told += f"\n{'Every rung is climbed' if found else 'The trail stops'}{f': {rungs}' if rungs else ''}."
    return told


def _contested(f: Facts) -> str:
    verb = "ties with" if f.band == "tie" else "beats"
    told = f"{BANDS[f.band][0]} {f['who']} {verb} {f['opponent']}: **{BANDS[f.band][1]}**"
    if f.score:
        told += f"\n↳ {_sum(f.score)}\n↳ vs {_sum(f.against)} · SI {signed(f.si)}"
    return told


def _cast(f: Facts) -> str:
    effect = {"harm": f": **{f.amount} damage**", "heal": f": **{f.amount} HP** restored"}.get(f.effect, "")
    notes = [f"{f.hp} HP paid", f.some("power", "power {}"), f.some("sustain", "sustained")]
    guarded = ", less the target's AP on the caster" * (f.effect == "harm" and f.amount != f.power and bool(f.power))
    told = f"✨ {f['who']} casts **{f['spell']}**{f.some('target', ' on {}')}{effect}"
    return f"{told}\n↳ {', '.join(filter(None, notes))}{guarded}"


def _startled(f: Facts) -> str:
    return f"⚡ **{f['event']}** startles {f['names'] or 'everyone'}, and demands {f.ap} AP."


def _slipped(f: Facts) -> str:
    slipped = joined([escape(each["text"]) if each else "a memory" for each in f.slipped])
    return f"Slipped: {slipped}." if slipped else "It came from free AP."


def _given(f: Facts) -> str:
    gifts = joined([f["item"]] * bool(f.item) + [cash(f.cash)] * bool(Decimal(f.cash) or not f.item))
    return f"🎁 {f['giver']} gives {f['who']} {gifts}." if f.giver else f"🎁 {f['who']} receives {gifts}."


def _advice(f: Facts) -> str:
    steep = " Some levels are more than twice their depth." * f.steep
    return f"💡 This NPC has {count(f.spent, 'skill point')}, where {f.usual} is usual.{steep} It is allowed as it is."


PHRASES: dict[str, Phrase] = {
    # Tests
    "check": lambda f: f"{f['names']} {f.verb('attempts', 'attempt')}: *{f['task']}*{_notes(f)}",
    "research": lambda f: f"{f['names']} {f.verb('looks', 'look')} into: *{f['task']}*{_notes(f)}",
    "contest": lambda f: f"{f['names']} face off{f.some('task', ': *{}*', '.')}{_notes(f)}",
    "sealed": lambda f: f"🔒 {f['who'] or 'The GM'} has sealed.",
    "bid": lambda f: f"🔒 {f['who']} bids {f.ap} AP with {f['skill'] or 'no skill'}.",
    "reseal": "🔄 Things have changed for {who} since you sealed. The seal stands, and you may change it.",
    "lifted": "",
    "defaulted": "⌛ {who} did not answer, and takes the default.",
    "checked": _checked,
    "contested": _contested,
    "secret_check": lambda f: f"🤫 Secret check for {f['who']}, *{f['task']}*: **{BANDS[f.band][1]}**",
    "lucky": "🍀 {who} calls on luck.",
    "cancelled": "🚫 The test is cancelled. Its bids are never shown.",
    "peeked": "👁️ {seat} looks behind the screen of {who}.",
    # Attention
    "attended": lambda f: f"{f['who']} has {f.ap} AP on {f['target'] or 'a memory'}.",
    "remembered": "{who} holds a memory with {ap} AP.",
    "forgot": "💭 {who} has forgotten something.",
    "memorised": lambda f: f"💭 {f['who']} will now always know what they held: {count(f.count, 'thing')}.",
    "startled": _startled,
    "wrenched": lambda f: f"⚡ {f['who']} now has {f.ap} AP on {f['target']}. {_slipped(f)}",
    "spotted": "👁️ {who} was watching that way: {ap} AP pass to {target}.",
    "injured": lambda f: f"🩸 {f['who']} now has {f.ap} AP on Injury. {_slipped(f)}",
    # Scenes
    "scene_started": "🎬 Scene: **{name}**",
    "scene_ended": lambda f: (
        f"🎬 The scene{f.some('name', ' **{}**')} ends{f.some('day_ends', ', and the day with it')}."
    ),
    "targets_named": lambda f: f"👁️ To watch: {f['names']}{f.some('direction', ' ({})')}.",
    "placed": lambda f: f"{f['who']} lies in wait{f.some('direction', ': {}')}.",
    "fatigued": "😮‍💨 {who} pays {cost} HP of fatigue: {hp}/{max_hp}.",
    "advances": lambda f: f"🌱 {f['names']} {f.verb('earns', 'each earn')} an advance. Press **Grow** to claim it.",
    "grew": "🌱 {who} now has **{skill} {level}**.",
    # Health
    "hp": lambda f: f"{'🩸' if f.change < 0 else '💚'} {f['who']}: {signed(f.change)} HP, now {f['hp']}/{f.max_hp}.",
    "looks": "{who} looks {condition}.",
    "fell": lambda f: f"{'💀' if f.condition == 'dead' else '💫'} {f['who']} is **{f.condition}**.",
    "woke": "{who} comes round.",
    "corrected": lambda f: f"✏️ The GM sets the {NUMBERS.get(f.what, f.what)} of {f['who']} to {f['value']}.",
    "npc_advice": _advice,
    # Gear, magic and feats
    "bought": lambda f: f"🛒 {f['who']} buys {f['item']} for {cash(f.cost)}, and has {cash(f.cash)} left.",
    "equipped": lambda f: f"{f['who']} {'takes' if f.drug else 'readies' if f.equipped else 'puts away'} {f['item']}.",
    "dropped": lambda f: (
        f"🛒 {f['who']} returns {f['item']} for {cash(f.refund)}."
        if Decimal(f.refund)
        else f"{f['who']} drops {f['item']}."
    ),
    "packed": "🎒 {who} has {item}, from their trade or history.",
    "given": _given,
    "cast": _cast,
    "spell_changed": lambda f: (
        f"✨ **{f['spell']}**, held by {f['who']}, {f.some('power', 'now has power {}', 'wavers')}."
    ),
    "spell_ended": "✨ **{spell}**, held by {who}, ends.",
    "feat": lambda f: (
        f"🏃 {f['who']} makes a {f.feat.replace('-', ' ')} of **{f.distance} {f.unit}**. It needs no test."
    ),
}
