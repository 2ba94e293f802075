"""A guess at whether two names are for much the same skill. It is only ever offered, for a player to change."""

from functools import lru_cache

from rules.core.words.matching import words

_STEM = 5
"""Words that begin with this many letters alike are taken to be one: "Medic" and "Medicine"."""

_KIN = [
    "notic observ percep alert aware spot vigilan watch lookout senses",
    "search investig scaveng forag track forensic detect",
    "people empath insight psycholog intuition motive",
    "question interrog interview inquir enquir",
    "coax persua charm diploma flatter convinc talk",
    "haggl bargain negotiat trad barter",
    "threat intimid menac bully",
    "lying decei decep bluff",
    "sneak stealth hid hush prowl",
    "medic doctor aid bandag heal nurs surg",
    "paperwork print account bureauc law legal research librar records clerk",
    "car cars driv mechanic vehicle motor",
    "mend repair tinker craft fix",
    "cook bak chef kitchen",
    "sing song music perform",
    "stories lore legend folklore histor myth",
    "wad swim",
    "brawl fight box wrestl melee",
    "str strength might brawn muscle force power body",
    "dex dexterity agil finesse quick speed grace reflex nimbl",
    "con constitution grit tough endur stamina vigo",
    "int intelligence intellect wit wits smart clever brain mind logic",
    "wis wisdom instinct sense will spirit percep",
    "cha charisma charm presence heart style",
]
"""Each line has the beginnings of words for one thing."""

_ENDINGS = ("", "s", "e", "er", "ing")
"""A beginning of three letters counts only with one of these after it, or "car" would find "Carving"."""


def _begins(word: str, start: str) -> bool:
    if len(start) > 3:
        return word.startswith(start)
    return word in [start + ending for ending in _ENDINGS]


@lru_cache(maxsize=1024)
def _kin(name: str) -> frozenset[str]:
    return frozenset(line for line in _KIN for start in line.split() for word in words(name) if _begins(word, start))


def likeness(one: str, other: str) -> int:
    """2 if they are for one thing and share a word, 1 if they are for one thing or are nearly one word, or else 0."""
    shares_a_word = any(mine[:_STEM] == theirs[:_STEM] for mine in words(one) for theirs in words(other))
    if _kin(one) & _kin(other):
        return 2 if shares_a_word else 1
    return int(shares_a_word and len(words(one)) == 1)
