"""Checks, contests and research, in words."""

from typing import assert_never

from bot.games.outcomes import OutcomeLook
from bot.ui import Colour, die, joined, minus, named, signed, typed
from bot.ui.prose import quoted
from rules.core.words.text import Words
from rules.delta.events import checks as events
from rules.delta.events.checks import CheckEvent
from rules.delta.model.score import Score
from rules.delta.model.terms import Band, Pace

BANDS: dict[Band, OutcomeLook] = {
    "outstanding": OutcomeLook("🌟", "Outstanding success", Colour.GOOD),
    "good": OutcomeLook("✅", "Good success", Colour.GOOD),
    "success": OutcomeLook("✅", "Success", Colour.GOOD),
    "narrow": OutcomeLook("✅", "Narrow success", Colour.GOOD),
    "tie": OutcomeLook("🟰", "Tie", Colour.MIXED),
    "near": OutcomeLook("❌", "Narrow failure", Colour.BAD),
    "failure": OutcomeLook("❌", "Failure", Colour.BAD),
    "utter": OutcomeLook("❌", "Utter failure", Colour.BAD),
    "wrong": OutcomeLook("💥", "Fundamentally wrong", Colour.BAD),
}
PASSED = OutcomeLook("✅", "Passed", Colour.GOOD)
FAILED = OutcomeLook("❌", "Failed", Colour.BAD)
PACES: dict[Pace, str] = {"hurried": "Hurried: only a few AP can move.", "sudden": "Sudden: no AP can move."}
"""A free pace goes without saying."""


def _plain_look(result: events.Decided | events.Checked | events.Contested) -> OutcomeLook:
    """A result's band, or while the number is kept back, its bare pass or failure."""
    if isinstance(result, events.Decided):
        return PASSED if result.passed else FAILED
    return BANDS[result.band]


def look_of(result: events.Decided | events.Checked | events.Contested) -> OutcomeLook:
    """A result's mark, name and colour, which say what news it is for the party."""
    look = _plain_look(result)
    if result.team == "foes":
        return look.for_a_foe()
    if result.team == "others" and look is not BANDS["tie"]:
        return look.for_neither_side()
    return look


def words(event: CheckEvent) -> str:
    match event:
        case events.CheckOpened() | events.ContestOpened() | events.ResearchOpened():
            return "\n".join([_headline(event), *_notes(event)])
        case events.Decided():
            return _decided(event)
        case events.Checked():
            return _checked(event)
        case events.Contested():
            return _contested(event)
        case events.SecretCheck():
            return f"🤫 Secret check for {named(event.who)}, *{typed(event.task)}*: **{BANDS[event.band].name}**"
        case events.Cancelled():
            return "🚫 The test is cancelled. Its bids are never shown."
        case events.SatOut(dropped=True):
            return f"⌛ Without {named(event.names)} there is no test, so nothing is won or lost."
        case events.SatOut():
            return f"⌛ The test goes on without {named(event.names)}, for whom nothing is won or lost."
        case events.OwnSum():
            return f"↳ {named(event.who)}: {_sum(event.score)}"
        case events.NumberKnown(replaceable=True):
            return "👁️ This test's result has been shown, so its number is no secret. The GM can seal another."
        case events.NumberKnown():
            return "👁️ This test's result has been shown, so its number is no secret."
        case events.NumberSealed():
            return "🔒 The GM has sealed another number, which may be higher, lower or the same."
        case events.FitsNamed(skills=[]):
            return "The GM has named the skills that fit. Any other needs a reason."
        case events.FitsNamed():
            return _fits(event.skills)
        case events.Disallowed():
            return f"🚫 The GM disallows the skill that {named(event.who)} used, so that result does not stand."
        case events.ClueWithdrawn():
            return f"↩️ This no longer holds:\n{quoted(event.text.text)}"
        case _:
            assert_never(event)


def _headline(event: events.CheckOpened | events.ContestOpened | events.ResearchOpened) -> str:
    names = named(event.names)
    task = typed(event.task) if event.task else ""
    match event:
        case events.CheckOpened(names=[_]):
            return f"{names} attempts: *{task}*"
        case events.CheckOpened():
            return f"{names} attempt: *{task}*"
        case events.ResearchOpened(names=[_]):
            return f"{names} looks into: *{task}*"
        case events.ResearchOpened():
            return f"{names} look into: *{task}*"
        case events.ContestOpened(task=None):
            return f"{names} face off."
        case events.ContestOpened():
            return f"{names} face off: *{task}*"
        case _:
            assert_never(event)


def _fits(skills: list[Words]) -> str:
    return f"Skills that fit: {joined([typed(skill) for skill in skills])}. Any other needs a reason."


def recalled(event: events.CheckOpened | events.ContestOpened | events.ResearchOpened) -> str:
    """A test's opening, as it heads the result: without its advice on which skill to bid."""
    return words(event.model_copy(update={"skill": None, "fits": []}))


def _notes(event: events.Opening) -> list[str]:
    if event.again:
        return [f"{named(event.again)} picks another skill, for the same AP."]
    notes = []
    if event.focus:
        notes.append(f"It counts the AP on {named(event.focus)}.")
    if event.skill:
        notes.append(f"Suggested skill: {typed(event.skill)}.")
    if event.fits:
        notes.append(_fits(event.fits))
    if event.pace in PACES:
        notes.append(PACES[event.pace])
    if event.hearing:
        notes.append("It can be heard with no AP on it.")
    return notes


def skill_of(score: Score) -> str:
    if score.skill:
        return typed(score.skill)
    return "skill" if score.level else "no skill"


def _sum(score: Score) -> str:
    if not score.tested:
        return "no attention = **0**"
    parts = [f"{skill_of(score)} {score.level}"]
    if score.ap:
        parts.append(f"{score.ap} AP")
    parts += map(die, score.dice)
    if score.lapsed:
        parts.append(f"🍀 {score.luck} (of {score.luck + score.lapsed} moved)")
    elif score.luck:
        parts.append(f"🍀 {score.luck}")
    price = f" − {score.price} for an unlisted skill" if score.price else ""
    return f"{' + '.join(parts)}{price} = **{score.total}**"


def _reasons(*scores: Score) -> list[str]:
    return [f"💬 {skill_of(score)}: *{typed(score.reason)}*" for score in scores if score.reason]


def _decided(event: events.Decided) -> str:
    band = look_of(event)
    lines = [f"{band.mark} {named(event.who)}: **{band.name}**"]
    if event.score:
        lines.append(f"↳ {_sum(event.score)} vs ? · told once luck is settled")
        lines += _reasons(event.score)
    return "\n".join(lines)


def _checked(event: events.Checked) -> str:
    band = look_of(event)
    lines = [f"{band.mark} {named(event.who)}: **{band.name}**"]
    if event.score and event.si is not None:
        lines.append(f"↳ {_sum(event.score)} vs {minus(event.number)} · SI {signed(event.si)}")
        lines += _reasons(event.score)
    if event.research:
        lines.append(_trail(event))
    return "\n".join(lines)


def _trail(event: events.Checked) -> str:
    rungs = joined([rung.lower() for rung in event.rungs])
    if event.passed:
        return f"Every rung is climbed: {rungs}." if rungs else "Every rung is climbed."
    return f"The trail stops at this rung: {rungs}." if rungs else "The trail stops."


def _contested(event: events.Contested) -> str:
    band = look_of(event)
    if event.band == "tie":
        lines = [f"{band.mark} {named(event.who)} ties with {named(event.opponent)}: **{band.name}**"]
    else:
        lines = [f"{band.mark} {named(event.who)} beats {named(event.opponent)}: **{band.name}**"]
    if event.score and event.against and event.si is not None:
        lines += [f"↳ {_sum(event.score)}", f"↳ vs {_sum(event.against)} · SI {signed(event.si)}"]
        lines += _reasons(event.score, event.against)
    return "\n".join(lines)
