"""What happens in a fight, in words."""

from typing import assert_never

from bot.delta.checks.wording import skill_of
from bot.games.outcomes import FOE_FAILS, FOE_SUCCEEDS
from bot.ui import die, named, typed
from rules.delta.events import fights as events
from rules.delta.events.fights import FightEvent, Obstacle
from rules.delta.fights.distances import USUAL_DISTANCE
from rules.delta.gear.shop import BURST_DAMAGE
from rules.delta.model.score import Score
from rules.delta.model.terms import Team

OBSTACLES: dict[Obstacle, str] = {
    "unattended": "no attention is on the target",
    "out_of_range": "the target is out of range",
    "out_of_reach": "the target is out of reach",
    "empty": "the gun cannot fire until it is reloaded",
    "no_target": "nobody attended is left to strike",
    "spell_failed": "the spell lacks the attention or HP that it needs",
}
TEAMS: dict[Team, str] = {"party": "the party", "foes": "the foes", "others": "a third side"}


def words(event: FightEvent) -> str:
    match event:
        case events.FightStarted():
            return _started(event)
        case events.Enlisted():
            return f"{named(event.who)} is in the fight, with {TEAMS[event.team]}."
        case events.Withdrew():
            return f"{named(event.who)} is out of the fight."
        case events.DistanceSet():
            if event.who is None:
                return f"📏 Everyone is now at {event.metres} m."
            return f"📏 {named(event.who)} is now at {event.metres} m."
        case events.Won():
            if event.team is None:
                return "🏁 Nobody is left standing."
            return f"🏁 Only {TEAMS[event.team]} can fight on."
        case events.FightEnded():
            return "🏁 The fight is over."

        case events.RoundOpened():
            return f"⚔️ **Round {event.number}**"
        case events.Planned():
            if event.who is None:
                return f"🔒 The plan of the NPCs for round {event.round} is sealed."
            return f"🔒 The plan of {named(event.who)} for round {event.round} is sealed."
        case events.Defended():
            return f"⌛ {named(event.who)} has no plan, and so fights back by default."
        case events.DraftPlayed():
            return f"⌛ {named(event.who)} had not sealed, so their draft is played."
        case events.NPCsDefaulted(by_bot=True, drafts=True):
            return "⌛ The GM had not sealed, so the NPCs play their drafts, and I plan for any without one."
        case events.NPCsDefaulted(by_bot=True):
            return "⌛ The GM had not sealed, so I plan for the NPCs."
        case events.NPCsDefaulted(drafts=True):
            return "⌛ The GM had not sealed, so the NPCs play their drafts or take the default."
        case events.NPCsDefaulted():
            return "⌛ The GM had not sealed, so the NPCs take the default."
        case events.HandedOver():
            return "🤖 The GM has me plan for the NPCs this round."
        case events.TakenBack():
            return "🔓 The GM takes the NPCs back for this round, and will seal for them."
        case events.Standoff():
            return _standoff(event)
        case events.Idled():
            return "💤 Nobody answered by the deadline, so the fight is paused. Any plan starts it again."
        case events.Unsealed():
            return "🚫 A rule has changed, so the plans for this round must be sealed again."

        case events.SkillProposed():
            return (
                f"🗡️ {named(event.who)} means to fight with {named(event.new)} in place of {typed(event.old)}. "
                "You can refuse it from the GM's panel."
            )
        case events.SkillChanged():
            return (
                f"🗡️ {named(event.who)} now fights with {named(event.new)} in place of {typed(event.old)}, "
                "unless the GM refuses it."
            )
        case events.SkillRefused():
            return f"🚫 The GM refuses {typed(event.new)}, so {named(event.who)} fights with {named(event.old)}."

        case events.ActionWorded():
            return f"💬 {named(event.who)}: *{typed(event.text)}*"
        case events.Attacked():
            return _attacked(event)
        case events.Countered():
            return f"↪️ {named(event.who)} counters {named(event.target)}: {_harm(event)}"
        case events.Aimed():
            return f"🔭 {named(event.who)} aims at {named(event.target)}"
        case events.Reloaded(dry=True):
            return f"🔄 {named(event.who)} has nothing to reload with"
        case events.Reloaded():
            return f"🔄 {named(event.who)} reloads"
        case events.Moved():
            return _moved(event)
        case events.Held():
            if event.why is None:
                return f"✋ {named(event.who)} holds"
            return f"✋ {named(event.who)} holds: {OBSTACLES[event.why]}"
        case events.Yielded():
            return f"🏳️ {named(event.who)} yields"
        case events.Escaped():
            return f"💨 {named(event.who)} gets away"
        case events.RulingNeeded():
            return f"⏸️ {named(event.who)}: *{typed(event.text)}*"
        case _:
            assert_never(event)


def _started(event: events.FightStarted) -> str:
    sentences = ["A fight begins." if event.distance is None else f"A fight begins, at {event.distance} m."]
    if event.names:
        sentences.append(f"Surprised: {named(event.names)}.")
    if event.left_out:
        sentences.append(f"Not in it: {named(event.left_out)}.")
    return " ".join(sentences)


def _standoff(event: events.Standoff) -> str:
    if event.last_round:
        advice = "Focus on one foe, or allow more luck if you are missing." if event.luck else "Focus on one foe."
        return f"🧱 **A standoff:** one more round with no HP lost, and you have lost. {advice}"
    luck = "luck, " if event.luck else ""
    return (
        f"🧱 **A standoff:** two rounds have passed with no HP lost. The ways out are {luck}ganging up on one "
        "target, the counter-attacks setting, or talk. No deadline runs until something gives."
    )


def _harm(event: events.Attacked | events.Countered) -> str:
    if not event.damage:
        return "no damage"
    if event.stun:
        return f"**{event.damage} stun**"
    return f"**{event.damage} damage**"


def _attacked(event: events.Attacked) -> str:
    """An attack in words: its outcome, and under it the sums, for those who are told them."""
    lines = [outcome(event)]
    if event.ran > USUAL_DISTANCE:
        lines.insert(0, f"🏃 {named(event.who)} charges {event.ran} m")
    if event.score and event.against:
        sums = f"{_figures(event.score)} vs {_to_beat(event.against, event.range)}"
        lines.append(f"↳ {skill_of(event.score)} {sums}{_luck_in_vain(event, event.score, event.against)}")
        if event.hit:
            lines.append(f"↳ {_damage_sum(event)}")
    return "\n".join(lines)


def _luck_in_vain(event: events.Attacked, blow: Score, guard: Score) -> str:
    """A remark on the loser's luck, if any moved. Where the winner's moved too, it says whose."""
    winner, loser = (blow, guard) if event.hit else (guard, blow)
    if not loser.luck:
        return ""
    if not winner.luck:
        return " · 🍀 not enough"
    return f" · 🍀 not enough for {typed(event.target if event.hit else event.who)}"


def outcome(event: events.Attacked) -> str:
    who = named(event.who)
    target = named(event.target)
    if not event.hit:
        return f"{_mark(event)} {who} misses {target}"
    return f"{_mark(event)} {who} {'shoots' if event.shot else 'hits'} {target}: {_harm(event)}"


def _mark(event: events.Attacked) -> str:
    if event.on_the_party:
        return FOE_SUCCEEDS if event.hit else FOE_FAILS
    if not event.hit:
        return "💨"
    return "🎯" if event.shot else "⚔️"


def _figures(score: Score) -> str:
    """A sum in figures alone, so that a round of many blows fits a phone: skill + AP + dice + luck."""
    if not score.tested:
        return "0, unwatched"
    parts = [str(score.level)]
    if score.ap:
        parts.append(str(score.ap))
    parts += [die(face) for face in score.dice]
    if score.luck:
        parts.append(f"🍀{score.luck}")
    text = f"{'+'.join(parts)} = {score.total}"
    if score.lapsed:
        text += f" (🍀{score.luck + score.lapsed} paid in all)"
    return text


def _to_beat(defence: Score, range_number: int | None) -> str:
    if range_number is not None and range_number > defence.total:
        lost = f" (🍀{defence.luck} in defence)" if defence.luck else ""
        return f"range {range_number}{lost}"
    return _figures(defence)


def _damage_sum(event: events.Attacked) -> str:
    weapon = typed(event.weapon) if event.weapon else "Unarmed"
    text = f"{weapon} {event.power} + SI {event.si}"
    if event.armour:
        text += f" − armour {event.armour}"
    if event.burst:
        text += f", × {BURST_DAMAGE}"
    return text


def _moved(event: events.Moved) -> str:
    text = f"🏃 {named(event.who)} flees" if event.flee else f"🏃 {named(event.who)} moves"
    if event.target:
        text += f" toward {named(event.target)}"
    if event.text:
        text += f": *{typed(event.text)}*"
    if event.gap is not None and event.flee:
        text += f" (runs {event.metres} m; the nearest foe is then {event.gap} m off)"
    elif event.gap is not None:
        text += f" ({event.metres} m, and is now {event.gap} m away)"
    elif event.metres:
        text += f" (up to {event.metres} m without a test)"
    return text
