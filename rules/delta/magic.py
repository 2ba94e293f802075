"""Magic, psionics and miracles. There is no test: a spell takes attention and costs HP."""

from rules.core.refusals import Refusal, within
from rules.core.text import NAME_LIMIT, fold, pick
from rules.core.viewer import Ref
from rules.delta import attention, health, hiding, scoring, skills, targets
from rules.delta.board import MAX_AP, Target, character_key, spell_key
from rules.delta.state import Casting, Character, Delta, DeltaMove, Effect


def prepare(
    move: DeltaMove,
    who: Character,
    spell: str,
    effect: Effect,
    hp: int,
    target: str | None,
    sustain: bool,
    name: str | None,
) -> tuple[Casting, str | None]:
    """A casting and its target's key, which is None for the caster."""
    known = skills.spells(who.sheet.skills)
    if not known:
        raise Refusal(f"{who.name} has no magic. A tree is magic if its root starts with Magic or is marked [magic].")
    node = pick(spell, ((skill.name, skill) for skill in known), "spell")
    oneself = not target or fold(target) in (fold(who.name), "self", "me", "myself", character_key(who.id))
    key = None if not target or oneself else targets.resolve(move, who, target)
    if key:
        attention.movable(key)
    if key and key[0] in "ms":
        raise Refusal("A spell's target is a character, a thing or a direction.")
    subject = targets.character_at(move.state, key)
    if effect != "other" and not subject:
        raise Refusal(f"A spell that {effect}s needs another character as its target.")
    if effect == "heal" and subject and subject.sheet.dead:
        raise Refusal(f"{subject.name} is dead, and past healing.")
    if sustain and effect != "other":
        raise Refusal("Only a spell that neither harms nor heals can be sustained.")
    called = move.words(name, "The spell's name", NAME_LIMIT) if name else None
    return Casting(
        spell=node.name, effect=effect, hp=within(hp, 1, 99, "The HP cost"), sustain=sustain, name=called
    ), key


def _counted(state: Delta, who: Character, spell: str) -> int:
    on_spell = scoring.attention(state.settings, who, spell_key(spell), spell)
    return min(on_spell, scoring.cap(state.settings, who, spell))


def power(state: Delta, who: Character, casting: Casting) -> int:
    return casting.hp + _counted(state, who, casting.spell)


def obstacle(state: Delta, who: Character, casting: Casting, key: str | None) -> str | None:
    """Why this cannot be cast from the board as it stands."""
    counted = _counted(state, who, casting.spell)
    most = min(who.sheet.level(casting.spell) + counted, who.sheet.hp - 1)
    if not counted or (key and state.settings.attention and not who.board.at(key)):
        return "A spell needs at least 1 AP on it, and 1 on its target unless that is you."
    if casting.hp > most:
        return f"This spell can cost at most {most} HP: its skill + its AP, and never your last HP."
    return None


def release(move: DeltaMove, who: Character, casting: Casting, key: str | None) -> None:
    """Our ruling: power = HP paid + AP on the spell. Harm passes armour, less the victim's AP on the caster."""
    state, own = move.state, spell_key(casting.spell)
    might, subject = power(state, who, casting), targets.character_at(state, key)
    label, amount = casting.name or who.words(casting.spell), 0
    hiding.emerge(move, who)
    who.board.read()
    if subject and casting.effect == "harm":
        guard = scoring.attention(state.settings, subject, character_key(who.id), skills.combat_skill(subject.sheet))
        amount = max(0, might - guard * subject.sheet.awake)
    elif subject and casting.effect == "heal":
        amount = casting.hp
    scoring.disclose(
        move,
        "cast",
        [who],
        {"power": might},
        who=who,
        spell=label,
        target=targets.named(state, who, key) if key else None,
        effect=casting.effect,
        hp=casting.hp,
        amount=amount,
        sustain=casting.sustain,
    )
    if casting.sustain and state.settings.attention:
        who.board.targets[own] = Target(label=label, kind="spell", paid=casting.hp, power=might)
    else:
        who.board.put(own, 0)
    health.lose(move, who, casting.hp, wound=casting.effect == "heal")
    if subject and casting.effect == "harm":
        health.lose(move, subject, amount)
    elif subject and casting.effect == "heal":
        health.mend(move, subject, amount)


def cast(
    move: DeltaMove,
    spell: str,
    hp: int = 1,
    effect: Effect = "other",
    target: str | None = None,
    ap: int | None = None,
    sustain: bool = False,
    name: str | None = None,
    character: Ref | None = None,
) -> None:
    """Outside rounds AP move freely, so casting places them: by default all that count, and 1 on the target."""
    state, who = move.state, move.behind_screen(character)
    move.in_session()
    attention.able(who)
    attention.at_leisure(move, who)
    casting, key = prepare(move, who, spell, effect, hp, target, sustain, name)
    if state.settings.attention:
        board, own = who.board, spell_key(casting.spell)
        if key and not board.at(key):
            board.put(key, min(1, board.pool))
        free = board.pool + board.at(own)
        if ap is not None and within(ap, 1, MAX_AP, "AP") > free:
            raise Refusal(f"You have {free} AP free for this spell and asked for {ap}. Release some first.")
        board.put(own, ap or min(free, scoring.cap(state.settings, who, casting.spell)))
    if why := obstacle(state, who, casting, key):
        raise Refusal(why)
    release(move, who, casting, key)
