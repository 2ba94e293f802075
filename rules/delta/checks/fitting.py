"""Which of a character's skills fit a test: those that the GM names, and otherwise a guess at the likeliest."""

from rules.core.words.matching import Fit, existing, loose
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT, Words, clean, parts
from rules.delta.skills import trees
from rules.delta.state import Character, DeltaMove, DeltaViewer, Side, Test
from rules.story import pleas

UNLISTED_PRICE = 4
"""Our ruling: it is what two levels are worth in a full bid."""

_STEM = 4
"""Words that begin with this many letters alike are taken to be related: "climb" and "Climbing"."""


def spelt(move: DeltaMove, people: list[Character], name: str) -> Words:
    """A skill that the GM names, as these sheets have it. It may be one that nobody has."""
    known = [(skill.name, loose(skill.name)) for who in people for skill in who.sheet.skills]
    found = existing(name, known, "skill", Fit.PART, new="As typed")
    spelling = next((each for each, same in known if same == found), name)
    return move.words(spelling, "A skill's name", NAME_LIMIT)


def typed(move: DeltaMove, people: list[Character], names: str) -> list[Words]:
    found = parts(clean(names, "The list of skills", TEXT_LIMIT))
    if not found:
        raise Refusal("Name the skills that fit, with commas between.")
    return [spelt(move, people, each) for each in found]


def speakable(move: DeltaMove, test: Test, names: list[Words]) -> list[Words]:
    """The skills that a card may name. With an NPC in the test, only its PCs': any other could be the NPC's."""
    people = [move.characters[side.character] for side in test.sides]
    if not any(who.secretive for who in people):
        return names
    return [name for name in names if any(among(who, [name]) for who in people if not who.npc)]


def called(who: Character, names: list[str]) -> list[str]:
    """A character's skills that have these names, or that serve for roles which do."""
    wanted = {loose(who.skill_for(name) or name) for name in names}
    return [skill.name for skill in who.sheet.skills if loose(skill.name) in wanted]


def among(who: Character, names: list[Words]) -> list[str]:
    return called(who, [each.text for each in names])


def needs_reason(who: Character, test: Test, skill: str | None) -> bool:
    """Whether a player must explain a skill, because the GM has named those that fit and this is another."""
    if skill is None or who.npc or not test.fits:
        return False
    suggested = [test.skill] if test.skill else []
    return skill not in among(who, test.fits + suggested)


def price(viewer: DeltaViewer, who: Character, test: Test, skill: str | None) -> int:
    """What a skill takes off a sum, if it needs a reason that nobody can judge."""
    if needs_reason(who, test, skill) and pleas.is_unjudged(viewer, who):
        return UNLISTED_PRICE
    return 0


def disallowed(side: Side) -> list[str]:
    return [score.skill.text for score in side.disallowed if score.skill]


def _stems(text: str) -> set[str]:
    return {loose(word)[:_STEM] for word in text.split() if len(loose(word)) >= _STEM}


def _by_sound(who: Character, test: Test) -> tuple[set[str], set[str]]:
    """The skills that sound like the task, and those beneath them."""
    task = _stems(" ".join(words.text for words in (test.task, test.focus) if words))
    alike = {skill.name for skill in who.sheet.skills if _stems(skill.name) & task}
    return alike, {skill.name for skill in who.sheet.skills if alike.intersection(skill.parents)}


def likely(who: Character, test: Test) -> list[str]:
    """The skills that seem to fit, if any: those that the GM named or suggested, or else those that sound right."""
    suggested = [test.skill] if test.skill else []
    alike, beneath = _by_sound(who, test)
    return among(who, test.fits + suggested) or sorted(alike | beneath)


def likeliest_first(who: Character, test: Test) -> list[str]:
    """A character's skills: those named, those that sound like the task, those beneath them, the rest, and magic.

    Level plays no part, since the highest skill is no likelier to fit.
    """
    named = among(who, test.fits)
    alike, beneath = _by_sound(who, test)
    magic = {skill.name for skill in trees.spells(who.sheet.skills)}
    return sorted(
        (skill.name for skill in who.sheet.skills),
        key=lambda each: (each not in named, each not in alike, each not in beneath, each in magic),
    )
